//! Pausing the game and resuming it, and stopping the clock while the player is away.

use bevy::prelude::*;

use super::{Clock, Intents, Run};
use crate::game::{
    level::install_maze,
    schedule::{AddRequest, GameSystems, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<ClockRequest>();
    app.add_systems(
        Update,
        handle_clock_requests.in_set(GameSystems::Requests).after(install_maze),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum ClockRequest {
    TogglePause,
    /// Stops the clock until the next move, as when the window loses focus.
    Stop,
    /// The player is back and sees the maze again, which restarts the clock of a puzzle.
    Return,
}

pub fn handle_clock_requests(
    mut requests: MessageReader<ClockRequest>,
    mut players: Query<(&mut Clock, &Run)>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    for request in requests.read() {
        match (request, screen.get()) {
            (ClockRequest::TogglePause, Screen::Playing) => next_screen.set(Screen::Paused),
            (ClockRequest::TogglePause, Screen::Paused) => resume(&mut players, &mut next_screen),
            (ClockRequest::TogglePause | ClockRequest::Return, _) => {}
            (ClockRequest::Stop, _) => {
                for (mut clock, _) in players.iter_mut() {
                    clock.stop();
                }
            }
        }
    }
}

/// Ends the pause when a move is pressed. The maze was hidden, so the move itself is dropped, and a
/// key that is still held does nothing.
pub(super) fn resume_on_move(
    mut queues: Query<&mut Intents>,
    mut players: Query<(&mut Clock, &Run)>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    for mut intents in &mut queues {
        if std::iter::from_fn(|| intents.pop_front()).any(|intent| intent.is_deliberate()) {
            resume(&mut players, &mut next_screen);
        }
    }
}

fn resume(players: &mut Query<(&mut Clock, &Run)>, next_screen: &mut NextState<Screen>) {
    for (mut clock, run) in players.iter_mut() {
        clock.resume(run);
    }
    next_screen.set(Screen::Playing);
}
