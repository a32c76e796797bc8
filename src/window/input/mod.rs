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
mod look_ahead;
mod pacing;
mod pointer;
mod touch;
mod winding;

use bevy::prelude::*;

pub use self::{
    claims::{KeyList, KeyboardFocus, SpeechRequest, TogglePanel, UiFocus},
    device::{Device, UsesTouch},
    look_ahead::LookAhead,
};
use self::{controls::WindowControls, held::Held, winding::Winding};
use crate::game::{
    controls::Action,
    player::{Intent, Player, Seat},
    schedule::{AddRequest, GameSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Held>()
        .register_required_components::<Player, Winding>()
        .init_resource::<Device>()
        .init_resource::<UsesTouch>()
        .init_resource::<UiFocus>()
        .init_resource::<KeyList>()
        .init_resource::<gamepad::WindowFocus>();
    app.add_plugins((look_ahead::plugin, pacing::plugin));
    app.add_message::<SpeechRequest>();
    app.add_request::<ButtonPress>().add_request::<Scrub>().add_request::<TogglePanel>();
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
            gamepad::read_right_stick,
            held::repeat,
            winding::repeat,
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

/// Sent when the bar that scrubs through a puzzle's attempt is moved to this turn.
#[derive(Message, Clone, Copy)]
pub struct Scrub(pub usize);

fn read_button_presses(
    mut presses: MessageReader<ButtonPress>,
    mut scrubs: MessageReader<Scrub>,
    mut controls: WindowControls,
) {
    for &ButtonPress(action) in presses.read() {
        controls.perform(Seat::One, action);
    }
    if let Some(&Scrub(steps)) = scrubs.read().last() {
        controls.game.intend(Intent::Seek(steps));
    }
}
