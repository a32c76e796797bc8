//! Play by ear. `narrator` says what happens in the maze, `outline` lists the interface's controls, and the
//! platform gives both to a screen reader.

mod bearings;
mod lines;
mod narrator;
mod outline;

use bevy::prelude::*;

pub use self::{lines::Speech, outline::egui_plugin};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_plugins(narrator::plugin);
}
