//! Which device is in use, so that prompts can name its controls.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*, window::WindowEvent};

use super::gamepad;
use crate::game::{controls::Action, options::Options};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    /// Nothing has been pressed yet.
    #[default]
    Any,
    Keyboard,
    Pointer,
    Gamepad,
}

impl Device {
    /// As the message files choose by it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Keyboard => "keyboard",
            Self::Pointer => "pointer",
            Self::Gamepad => "gamepad",
        }
    }

    /// What to press for an action. Empty if there is only its button to click.
    pub fn sign(self, action: Action, options: &Options) -> String {
        match self {
            Self::Any | Self::Keyboard => action.key_cap(options),
            Self::Pointer => String::new(),
            Self::Gamepad => gamepad::sign_of(action).into(),
        }
    }
}

/// A click counts when it ends, since buttons change their words with the device and must not
/// move from under the pointer.
pub(super) fn follow_presses(
    mut events: MessageReader<WindowEvent>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    mut device: ResMut<Device>,
) {
    let from_window = events.read().filter_map(|event| match event {
        WindowEvent::KeyboardInput(key) if key.state.is_pressed() => Some(Device::Keyboard),
        WindowEvent::MouseButtonInput(click) if !click.state.is_pressed() => Some(Device::Pointer),
        _ => None,
    });
    let is_pushed =
        gamepads.iter().any(|gamepad| gamepad.left_stick().length() > gamepad::STICK_PRESS);
    let from_gamepad = (buttons.read().count() > 0 || is_pushed).then_some(Device::Gamepad);
    *device = from_window.last().or(from_gamepad).unwrap_or(*device);
}
