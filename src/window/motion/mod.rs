//! Logic is instant. These let the picture catch up: the mouse's glide, and the view that follows it.

pub mod glide;
pub mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((glide::plugin, view::plugin));
}
