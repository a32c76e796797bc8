//! What helps the player during a run, which is one attempt at a maze: the cards that float over
//! the maze, its maps, and the marks on its floor.

pub mod action_bar;
mod demonstration;
pub mod floor_maps;
mod guidance;
pub mod hud;
pub mod lesson;
mod markers;
pub mod minimap;
mod phantoms;
pub mod playback;
pub mod prompts;
pub mod puzzle_tools;
pub mod race;
pub mod results;
mod signs;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((guidance::plugin, markers::plugin, phantoms::plugin));
}
