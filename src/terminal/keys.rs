//! The terminal's input system, which turns key presses into moves and requests for the game.

use std::collections::VecDeque;

use bevy::prelude::*;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::{
    game::{
        assist::{Playback, Playhead, Replay},
        controls::{Action, Controls},
        level::{MazeRequest, Tweak},
        options::Options,
        player::{Intent, PlayerOne},
        progress::ModeRequest,
    },
    maze::{Maze, Shape},
    platform::NextFrame,
};

/// Key presses that have not been read yet.
#[derive(Resource, Default)]
pub struct Keys(pub VecDeque<KeyEvent>);

/// Returns a key's name in the table of bindings that the window also uses. That table names
/// physical keys and a terminal sends characters, so this assumes a US layout.
fn name_of(key: KeyCode) -> Option<String> {
    Some(match key {
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => format!("Arrow{key:?}"),
        KeyCode::Char('<') => "PageUp".into(),
        KeyCode::Char('>') => "PageDown".into(),
        KeyCode::Enter | KeyCode::Backspace | KeyCode::PageUp | KeyCode::PageDown => {
            format!("{key:?}")
        }
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char('+' | '=') => "Equal".into(),
        KeyCode::Char('.') => "Period".into(),
        KeyCode::Char('[') => "BracketLeft".into(),
        KeyCode::Char(']') => "BracketRight".into(),
        KeyCode::Char('-') => "Minus".into(),
        KeyCode::Char(digit @ '0'..='9') => format!("Digit{digit}"),
        KeyCode::Char(letter @ 'a'..='z') => format!("Key{}", letter.to_ascii_uppercase()),
        _ => return None,
    })
}

/// Returns the action that a key is bound to. The help line names the default keys, so those work
/// as well as any that the player chose.
fn action_of(key: KeyCode, options: &Options) -> Option<Action> {
    let name = name_of(key)?;
    Action::of(&name, options).or_else(|| Action::of(&name, &Options::default()))
}

/// Returns what a key does to the replay of a won run. A terminal has no slider and nothing to
/// zoom, so comma and full stop step through the replay, and the zoom keys set its speed.
fn playback_of(key: KeyCode, action: Option<Action>, playhead: Playhead) -> Option<Playback> {
    Some(match (key, action) {
        (KeyCode::Char('.'), _) => Playback::SingleStep,
        (KeyCode::Char(','), _) => Playback::Seek(playhead.at.ceil() - 1.0),
        (_, Some(Action::ZoomIn)) => Playback::Speed((playhead.speed * 2.0).min(8.0)),
        (_, Some(Action::ZoomOut)) => Playback::Speed((playhead.speed / 2.0).max(0.25)),
        _ => return None,
    })
}

/// Acts on the waiting keys in order. It stops after one that sends a request, such as for a new
/// maze, and leaves the rest for the next frame.
pub fn read_keys(
    mut keys: ResMut<Keys>,
    mut controls: Controls,
    replay: Option<Single<&Replay, With<PlayerOne>>>,
    (options, maze): (Res<Options>, Option<Res<Maze>>),
    next_frame: Res<NextFrame>,
) {
    let is_turn_by_turn = maze.as_ref().is_some_and(|maze| maze.moves_turn_by_turn());
    let is_drawable = maze.is_none_or(|maze| maze.grid().shape() == Shape::Square);
    while let Some(event) = keys.0.pop_front() {
        let key = match event.code {
            _ if event.is_release() || (is_turn_by_turn && event.is_repeat()) => continue,
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let action = action_of(key, &options);
        let playback = replay.as_ref().and_then(|replay| playback_of(key, action, replay.playhead));
        match (event.modifiers.contains(KeyModifiers::CONTROL), key, action) {
            (true, KeyCode::Char('c' | 'd'), _) | (false, KeyCode::Char('q') | KeyCode::Esc, _) => {
                controls.ask(AppExit::Success)
            }
            (true, KeyCode::Char('z'), _) => controls.undo(),
            (true, KeyCode::Char('y'), _) => controls.redo(),
            // A saved run may have a shape that a terminal cannot show. New maze then makes a
            // square one, and other plain keys are ignored, so that they cannot spoil the run
            // unseen.
            (false, _, Some(Action::NewMaze)) if !is_drawable => {
                controls.ask(MazeRequest::Tweak(Tweak::Shape(Shape::Square)))
            }
            (is_command, ..) if is_command || !is_drawable => continue,
            (_, KeyCode::Char('u'), None | Some(Action::TakeBack)) if !is_turn_by_turn => {
                controls.ask(ModeRequest::Back)
            }
            _ if let Some(playback) = playback => controls.ask(playback),
            (.., Some(Action::Move(direction))) if direction.is_straight() => {
                // Shift switches between a step and a run, but not with a letter: a terminal cannot
                // tell a letter with Shift from one with Caps Lock.
                let is_shifted =
                    event.modifiers.contains(KeyModifiers::SHIFT) && key.as_char().is_none();
                controls.intend(Intent::toward(direction, is_shifted != options.always_run));
                continue;
            }
            (.., Some(action)) if action.ends_frame() => controls.perform(action),
            _ => {
                if let Some(action) = action {
                    controls.perform(action);
                }
                continue;
            }
        }
        // The keys after a request are meant for what it brings about, so they wait for a frame.
        return next_frame.at_once();
    }
}
