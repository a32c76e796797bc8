//! Draws the maze from above: its floors, its walls, the mouse's trail, and the scenery round it.

mod backdrop;
mod camera;
mod details;
pub mod floors;
mod original;
pub mod overview;
mod patterns;
pub mod pieces;
mod rocks;
pub mod storeys;
pub mod trail;
pub mod walls;
mod whole_picture;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        camera::plugin,
        details::plugin,
        floors::plugin,
        original::plugin,
        overview::plugin,
        storeys::plugin,
        trail::plugin,
        walls::plugin,
    ));
}
