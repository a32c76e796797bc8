//! Turns key presses into actions. It reads each `KeyboardInput` message in order, since
//! `ButtonInput::just_pressed` would merge two taps in one frame.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashSet,
    prelude::*,
};

use super::{KeyboardFocus, UiFocus, controls::WindowControls, editing, held::Holder};
use crate::{
    game::{
        assist::WatchRequest,
        controls::{Action, guess_layout, learn_key_cap},
        editor::{DraftRequest, EditorRequest, PenRequest},
        options::Options,
        player::Seat,
        race::Race,
        schedule::Screen,
    },
    platform::{NextFrame, PasteRequest},
};

const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const COMMAND: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const ALT: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];
/// Windows reports Shift as released just before a numpad key that Shift changes. A release this
/// recent is taken to be one of those.
const FALSE_RELEASE: Duration = Duration::from_millis(40);
/// The keys that operate a focused control of the interface, and so do not reach the maze.
const FOR_CONTROLS: [KeyCode; 8] = {
    use KeyCode::*;
    [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, NumpadEnter, Escape]
};

/// What [`read_keys`] remembers between frames.
#[derive(Default)]
pub(super) struct Keyboard {
    /// Key messages that have not been handled yet. Some are held over to the next frame.
    unread: VecDeque<KeyboardInput>,
    /// The keys that are down as of the message being read, whereas `ButtonInput` knows only the
    /// end of the frame. Bevy releases every key when the window loses focus, so none sticks.
    down: HashSet<KeyCode>,
    shift_released_at: Option<Duration>,
}

impl Keyboard {
    fn holds(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.down.contains(key))
    }

    /// Whether Shift applies to the key called `name`, allowing for the false release on Windows.
    fn is_shifted(&self, name: &str, typed: Option<&str>, now: Duration) -> bool {
        let was_shifted = self.shift_released_at.is_some_and(|then| now <= then + FALSE_RELEASE);
        self.holds(&SHIFT) || (was_shifted && name.starts_with("Numpad") && typed.is_none())
    }
}

/// Handles each key press in turn, passing it to the first thing that wants it: rebinding, a racer,
/// the interface, a shortcut, or an ordinary action.
pub(super) fn read_keys(
    mut messages: MessageReader<KeyboardInput>,
    mut keyboard: Local<Keyboard>,
    ui_focus: Res<UiFocus>,
    mut controls: WindowControls,
    race: Res<Race>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    // The keyboard's own repeats are used only in the editor. In play, `held.rs` repeats moves at
    // the game's pace.
    let is_editing = controls.game.screen() == Screen::Editing;
    keyboard
        .unread
        .extend(messages.read().filter(|message| !message.repeat || is_editing).cloned());
    let is_undecided_race = controls.game.is_race() && race.result.is_none();
    let mut racer_of_frame = None;
    while let Some(message) = keyboard.unread.pop_front() {
        // Two mice that reach the cheese in one frame tie. So the other player's key waits for the
        // next frame, and whoever pressed first wins.
        if is_undecided_race
            && message.state.is_pressed()
            && let (seat, Some(_)) = Action::in_race(&name_of(message.key_code))
            && *racer_of_frame.get_or_insert(seat) != seat
        {
            keyboard.unread.push_front(message);
            return next_frame.at_once();
        }
        let KeyboardInput { key_code: key, logical_key, state, repeat, .. } = message;
        if !state.is_pressed() {
            keyboard.down.remove(&key);
            for seat in Seat::BOTH {
                controls.release(seat, Holder::Key(key));
            }
            if SHIFT.contains(&key) {
                keyboard.shift_released_at = Some(time.elapsed());
            }
            continue;
        }
        keyboard.down.insert(key);
        let name = name_of(key);
        let typed =
            if let Key::Character(text) = &logical_key { Some(text.as_str()) } else { None };
        let is_plain = ![&SHIFT[..], &COMMAND, &ALT].iter().any(|keys| keyboard.holds(keys));
        // Learn what this key types on the player's layout, so that prompts can label it correctly.
        if let Some(text) = typed.filter(|_| is_plain)
            && let Some(options) = learn_key_cap(&controls.options, &name, text)
        {
            *controls.options = options;
        }
        let is_claimed = match ui_focus.keyboard {
            KeyboardFocus::Maze => false,
            KeyboardFocus::Control => FOR_CONTROLS.contains(&key),
            KeyboardFocus::Typing => {
                !(ui_focus.allows_paste
                    && keyboard.holds(&COMMAND)
                    && typed.is_some_and(|text| text.eq_ignore_ascii_case("v")))
            }
        };
        let action = action_of(&name, typed, &controls.options);
        let mut ends_frame = false;
        if repeat && !(is_editing && action.is_some_and(editing::repeats)) {
            continue;
        } else if let Some(action) = controls.key_list.rebinding {
            rebind(action, key, &mut controls);
        } else if let (seat, Some(action)) = Action::in_race(&name)
            && controls.game.is_race()
            && matches!(controls.game.screen(), Screen::Playing | Screen::Paused)
            && ui_focus.keyboard != KeyboardFocus::Typing
            && !(typed.is_some() && keyboard.holds(&COMMAND))
        {
            // Whatever the other player holds down, each has only the Shift on their own side.
            controls.press(seat, action, Holder::Key(key), keyboard.holds(&[SHIFT[seat as usize]]));
        } else if is_claimed || keyboard.holds(&ALT) {
            continue;
        } else if keyboard.holds(&COMMAND) {
            shortcut(&name, typed, keyboard.holds(&SHIFT), &mut controls);
            ends_frame = typed.is_some();
        } else if key == KeyCode::Escape {
            escape(&mut controls);
        } else if let Some(tool) = editing::tool_of(&name).filter(|_| is_editing) {
            controls.game.ask(PenRequest::Choose(tool));
        } else if let Some(action) = action {
            let is_shifted = keyboard.is_shifted(&name, typed, time.elapsed());
            controls.press(Seat::One, action, Holder::Key(key), is_shifted);
            ends_frame = action.ends_frame() || (is_editing && !matches!(action, Action::Move(_)));
        }
        // Keys after a request belong to what it brings about, so they wait for the next frame.
        if ends_frame {
            return next_frame.at_once();
        }
    }
}

