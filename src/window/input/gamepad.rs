//! Turns the buttons and sticks of gamepads into actions.

use std::{f32::consts::TAU, time::Duration};

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*, window::WindowFocused};

use super::{controls::WindowControls, held::Holder};
use crate::{
    game::{
        controls::Action,
        player::{Direction, Seat},
        schedule::Screen,
    },
    platform::{GAMEPAD_SEARCH, HAS_GAMEPADS, NextFrame},
    window::motion::view::vector,
};

// How far a stick must be pushed to count as pressed, and how far back it must come to count as
// released. The gap between the two keeps it from fluttering.
pub(super) const STICK_PRESS: f32 = 0.55;
const STICK_RELEASE: f32 = 0.35;
/// A stick must be this much nearer to another direction than to its current one before it changes,
/// in whole turns, so that it cannot flutter between the two.
const STICK_LOYALTY: f32 = 0.025;

// The game sleeps while nothing moves and a gamepad cannot wake it, so it polls this often.
const POLL_CONNECTED: Duration = Duration::from_millis(25);

/// Holding either trigger does what Shift does: it swaps taking one step with running to the next
/// fork.
const RUN: [GamepadButton; 2] = [GamepadButton::RightTrigger2, GamepadButton::LeftTrigger2];

/// Whether the window has the focus in this frame, and had it in the last. A gamepad belongs to no
/// window, so presses meant for another program pile up while the game sleeps. They all arrive in
/// the frame that brings the focus back, and must be ignored.
#[derive(Resource)]
pub(super) struct WindowFocus {
    is_here: bool,
    was_here: bool,
}

impl Default for WindowFocus {
    fn default() -> Self {
        Self { is_here: true, was_here: true }
    }
}

impl WindowFocus {
    fn is_settled(&self) -> bool {
        self.is_here && self.was_here
    }
}

pub(super) fn follow_focus(
    mut changes: MessageReader<WindowFocused>,
    mut focus: ResMut<WindowFocus>,
) {
    focus.was_here = focus.is_here;
    focus.is_here = changes.read().last().map_or(focus.was_here, |change| change.focused);
}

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
        GamepadButton::RightThumb => Action::View,
        GamepadButton::Start => Action::Pause,
        GamepadButton::Select => Action::NewMaze,
        GamepadButton::RightTrigger => Action::ZoomIn,
        GamepadButton::LeftTrigger => Action::ZoomOut,
        _ => return None,
    })
}

/// What a button does in a puzzle, if that differs. There is no running or first person there, which
/// frees the triggers and the sticks' own buttons for the tools to think with.
fn action_in_puzzle(button: GamepadButton, controls: &WindowControls) -> Option<Action> {
    let has_something_to_confirm = controls.game.has_lesson() || controls.look.has_cursor;
    Some(match button {
        GamepadButton::South if !has_something_to_confirm => Action::Wait,
        GamepadButton::LeftTrigger2 => Action::TakeBack,
        GamepadButton::RightTrigger2 => Action::Redo,
        GamepadButton::LeftThumb => Action::Bookmark,
        GamepadButton::RightThumb => Action::ToBookmark,
        _ => return None,
    })
}

/// The button for an action, as an Xbox pad names it. Empty if there is none.
pub(super) fn sign_of(action: Action) -> &'static str {
    match action {
        Action::Next | Action::Wait | Action::Stairs => "A",
        Action::Back | Action::TakeBack => "B",
        Action::Hint => "X",
        Action::Retry => "Y",
        Action::Redo => "RT",
        Action::Bookmark => "LS",
        Action::View | Action::ToBookmark => "RS",
        Action::Pause => "Start",
        Action::NewMaze => "Select",
        _ => "",
    }
}

/// Which player a gamepad controls. In a race the last gamepad is player two's, even if it is the
/// only one, since player one can use the keyboard.
fn seat_of(gamepad: Entity, gamepads: &Query<(Entity, &Gamepad)>, is_race: bool) -> Seat {
    let is_last = gamepads.iter().all(|(other, _)| other.index() <= gamepad.index());
    if is_race && is_last { Seat::Two } else { Seat::One }
}

