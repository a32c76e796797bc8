//! The versions of Scurry's JSON. Every object states its own as `scurry`.

use crate::maze::{Maze, Style};

#[derive(Clone, Copy)]
pub(super) enum JsonVersion {
    One = 1,
    /// Adds pieces, bridges, floors and the puzzle style.
    Two = 2,
}

impl JsonVersion {
    pub fn from_number(number: u64) -> Option<Self> {
        [Self::One, Self::Two].into_iter().find(|&version| version as u64 == number)
    }

    /// The lowest that holds the maze, so that older programs read all that they can.
    pub fn for_maze(maze: &Maze) -> Self {
        // No catch-all arm: a new style must choose its version here.
        match maze.style() {
            Style::Corridors | Style::Field | Style::Cave if !maze.has_extras() => Self::One,
            Style::Corridors | Style::Field | Style::Cave | Style::Puzzle => Self::Two,
        }
    }
}
