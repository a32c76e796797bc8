//! Which device is in use, so that prompts can name its controls.

use bevy::{
    input::{gamepad::GamepadButtonStateChangedEvent, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::gamepad;
use crate::{
    game::{controls::Action, options::Options, text::Text},
    platform::starts_with_touch,
};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Device {
    /// Nothing has been pressed yet.
    Any,
    Keyboard,
    Pointer,
    Touch,
    Gamepad,
}

impl Default for Device {
    fn default() -> Self {
        if starts_with_touch() { Self::Touch } else { Self::Any }
    }
}

/// Whether a finger, and not a mouse, last pointed. Controls are then large enough for one.
#[derive(Resource, Clone, Copy)]
pub struct UsesTouch(pub bool);

impl Default for UsesTouch {
    fn default() -> Self {
        Self(starts_with_touch())
    }
}

impl Device {
    /// Whether it presses buttons on the screen, and has no keys to name.
    pub fn points(self) -> bool {
        matches!(self, Self::Pointer | Self::Touch)
    }

    /// As the message files choose by it.
    fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Keyboard => "keyboard",
            Self::Pointer => "pointer",
            Self::Touch => "touch",
            Self::Gamepad => "gamepad",
        }
    }

    /// What to press for an action. Empty if there is only its button to click.
    pub fn sign(self, action: Action, options: &Options) -> String {
        match self {
            Self::Any | Self::Keyboard => action.key_cap(options),
            Self::Pointer | Self::Touch => String::new(),
            Self::Gamepad => gamepad::sign_of(action).into(),
        }
    }
}

/// A click counts when it ends, since buttons change their words with the device and must not
/// move from under the pointer.
pub(super) fn follow_presses(
    mut events: MessageReader<WindowEvent>,
    mut text: ResMut<Text>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    (mut device, mut uses_touch): (ResMut<Device>, ResMut<UsesTouch>),
) {
    let from_window = events.read().filter_map(|event| match event {
        WindowEvent::KeyboardInput(key) if key.state.is_pressed() => Some(Device::Keyboard),
        WindowEvent::MouseButtonInput(click) if !click.state.is_pressed() => Some(Device::Pointer),
        WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended => Some(Device::Touch),
        _ => None,
    });
    let is_pushed =
        gamepads.iter().any(|gamepad| gamepad.left_stick().length() > gamepad::STICK_PRESS);
    let from_gamepad = (buttons.read().count() > 0 || is_pushed).then_some(Device::Gamepad);
    *device = from_window.last().or(from_gamepad).unwrap_or(*device);
    text.bypass_change_detection().device = device.name();
    if device.points() {
        uses_touch.0 = *device == Device::Touch;
    }
}
