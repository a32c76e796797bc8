//! The maze on screen, which in the editor is not the one in play.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::maze::Maze;

/// A maze to show in place of the one in play, such as the editor's. Marking this resource as
/// changed draws the whole maze again, so a small edit bypasses change detection and sends a
/// [`Repaint`](super::Repaint).
#[derive(Resource, Default)]
pub struct Preview(pub Option<Maze>);

/// Dereferences to the maze on screen: the preview if there is one, and otherwise the maze in play.
#[derive(SystemParam)]
pub struct ShownMaze<'w> {
    current: Res<'w, Maze>,
    preview: Res<'w, Preview>,
}

impl ShownMaze<'_> {
    pub fn is_preview(&self) -> bool {
        self.preview.0.is_some()
    }

    /// Whether the maze on screen has the walls of the maze in play, and so gives away its route.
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
