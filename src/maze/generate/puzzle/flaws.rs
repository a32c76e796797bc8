//! What makes a puzzle dull, whatever its effort. Each function counts one kind of flaw in a
//! puzzle's states, or along its line, which is one of its shortest wins.

use super::{Mix, target::Target};
use crate::maze::{
    Cell, Maze,
    pieces::{InCell, Memory},
    rules::{self, Happening, Move},
    solve::{LOST, Node, StateGraph},
};

/// The same move may be made this many times in a row.
const LONGEST_STRAIGHT: usize = 3;
/// Walking this many moves a second time is a repeat.
const REPEAT: usize = 4;
/// A false solution must take at least this many turns to be believed.
const SHORTEST_FALSE_SOLUTION: u32 = 3;
/// A state that can still be won ends a false solution if the win is this many turns away.
const FAR_FROM_A_WIN: u32 = 6;

/// The turns by which stretches of mere walking are too long. The mouse merely walks while nothing
/// else changes, and it has neither a cat to mind, nor a slide, nor a choice of way.
pub(super) fn turns_walked(maze: &Maze, line: &[Node], target: Target) -> usize {
    let is_walk = |before: &Node, after: &Node| {
        let (a, b) = (before.state, after.state);
        let is_still = (a.places, a.flags, a.crumbs, a.is_switched)
            == (b.places, b.flags, b.crumbs, b.is_switched);
        match target.mix {
            Mix { cats: 1.., .. } => is_still,
            Mix { ice: true, .. } => {
                is_still && maze.neighbours(a.mouse).any(|next| next == b.mouse)
            }
            _ => is_still && before.move_count <= 2,
        }
    };
    line.chunk_by(is_walk).map(|walk| (walk.len() - 1).saturating_sub(target.longest_walk())).sum()
}

/// The turns by which stretches of one and the same move are too long. A cat that trots behind does
/// not make those any less of a walk.
pub(super) fn turns_straight_on(moves: &[Move]) -> usize {
    moves.chunk_by(Move::eq).map(|same| same.len().saturating_sub(LONGEST_STRAIGHT)).sum()
}

/// How many stretches of the line go over the same cells as an earlier one, either way round.
pub(super) fn repeats(line: &[Node]) -> usize {
    let cells: Vec<_> = line.iter().map(|node| node.state.cell()).collect();
    let (mut earlier, mut count) = (Vec::new(), 0);
    for stretch in cells.windows(REPEAT + 1) {
        let [forward, backward] = [
            stretch.iter().fold(0_u64, |key, cell| key << 8 | u64::from(cell.0)),
            stretch.iter().rfold(0_u64, |key, cell| key << 8 | u64::from(cell.0)),
        ];
        count += usize::from(earlier.contains(&forward) || earlier.contains(&backward));
        earlier.push(forward);
    }
    count
}

/// How far short of the cheese the best false solution ends, in steps, up to 4. It is 0 if
/// the mouse can get right beside the cheese and be no nearer to a win. `walks` has each state's
/// steps to what the mouse needs next.
pub(super) fn false_solution_gap(graph: &StateGraph, walks: &[u32], has_cat: bool) -> usize {
    let (mut nearest, far) = (5, if has_cat { LOST } else { FAR_FROM_A_WIN });
    for (node, &walk) in graph.nodes.iter().zip(walks) {
        if walk < nearest && node.turns_left >= far && node.depth >= SHORTEST_FALSE_SOLUTION {
            nearest = walk;
        }
    }
    nearest.saturating_sub(1) as usize
}

/// How many pieces the line makes no use of: a passage that nobody goes through, a switch that
/// nobody treads on, or a cat or a crate that hardly moves.
pub(super) fn unused_pieces(maze: &Maze, line: &[Node], moves: &[Move]) -> usize {
    // Each step that anyone takes, with the slot of the piece that took it.
    let mut steps: Vec<(Option<usize>, Cell, Cell)> = Vec::new();
    for (node, &made) in line.iter().zip(moves) {
        let (mut mouse, mut places) = (node.state.mouse, node.state.places);
        for happening in rules::happenings(maze, node.state, made) {
            match happening {
                Happening::MouseEntered(cell) => {
                    steps.push((None, std::mem::replace(&mut mouse, cell), cell));
                }
                Happening::PieceEntered(slot, cell) => {
                    steps.push((Some(slot), std::mem::replace(&mut places[slot], cell), cell));
                }
                Happening::PickedUp(_) | Happening::Switched => {}
            }
        }
    }
    let unused = maze.pieces().placed().filter(|placed| {
        let (facts, site) = (placed.piece.facts(), placed.piece.site());
        if facts.in_cell == InCell::Covers {
            false
        } else if facts.memory == Memory::Place {
            steps.iter().filter(|step| step.0 == Some(placed.slot)).count() < 2
        } else if facts.in_passage {
            !steps.iter().any(|&(_, from, to)| site.joins(from, to))
        } else {
            !steps.iter().any(|&(_, _, to)| site.cell == Some(to))
        }
    });
    unused.count()
}
