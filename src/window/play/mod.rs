//! What helps the player during a run, which is one attempt at a maze: the cards that float over
//! the maze, its maps, and the marks on its floor.

pub mod action_bar;
mod cat_moves;
pub mod floor_maps;
mod guidance;
pub mod hud;
mod markers;
pub mod minimap;
pub mod playback;
pub mod prompts;
pub mod race;
pub mod results;
mod rule_picture;
mod signs;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cat_moves::plugin, guidance::plugin, markers::plugin));
}
