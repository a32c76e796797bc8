//! Which device is in use, so that prompts can name its controls.

use bevy::{
    input::{gamepad::GamepadButtonStateChangedEvent, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::gamepad;
use crate::{
    game::{controls::Action, options::Options, text::Text},
    platform::{starts_with_touch, uses_stylus},
};

/// The kind of device that the player last used.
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

/// Whether the player last pointed with a finger, and not a mouse. Controls are then made large
/// enough to touch.
#[derive(Resource, Clone, Copy)]
pub struct UsesTouch(pub bool);

impl Default for UsesTouch {
    fn default() -> Self {
        Self(starts_with_touch())
    }
}

impl Device {
    /// Whether this device presses buttons on the screen, and so has no keys to name.
    pub fn points(self) -> bool {
        matches!(self, Self::Pointer | Self::Touch)
    }

    /// The name by which the translation files choose a wording for this device.
    fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Keyboard => "keyboard",
            Self::Pointer => "pointer",
            Self::Touch => "touch",
            Self::Gamepad => "gamepad",
        }
    }

    /// The label of the key or gamepad button for an action. It is empty if there is only an
    /// on-screen button.
    pub fn sign(self, action: Action, options: &Options) -> String {
        match self {
            Self::Any | Self::Keyboard => action.key_cap(options),
            Self::Pointer | Self::Touch => String::new(),
            Self::Gamepad => gamepad::sign_of(action).into(),
        }
    }
}

/// Notes which device was last used. A click or touch counts only when it ends, since buttons
/// change their labels with the device and must not move from under the pointer.
pub(super) fn follow_presses(
    mut events: MessageReader<WindowEvent>,
    mut text: ResMut<Text>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    (mut device, mut uses_touch): (ResMut<Device>, ResMut<UsesTouch>),
) {
    let from_window = events.read().filter_map(|event| match event {
        WindowEvent::KeyboardInput(key) if key.state.is_pressed() => Some(Device::Keyboard),
        // A browser reports a stylus as a pointer. It leaves the layout as it was, on a tablet or a desk.
        WindowEvent::MouseButtonInput(click) if !click.state.is_pressed() && !uses_stylus() => {
            Some(Device::Pointer)
        }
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