/// The action for a key. Signs such as + and - go by what the key types, since layouts put them in
/// different places. Other keys, and any that the player has bound, go by their position.
fn action_of(name: &str, typed: Option<&str>, options: &Options) -> Option<Action> {
    let is_chosen = options.keys.values().any(|key| key == name);
    let name = match typed {
        _ if is_chosen || name.starts_with("Numpad") => name,
        Some("+" | "=") => "Equal",
        Some("-") => "Minus",
        Some(".") => "Period",
        Some("[") => "BracketLeft",
        Some("]") => "BracketRight",
        Some("<") => "PageUp",
        Some(">") => "PageDown",
        _ => name,
    };
    Action::of(name, options)
}

/// Handles Ctrl or Cmd with a letter. It goes by the letter typed, or for a non-Latin layout by the
/// key's position.
fn shortcut(name: &str, typed: Option<&str>, is_shifted: bool, controls: &mut WindowControls) {
    let is_editing = controls.game.screen() == Screen::Editing;
    let latin = typed.filter(|text| text.is_ascii()).or(name.strip_prefix("Key"));
    match latin.map(str::to_ascii_lowercase).as_deref() {
        Some("z") if is_editing && !is_shifted => controls.game.ask(DraftRequest::Undo),
        Some("z" | "y") if is_editing => controls.game.ask(DraftRequest::Redo),
        Some("z") if !is_shifted => controls.game.undo(),
        Some("z" | "y") => controls.game.redo(),
        Some("v") => controls.game.ask(PasteRequest),
        _ => {}
    }
}

/// Guesses the keyboard layout from the system's locale. It bypasses change detection, since a
/// guess is not worth saving.
pub(super) fn guess_layout_from_locale(mut options: ResMut<Options>) {
    if let Some(locale) = crate::platform::preferred_locales().next() {
        guess_layout(options.bypass_change_detection(), &locale);
    }
}

/// A key's name, such as `KeyW`. Bevy names its keys by their W3C codes, as the game's key bindings
/// do.
fn name_of(key: KeyCode) -> String {
    format!("{key:?}")
}

/// Binds `action` to the key that was pressed. Modifiers are ignored, and Escape or Tab cancels.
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
    if controls.ui_focus.has_scene {
        return;
    }
    if controls.key_list.is_open {
        controls.key_list.is_open = false;
    } else if controls.look.has_cursor {
        controls.toggle_cursor();
    } else if controls.game.screen() == Screen::Watching {
        controls.game.ask(WatchRequest::Stop);
    } else if controls.game.screen() == Screen::Editing {
        controls.game.ask(EditorRequest::Close);
    } else {
        controls.game.perform(Action::Pause);
    }
}
