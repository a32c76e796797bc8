//! The maze on screen, which in the editor is not the one in play.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::maze::Maze;

/// A maze to show in place of the current one, whose run waits. Marking it as changed draws all of
/// it again, so a small change bypasses that and sends a [`Repaint`](super::Repaint).
#[derive(Resource, Default)]
pub struct Preview(pub Option<Maze>);

#[derive(SystemParam)]
pub struct ShownMaze<'w> {
    current: Res<'w, Maze>,
    preview: Res<'w, Preview>,
}

impl ShownMaze<'_> {
    pub fn is_preview(&self) -> bool {
        self.preview.0.is_some()
    }

    /// Whether a look at it tells the way through the maze in play.
    pub fn has_current_walls(&self) -> bool {
        self.layout() == self.current.layout()
    }

    pub fn is_changed(&self) -> bool {
        self.current.is_changed() || self.preview.is_changed()
    }
}

impl Deref for ShownMaze<'_> {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        self.preview.0.as_ref().unwrap_or(&self.current)
    }
}
