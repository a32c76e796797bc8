//! Draws the maze from above: its floors, its walls, the mouse's trail, and the room round it.

pub mod backdrop;
mod camera;
mod details;
pub mod floors;
pub mod masonry;
mod mat;
mod original;
pub mod overview;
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
        mat::plugin,
        original::plugin,
        overview::plugin,
        storeys::plugin,
        trail::plugin,
        walls::plugin,
    ));
}
