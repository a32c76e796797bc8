//! Smooth motion. The game's logic moves the mouse instantly, and the picture catches up: `glide`
//! slides the mouse along its path, and `view` scrolls and zooms to follow it. `acts` and `poses`
//! say what the characters are seen to do.

pub mod acts;
pub mod glide;
pub mod poses;
pub mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((glide::plugin, view::plugin));
}
