//! The sprites seen from above: the mouse, the cats, the crates, the cheese and the other things to pick up,
//! and the confetti for a win.

pub mod cats;
mod confetti;
mod crates;
mod mouse;
pub mod mouse_body;
pub mod treats;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cats::plugin,
        confetti::plugin,
        crates::plugin,
        mouse::plugin,
        mouse_body::plugin,
        treats::plugin,
    ));
}
