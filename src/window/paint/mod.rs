//! The tools that every feature draws the maze with: mesh building, the material, textures and the
//! drawing order.

pub mod appearance;
pub mod layer;
pub mod material;
pub mod order;
pub mod room;
pub mod shapes;
pub mod shown_original;
pub mod textures;
pub mod views;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((order::plugin, material::plugin, shown_original::plugin, textures::plugin));
}
