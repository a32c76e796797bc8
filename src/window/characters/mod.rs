//! The sprites on the board: the mouse, the cats, the other pieces, the things to pick up, and the
//! confetti for a win.

pub mod cats;
mod confetti;
mod crates;
pub mod endings;
pub mod figure;
mod flaps;
pub mod ghost;
pub mod mouse;
mod shadows;
mod shutters;
pub mod treats;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cats::plugin,
        confetti::plugin,
        crates::plugin,
        flaps::plugin,
        ghost::plugin,
        mouse::plugin,
        shadows::plugin,
        shutters::plugin,
        treats::plugin,
    ));
}
