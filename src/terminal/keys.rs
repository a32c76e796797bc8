//! The terminal's input system.

use std::collections::VecDeque;

use bevy::prelude::*;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::game::{
    aim::Direction,
    options::Options,
    player::{Intent, Intents},
    replay::{Playback, Replay},
    request::Request,
    tweak::Tweak,
    wake::Wake,
};
use crate::maze::{Maze, Shape};

/// Key presses that have not been read yet.
#[derive(Resource, Default)]
pub struct Keys(pub VecDeque<KeyEvent>);

fn direction_of(key: KeyCode) -> Option<Direction> {
    Some(match key {
        KeyCode::Up | KeyCode::Char('w' | '1') => Direction::Up,
        KeyCode::Down | KeyCode::Char('s' | '2') => Direction::Down,
        KeyCode::Left | KeyCode::Char('a' | '3') => Direction::Left,
        KeyCode::Right | KeyCode::Char('d' | '4') => Direction::Right,
        _ => return None,
    })
}

fn request_of(key: KeyCode, replay: Option<&Replay>) -> Option<Request> {
    let playhead = replay.map(|replay| replay.playhead);
    Some(match key {
        KeyCode::Char('n') => Request::NewMaze,
        KeyCode::Char('r') => Request::Retry,
        KeyCode::Char('u') => Request::Undo,
        KeyCode::Char('h') => Request::Hint,
        KeyCode::Char('p' | ' ') => Request::TogglePause,
        KeyCode::Enter if replay.is_some() => Request::Next,
        KeyCode::Char('.') => Request::Playback(Playback::SingleStep),
        KeyCode::Char(',') => Request::Playback(Playback::Seek(playhead?.at.ceil() - 1.0)),
        KeyCode::Char('+' | '=') => {
            Request::Playback(Playback::Speed((playhead?.speed * 2.0).min(8.0)))
        }
        KeyCode::Char('-') => Request::Playback(Playback::Speed((playhead?.speed / 2.0).max(0.25))),
        _ => return None,
    })
}

pub fn read_keys(
    mut keys: ResMut<Keys>,
    mut player: Option<Single<(&mut Intents, Option<&Replay>)>>,
    (options, maze): (Res<Options>, Option<Res<Maze>>),
    mut requests: MessageWriter<Request>,
    mut exits: MessageWriter<AppExit>,
    wake: Res<Wake>,
) {
    while let Some(event) = keys.0.pop_front() {
        let key = if let KeyCode::Char(letter) = event.code {
            KeyCode::Char(letter.to_ascii_lowercase())
        } else {
            event.code
        };
        let request = match (event.modifiers.contains(KeyModifiers::CONTROL), key) {
            _ if event.is_release() => None,
            (true, KeyCode::Char('c' | 'd')) | (false, KeyCode::Char('q') | KeyCode::Esc) => {
                exits.write(AppExit::Success);
                return;
            }
            (true, key) => (key == KeyCode::Char('z')).then_some(Request::Undo),
            // A saved run may have a shape that a terminal cannot show. Blind keys must not spoil it.
            (false, key)
                if maze.as_ref().is_some_and(|maze| maze.grid().shape() != Shape::Square) =>
            {
                (key == KeyCode::Char('n')).then_some(Request::Tweak(Tweak::Shape(Shape::Square)))
            }
            (false, key) => {
                let Some(player) = &mut player else { continue };
                let runs = event.modifiers.contains(KeyModifiers::SHIFT) != options.always_run;
                let back =
                    matches!(key, KeyCode::Char('b') | KeyCode::Backspace).then_some(Intent::Back);
                player.0.extend(
                    direction_of(key).map(if runs { Intent::Run } else { Intent::Step }).or(back),
                );
                request_of(key, player.1)
            }
        };
        // Keys after a request belong to what it brings about, so they wait for the next frame.
        if let Some(request) = request {
            requests.write(request);
            return wake.at_once();
        }
    }
}
