//! While an algorithm is watched, a few lines of text explain it, and one is highlighted. This file
//! says which line goes with each step. The lines are the `how-` messages in `assets/messages`.

use super::Subject;
use crate::maze::{Algorithm, Cell, Layout, Side, Solver, Step};

/// A line of an algorithm's explanation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    /// The line with this index, counted from 0.
    Number(u8),
    Last,
    /// No line applies: the algorithm is done, and its maze is getting stairs, bridges, loops or
    /// gates.
    Extras,
}

/// Pairs each step with the line that explains it. `layout` is that of the finished maze.
pub(super) fn lines_of(subject: Subject, steps: &[Step], layout: &Layout) -> Vec<(Step, Line)> {
    let mut parts = steps.split(|&step| step == Step::Carved);
    let mut head = None;
    let own = parts.next().unwrap_or_default().iter().map(|&step| {
        let number = match subject {
            Subject::Carving(algorithm) => in_carving(algorithm, step, head, layout),
            Subject::Solving(solver) => in_solving(solver, step, layout),
        };
        if let Step::Link(cell, side) = step {
            head = Some(if number == 0 { layout.grid().step(cell, side) } else { cell });
        }
        (step, Line::Number(number))
    });
    own.chain(parts.flatten().map(|&step| (step, Line::Extras))).collect()
}

/// The index of the line for a generator's step. `head` is the cell that its walk has come to.
fn in_carving(algorithm: Algorithm, step: Step, head: Option<Cell>, layout: &Layout) -> u8 {
    use Algorithm::*;
    let grid = layout.grid();
    match (algorithm, step) {
        (Backtracker | GrowingTree, Step::Queue(_)) => 1,
        (Backtracker | GrowingTree | Prim, Step::Drop(_)) => 2,
        (HuntAndKill, Step::Link(cell, _)) => head.is_some_and(|head| head != cell).into(),
        (Prim | Kruskal | Wilson | AldousBroder, Step::Link(..)) => 1,
        (Kruskal | AldousBroder, Step::Visit(_)) => 2,
        (Eller, Step::Link(cell, _)) if grid.position(cell).y + 1 == grid.height() => 2,
        (Eller | Sidewinder, Step::Link(_, side)) => (side != Side::EAST).into(),
        (BinaryTree, Step::Link(cell, side)) => match grid.position(cell) {
            at if at.y == 0 || at.x + 1 == grid.width() => 2,
            _ => (side == Side::EAST).into(),
        },
        (Division, Step::Wall(_, side)) => (side == Side::SOUTH).into(),
        _ => 0,
    }
}

/// The index of the line for a solver's step.
fn in_solving(solver: Solver, step: Step, layout: &Layout) -> u8 {
    match (solver, step) {
        (Solver::BreadthFirst | Solver::AStar, Step::Queue(_)) => 1,
        (Solver::DepthFirst | Solver::WallFollower, Step::Drop(_)) => 1,
        (Solver::DeadEndFilling, Step::Drop(cell)) => (layout.open_sides(cell).len() > 1).into(),
        _ => 0,
    }
}