pub(super) fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    focus: Res<WindowFocus>,
    mut controls: WindowControls,
    next_frame: Res<NextFrame>,
) {
    for change in changes.read() {
        let seat = seat_of(change.entity, &gamepads, controls.game.is_race());
        let runs = gamepads.get(change.entity).is_ok_and(|(_, gamepad)| gamepad.any_pressed(RUN));
        let is_in_puzzle =
            controls.game.screen() == Screen::Playing && controls.game.puzzle_run().is_some();
        let special = action_in_puzzle(change.button, &controls).filter(|_| is_in_puzzle);
        match special.or(action_of(change.button)) {
            Some(action) if change.state.is_pressed() && focus.is_settled() => {
                controls.press(seat, action, Holder::Button(change.button), runs)
            }
            _ => controls.release(seat, Holder::Button(change.button)),
        }
    }
    if HAS_GAMEPADS && focus.is_here && !controls.windows.is_empty() {
        let delay = if gamepads.is_empty() { GAMEPAD_SEARCH } else { Some(POLL_CONNECTED) };
        if let Some(delay) = delay {
            next_frame.within(delay);
        }
    }
}

/// Treats each player's left stick as a direction key, which is pressed and released as the stick
/// moves.
pub(super) fn read_sticks(
    gamepads: Query<(Entity, &Gamepad)>,
    focus: Res<WindowFocus>,
    mut pointing: Local<[Option<Direction>; 2]>,
    mut controls: WindowControls,
) {
    let is_race = controls.game.is_race();
    for (seat, pointing) in Seat::BOTH.into_iter().zip(&mut *pointing) {
        let own =
            || gamepads.iter().filter(|&(entity, _)| seat_of(entity, &gamepads, is_race) == seat);
        let stick =
            own().map(|(_, gamepad)| gamepad.left_stick()).sum::<Vec2>() * Vec2::new(1.0, -1.0);
        let direction =
            direction_of(stick, *pointing, controls.has_diagonals()).filter(|_| focus.is_settled());
        if std::mem::replace(pointing, direction) != direction {
            controls.release(seat, Holder::Stick);
            if let Some(direction) = direction {
                let runs = own().any(|(_, gamepad)| gamepad.any_pressed(RUN));
                controls.press(seat, Action::Move(direction), Holder::Stick, runs);
            }
        }
    }
}

/// Steers the cursor that looks ahead in a puzzle with the right stick, a cell for each push.
pub(super) fn read_right_stick(
    gamepads: Query<&Gamepad>,
    focus: Res<WindowFocus>,
    mut pointing: Local<Option<Direction>>,
    mut controls: WindowControls,
) {
    let stick = gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>() * Vec2::new(1.0, -1.0);
    let direction = direction_of(stick, *pointing, false).filter(|_| focus.is_settled());
    if std::mem::replace(&mut *pointing, direction) != direction
        && let Some(direction) = direction
    {
        if !controls.look.has_cursor {
            controls.toggle_cursor();
        }
        controls.steer_cursor(Action::Move(direction));
    }
}

/// The direction nearest to the way that a stick points, or `None` if it is not pushed far enough.
/// `before` is its direction in the last frame.
fn direction_of(stick: Vec2, before: Option<Direction>, has_diagonals: bool) -> Option<Direction> {
    let turns_off = |direction: Direction| {
        stick.angle_to(vector(direction.vector())).abs() / TAU
            - if before == Some(direction) { STICK_LOYALTY } else { 0.0 }
    };
    let is_pushed = stick.length() > if before.is_some() { STICK_RELEASE } else { STICK_PRESS };
    let directions = Direction::ALL.into_iter().step_by(if has_diagonals { 1 } else { 2 });
    directions.filter(|_| is_pushed).min_by(|&a, &b| turns_off(a).total_cmp(&turns_off(b)))
}
