//! Pausing, and going on.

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
    /// Until the next move, as when the window loses focus.
    Stop,
    /// The player is back, and looks at the maze again.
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

/// The maze is hidden, so a move only ends the pause, and a key still held does nothing.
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
