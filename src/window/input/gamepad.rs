//! Gamepads.

use std::{f32::consts::TAU, time::Duration};

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};

use super::{WindowControls, held::Holder};
use crate::{
    game::{controls::Action, player::Direction},
    maze::{Maze, Shape},
    platform::NextFrame,
    window::{sound::HAS_MEDIA, view::vector},
};

// A stick is let go nearer the middle than it is pressed, so that it cannot flutter.
const STICK_PRESS: f32 = 0.55;
const STICK_RELEASE: f32 = 0.35;
/// Likewise it keeps its direction this far past the boundary with the next, in turns.
const STICK_LOYALTY: f32 = 0.025;

// Gamepads cannot wake the game, so it has to look.
const POLL_CONNECTED: Duration = Duration::from_millis(25);
const POLL_FOR_NEW: Duration = Duration::from_secs(3);

const RUN: [GamepadButton; 2] = [GamepadButton::RightTrigger2, GamepadButton::LeftTrigger2];

fn action_of(button: GamepadButton) -> Option<Action> {
    Some(match button {
        GamepadButton::DPadUp => Action::Move(Direction::Up),
        GamepadButton::DPadDown => Action::Move(Direction::Down),
        GamepadButton::DPadLeft => Action::Move(Direction::Left),
        GamepadButton::DPadRight => Action::Move(Direction::Right),
        GamepadButton::South => Action::Next,
        GamepadButton::East => Action::Back,
        GamepadButton::West => Action::Hint,
        GamepadButton::North => Action::Retry,
        GamepadButton::Start => Action::Pause,
        GamepadButton::Select => Action::NewMaze,
        GamepadButton::RightTrigger => Action::ZoomIn,
        GamepadButton::LeftTrigger => Action::ZoomOut,
        _ => return None,
    })
}

pub(super) fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    window: Option<Single<&Window>>,
    mut controls: WindowControls,
    next_frame: Res<NextFrame>,
) {
    let runs = gamepads.iter().any(|gamepad| gamepad.any_pressed(RUN));
    for change in changes.read() {
        match action_of(change.button) {
            Some(action) if change.state.is_pressed() => {
                controls.press(action, Holder::Button(change.button), runs)
            }
            _ => controls.held.release(Holder::Button(change.button)),
        }
    }
    if HAS_MEDIA && window.is_some_and(|window| window.focused) {
        next_frame.within(if gamepads.is_empty() { POLL_FOR_NEW } else { POLL_CONNECTED });
    }
}

pub(super) fn read_stick(
    gamepads: Query<&Gamepad>,
    maze: Option<Res<Maze>>,
    mut pointing: Local<Option<Direction>>,
    mut controls: WindowControls,
) {
    let stick = gamepads.iter().map(Gamepad::left_stick).sum::<Vec2>() * Vec2::new(1.0, -1.0);
    let turns_off = |direction: Direction| {
        stick.angle_to(vector(direction.vector())).abs() / TAU
            - if *pointing == Some(direction) { STICK_LOYALTY } else { 0.0 }
    };
    // On squares a diagonal would only bump.
    let stride = if maze.is_some_and(|maze| maze.grid().shape() == Shape::Square) { 2 } else { 1 };
    let is_pushed = stick.length() > if pointing.is_some() { STICK_RELEASE } else { STICK_PRESS };
    let directions = Direction::ALL.into_iter().step_by(stride).filter(|_| is_pushed);
    let direction = directions.min_by(|&a, &b| turns_off(a).total_cmp(&turns_off(b)));
    if std::mem::replace(&mut *pointing, direction) != direction {
        controls.held.release(Holder::Stick);
        if let Some(direction) = direction {
            controls.press(
                Action::Move(direction),
                Holder::Stick,
                gamepads.iter().any(|gamepad| gamepad.any_pressed(RUN)),
            );
        }
    }
}
