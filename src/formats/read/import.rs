//! What reading gives.

use super::{Note, picture::Placement};
use crate::maze::Maze;

/// A maze that was read, and what had to be assumed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The maze. It may have no route.
    pub maze: Maze,
    /// What its reader should be told.
    pub notes: Vec<Note>,
    /// Where it lies, if it is in a picture.
    pub(crate) placement: Option<Placement>,
}

impl Import {
    /// With nothing assumed.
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
