//! The result of reading a maze from a file.

use super::{Note, picture::Placement};
use crate::maze::Maze;

/// A maze that was read, and what had to be assumed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The maze. It may have no route.
    pub maze: Maze,
    /// What was assumed or left out, which the user should be told.
    pub notes: Vec<Note>,
    /// Where the maze lies in the picture, if it was read from one.
    pub(crate) placement: Option<Placement>,
}

impl Import {
    /// An import of a maze for which nothing had to be assumed.
    pub(crate) fn of(maze: Maze) -> Self {
        Self { maze, notes: Vec::new(), placement: None }
    }

    pub(crate) fn has_guessed_ends(&self) -> bool {
        self.notes.contains(&Note::EndsUnclear)
    }

    /// Whether its tiles only approximate the walls in a picture.
    pub(crate) fn is_traced(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Traced { .. }))
    }
}
