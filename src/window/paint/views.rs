//! The render layers with which the one camera switches between views: from above (layer 0), in
//! first person, in the editor, and paused.

use bevy::{camera::visibility::RenderLayers, prelude::*};

use crate::maze::Point;

/// The render layer shown while paused. Nothing of the maze is on it.
pub const PAUSED_LAYER: usize = 1;

/// The editor's render layer. It has the maze being edited, and nothing of the run in play.
pub const EDITOR_LAYER: usize = 3;

/// The render layers for entities that both play and the editor use, such as floors and walls.
pub fn from_above() -> RenderLayers {
    RenderLayers::from_layers(&[0, EDITOR_LAYER])
}

pub const FIRST_PERSON_LAYER: usize = 2;
/// How many logical pixels make one world unit in the flat plane that first person is drawn in.
pub const FIRST_PERSON_SCALE: f32 = 20.0;

/// Converts a position in the window, in logical pixels, to the plane that first person is drawn
/// in.
pub fn in_plane(window: Vec2) -> Point {
    Point::new(window.x / FIRST_PERSON_SCALE, window.y / FIRST_PERSON_SCALE)
}
