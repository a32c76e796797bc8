//! The marks that a file can put on a cell, and the letters that stand for them in text.

use crate::maze::{Cell, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Start,
    Goal,
    /// Something that the mouse must collect before the goal counts.
    Crumb,
}

impl Mark {
    pub fn on(maze: &Maze, cell: Cell) -> Option<Self> {
        if cell == maze.start() {
            Some(Self::Start)
        } else if maze.is_goal(cell) {
            Some(Self::Goal)
        } else {
            maze.crumbs().contains(&cell).then_some(Self::Crumb)
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'S' | 's' | '*' => Some(Self::Start),
            'E' | 'e' | 'G' | 'g' => Some(Self::Goal),
            'C' | 'c' => Some(Self::Crumb),
            _ => None,
        }
    }

    pub fn letter(self) -> u8 {
        match self {
            Self::Start => b'S',
            Self::Goal => b'E',
            Self::Crumb => b'C',
        }
    }
}
