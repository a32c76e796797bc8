//! The mouse, the cats, and what they are after.

pub mod cats;
mod confetti;
mod mouse;
pub mod mouse_body;
pub mod treats;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cats::plugin,
        confetti::plugin,
        mouse::plugin,
        mouse_body::plugin,
        treats::plugin,
    ));
}
