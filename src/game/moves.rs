//! The move log. The trail, score, replay, ghost and save file all derive from it.

use serde::{Deserialize, Serialize};

use crate::maze::{Cell, Maze, Side};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    /// One digit a step: the side of its cell that the mouse left by.
    sides: String,
    /// The clock at each step.
    millis: Vec<u32>,
}

impl Moves {
    pub fn push(&mut self, side: Side, millis: u32) {
        self.sides.push(char::from(b'0' + side.number()));
        self.millis.push(millis);
    }

    pub fn count(&self) -> usize {
        self.millis.len()
    }

    pub fn millis(&self) -> &[u32] {
        &self.millis
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> {
        self.sides.bytes().map_while(|digit| Side::from_number(digit.wrapping_sub(b'0')))
    }

    /// Every cell stood on, the start included, or `None` if these are not moves in this maze.
    pub fn cells(&self, maze: &Maze) -> Option<Vec<Cell>> {
        let mut cells = vec![maze.start()];
        for side in self.sides() {
            cells.push(maze.layout().passages(*cells.last()?).find(|&(open, _)| open == side)?.1);
        }
        (cells.len() - 1 == self.count() && self.sides.len() == self.count()).then_some(cells)
    }
}
