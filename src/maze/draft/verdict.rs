//! The verdict on a draft, which is a maze being drawn in the editor: whether it can be won, and
//! where the mouse cannot get to.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::maze::{
    Cell, Level, Maze, Parts, PerCell, Progress, Solution, Solver,
    rules::{self, Happening, Move, State},
};

/// Whether a draft can be won, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// It can be won.
    Winnable {
        /// The fewest moves that win.
        par: usize,
        difficulty: Option<Level>,
    },
    /// The mouse cannot get to any cheese.
    CheeseCutOff,
    /// The mouse cannot get to one of the crumbs.
    CrumbCutOff,
    /// The cheese and every crumb can be reached, but not past the cats.
    Caught,
    /// The cheese and every crumb can be reached, but not in one run over the ice.
    SlidesPast,
    /// The cheese and every crumb can be reached, but some only by a way that has no way back.
    NoWayBack,
    /// The puzzle has too many states for the solver to tell.
    TooManyStates,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub finding: Finding,
    /// The open cells that the mouse could not get to even with no cat.
    pub unreachable: Vec<Cell>,
}

impl Draft {
    /// About how many cells a verdict touches.
    pub fn work_for_verdict(&self) -> usize {
        // Explorers walk a maze many times, and so do the simple players that rate a puzzle.
        self.maze.parts().work_to_solve().saturating_add(50 * self.maze.grid().cell_count())
    }

    /// Solves and rates the draft. The result means nothing if `progress` is cancelled meanwhile.
    pub fn verdict(&self, progress: &Progress) -> Verdict {
        let (maze, is_reached) = (&self.maze, reached(&self.maze));
        let finding = if maze.goals().iter().all(|&goal| !is_reached[goal]) {
            Finding::CheeseCutOff
        } else if maze.crumbs().iter().any(|&crumb| !is_reached[crumb]) {
            Finding::CrumbCutOff
        } else {
            match Solver::BreadthFirst.solve_at(maze, State::start(maze), &mut progress.counter()) {
                Ok(Solution::Route(route)) => Finding::Winnable {
                    par: route.len() - 1,
                    difficulty: maze.figures_along(Some(&route)).difficulty,
                },
                Ok(Solution::NoRoute) if !maze.cats().is_empty() => Finding::Caught,
                Ok(Solution::NoRoute) if maze.ice().next().is_some() => Finding::SlidesPast,
                Ok(Solution::NoRoute) => Finding::NoWayBack,
                _ => Finding::TooManyStates,
            }
        };
        Verdict {
            finding,
            unreachable: maze.layout().open_cells().filter(|&cell| !is_reached[cell]).collect(),
        }
    }
}

/// Marks the cells that the mouse could get to if nothing ended its run: no cat, and no cheese.
fn reached(maze: &Maze) -> PerCell<bool> {
    let mut harmless = Parts { goals: Vec::new(), crumbs: Vec::new(), ..maze.parts().clone() };
    harmless.pieces.retain(|piece| !piece.facts().takes_turns);
    let maze = &Maze::unchecked(harmless);

    let (start, mut is_reached) = (State::start(maze), maze.grid().table(false));
    let (mut known, mut waiting) = (HashSet::from([start]), vec![start]);
    is_reached[start.cell()] = true;
    while let Some(state) = waiting.pop() {
        for side in maze.layout().open_sides(state.cell()) {
            let Some(turn) = rules::advance(maze, state, Move::Step(side)) else { continue };
            for happening in rules::happenings(maze, state, Move::Step(side)) {
                if let Happening::MouseEntered(cell) = happening {
                    is_reached[cell] = true;
                }
            }
            if known.insert(turn.state) {
                waiting.push(turn.state);
            }
        }
    }
    is_reached
}
