//! The keyboard. It reads each message, since `just_pressed` merges two taps in one frame.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashSet,
    prelude::*,
};

use super::{KeyboardFocus, UiFocus, WindowControls, held::Holder};
use crate::{
    game::{assist::WatchRequest, controls::Action, progress::ModeRequest, schedule::Screen},
    platform::NextFrame,
};

const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const COMMAND: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const ALT: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];
/// The keys that work a focused control.
const FOR_CONTROLS: [KeyCode; 8] = {
    use KeyCode::*;
    [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, NumpadEnter, Escape]
};

#[derive(Default)]
pub(super) struct Keyboard {
    unread: VecDeque<KeyboardInput>,
    /// As of the message being read. `ButtonInput` knows only the end of the frame. Bevy releases
    /// every key when the window loses focus, so none sticks.
    down: HashSet<KeyCode>,
}

impl Keyboard {
    fn holds(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.down.contains(key))
    }
}

pub(super) fn read_keys(
    mut messages: MessageReader<KeyboardInput>,
    mut keyboard: Local<Keyboard>,
    ui_focus: Res<UiFocus>,
    mut controls: WindowControls,
    next_frame: Res<NextFrame>,
) {
    keyboard.unread.extend(messages.read().filter(|message| !message.repeat).cloned());
    while let Some(KeyboardInput { key_code: key, logical_key, state, .. }) =
        keyboard.unread.pop_front()
    {
        if !state.is_pressed() {
            keyboard.down.remove(&key);
            controls.held.release(Holder::Key(key));
            continue;
        }
        keyboard.down.insert(key);
        let is_claimed = match ui_focus.keyboard {
            KeyboardFocus::Maze => false,
            KeyboardFocus::Control => FOR_CONTROLS.contains(&key),
            KeyboardFocus::Typing => true,
        };
        let mut ends_frame = false;
        if let Some(action) = controls.key_list.rebinding {
            rebind(action, key, &mut controls);
        } else if is_claimed || keyboard.holds(&ALT) {
            continue;
        } else if keyboard.holds(&COMMAND) {
            // By its letter and not its place, which differs between layouts.
            ends_frame =
                matches!(&logical_key, Key::Character(letter) if letter.eq_ignore_ascii_case("z"));
            if ends_frame {
                controls.game.ask(ModeRequest::Undo);
            }
        } else if key == KeyCode::Escape {
            escape(&mut controls);
        } else if let Some(action) = Action::of(&name_of(key), &controls.options) {
            controls.press(action, Holder::Key(key), keyboard.holds(&SHIFT));
            ends_frame = action.ends_frame();
        }
        // Keys after a request belong to what it brings about, so they wait for the next frame.
        if ends_frame {
            return next_frame.at_once();
        }
    }
}

/// Bevy names its keys by their W3C codes, as the table of keys does.
fn name_of(key: KeyCode) -> String {
    format!("{key:?}")
}

fn rebind(action: Action, key: KeyCode, controls: &mut WindowControls) {
    if [&SHIFT[..], &COMMAND, &ALT].concat().contains(&key) {
        return;
    }
    controls.key_list.rebinding = None;
    if !matches!(key, KeyCode::Escape | KeyCode::Tab) {
        action.rebind(&name_of(key), &mut controls.options);
    }
}

/// Closes whatever is on top, or else pauses.
fn escape(controls: &mut WindowControls) {
    if controls.key_list.is_open {
        controls.key_list.is_open = false;
    } else if controls.game.screen() == Screen::Watching {
        controls.game.ask(WatchRequest(None));
    } else {
        controls.game.perform(Action::Pause);
    }
}
