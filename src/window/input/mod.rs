//! Reads the keyboard, gamepads, the pointer and touches. These systems move nothing themselves:
//! they queue intents (the moves that a player wants) and send requests, and the game decides what
//! happens.

mod claims;
mod controls;
mod device;
mod editing;
mod gamepad;
mod held;
mod keys;
mod pacing;
mod pointer;
mod touch;

use bevy::prelude::*;

use self::held::Held;
pub use self::{
    claims::{KeyList, KeyboardFocus, UiFocus},
    device::{Device, UsesTouch},
};
use crate::game::{
    controls::{Action, Controls},
    player::Player,
    schedule::{AddRequest, GameSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Held>()
        .init_resource::<Device>()
        .init_resource::<UsesTouch>()
        .init_resource::<UiFocus>()
        .init_resource::<KeyList>()
        .init_resource::<gamepad::WindowFocus>();
    app.add_plugins(pacing::plugin).add_request::<ButtonPress>();
    app.add_systems(PostStartup, keys::guess_layout_from_locale);
    app.add_systems(
        Update,
        (
            device::follow_presses,
            held::let_go,
            keys::read_keys,
            read_button_presses,
            gamepad::follow_focus,
            gamepad::read_buttons,
            gamepad::read_sticks,
            held::repeat,
            pointer::read_pointer,
            editing::read_pointer,
            touch::read_touches,
        )
            .chain()
            .in_set(GameSystems::Input),
    );
}

/// Sent when an on-screen button is pressed that does the same as a key.
#[derive(Message, Clone, Copy)]
pub struct ButtonPress(pub Action);

fn read_button_presses(mut presses: MessageReader<ButtonPress>, mut controls: Controls) {
    for &ButtonPress(action) in presses.read() {
        controls.perform(action);
    }
}
