//! The journey, the game's fixed series of levels, on screen: its page of the panel, its map, the
//! scenes round its chapters, and its ending.

mod map;
pub mod overlays;
pub mod page;
mod scenes;
pub mod stage;
pub mod stops;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((overlays::plugin, stage::plugin));
}
