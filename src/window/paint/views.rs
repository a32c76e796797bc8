//! The render layers by which the one camera shows the maze from above, from within, in the editor,
//! or not at all. The view from above is layer 0.

use bevy::{camera::visibility::RenderLayers, prelude::*};

use crate::maze::Point;

/// Nothing of the maze is on this layer.
pub const PAUSED_LAYER: usize = 1;

/// The draft is on this one, and nothing of the run that waits.
pub const EDITOR_LAYER: usize = 3;

/// For what shows both the maze in play and the draft.
pub fn from_above() -> RenderLayers {
    RenderLayers::from_layers(&[0, EDITOR_LAYER])
}

pub const FIRST_PERSON_LAYER: usize = 2;
/// Logical pixels to a unit of the plane that first person is drawn in.
pub const FIRST_PERSON_SCALE: f32 = 20.0;

/// A point of the window, in that plane.
pub fn in_plane(window: Vec2) -> Point {
    Point::new(window.x / FIRST_PERSON_SCALE, window.y / FIRST_PERSON_SCALE)
}
