//! Looking ahead in a puzzle: what would happen if the mouse walked straight to a cell.
//!
//! Every move of such a walk comes nearer to the cell. So it never waits or goes out of its way, and
//! does not solve the puzzle for the player.

use std::collections::VecDeque;

use super::{Move, State, advance};
use crate::maze::{Cell, Maze, PerCell, UNREACHABLE};

/// The most ways of walking there that are tried.
const MOST_WALKS: usize = 4_000;

/// Some moves, and the states that they lead through.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub moves: Vec<Move>,
    /// The state before the first move, and then after each.
    pub states: Vec<State>,
}

impl Walk {
    /// A straight walk to `target` on which the mouse is not caught, or else the one on which it
    /// gets farthest. Walking to its own cell is a wait. `None` if it cannot set out.
    pub fn to(maze: &Maze, from: State, target: Cell) -> Option<Self> {
        let stay = Self { moves: Vec::new(), states: vec![from] };
        if target == from.cell() {
            return stay.then(maze, Move::Wait);
        }
        let steps = steps_to(maze, from, target);
        let (mut known, mut waiting) = (vec![from], VecDeque::from([stay]));
        let mut farthest: Option<Self> = None;
        while let Some(walk) = waiting.pop_front().filter(|_| known.len() < MOST_WALKS) {
            for next in Move::ON_SQUARES.into_iter().filter_map(|wanted| walk.then(maze, wanted)) {
                let end = next.end();
                if steps[end.cell()] >= steps[walk.end().cell()] || known.contains(&end) {
                    continue;
                } else if end.cell() == target && !end.is_caught() {
                    return Some(next);
                }
                known.push(end);
                if farthest.as_ref().is_none_or(|best| steps[end.cell()] < steps[best.end().cell()])
                {
                    farthest = Some(next.clone());
                }
                waiting.push_back(next);
            }
        }
        farthest
    }

    /// The state that it ends in.
    pub fn end(&self) -> State {
        self.states[self.moves.len()]
    }

    /// This walk with one more move, if the rules allow it.
    fn then(&self, maze: &Maze, wanted: Move) -> Option<Self> {
        let turn = advance(maze, self.end(), wanted)?;
        let mut longer = self.clone();
        longer.moves.push(wanted);
        longer.states.push(turn.state);
        Some(longer)
    }
}

/// The steps to `target` from every cell, through the passages that are open to the mouse now.
fn steps_to(maze: &Maze, state: State, target: Cell) -> PerCell<u32> {
    let mut steps = maze.grid().table(UNREACHABLE);
    let mut waiting = VecDeque::from([target]);
    steps[target] = 0;
    while let Some(cell) = waiting.pop_front() {
        for (side, before) in maze.layout().passages(cell) {
            let is_open = state.passage(maze, before, maze.grid().back(cell, side)).is_some();
            if is_open && steps[before] == UNREACHABLE {
                steps[before] = steps[cell] + 1;
                waiting.push_back(before);
            }
        }
    }
    steps
}
