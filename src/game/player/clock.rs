//! The run's clock, which any move starts.

use std::time::Duration;

use bevy::prelude::*;

use super::{Effect, Outcome, Run};
use crate::{
    game::schedule::{GameSystems, Screen},
    platform::NextFrame,
};

/// A running clock asks for a frame every second, so after a longer gap than this the program or
/// the machine was suspended.
const LONGEST_GAP: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Paused), stop_clocks);
    app.add_systems(OnEnter(Screen::Watching), stop_clocks);
    app.add_systems(OnEnter(Screen::Editing), stop_clocks);
    app.add_systems(Update, wake_for_next_second.in_set(GameSystems::Follow));
}

#[derive(Component, Clone, Default)]
pub struct Clock {
    elapsed: Duration,
    is_running: bool,
}

impl Clock {
    pub fn stopped_at(millis: u32) -> Self {
        Self { elapsed: Duration::from_millis(millis.into()), is_running: false }
    }

    pub fn millis(&self) -> u32 {
        self.elapsed.as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Starts it, if the run is under way.
    pub(super) fn resume(&mut self, run: &Run) {
        self.is_running = run.steps() > 0 && !run.is_won() && !run.is_caught();
    }

    /// Runs on from this time, as the other clock of a race does.
    pub fn keep_up_with(&mut self, other: &Self) {
        *self = Self { elapsed: self.elapsed.max(other.elapsed), is_running: true };
    }

    pub(super) fn stop(&mut self) {
        self.is_running = false;
    }
}

/// Uses real time, since virtual time skips most of a long sleep between frames.
pub(super) fn tick(mut clocks: Query<&mut Clock>, time: Res<Time<Real>>) {
    for mut clock in
        clocks.iter_mut().filter(|clock| clock.is_running && time.delta() <= LONGEST_GAP)
    {
        clock.elapsed += time.delta();
    }
}

pub(super) fn follow_outcomes(
    mut outcomes: MessageReader<Outcome>,
    mut players: Query<(&mut Clock, &Run)>,
) {
    for outcome in outcomes
        .read()
        .filter(|outcome| matches!(outcome.effect, Effect::Moved(_) | Effect::TookBack))
    {
        if let Ok((mut clock, run)) = players.get_mut(outcome.player) {
            clock.resume(run);
        }
    }
}

/// Until the next move.
pub fn stop_clocks(mut clocks: Query<&mut Clock>) {
    clocks.iter_mut().for_each(|mut clock| clock.stop());
}

fn wake_for_next_second(clocks: Query<&Clock>, next_frame: Res<NextFrame>) {
    for clock in clocks.iter().filter(|clock| clock.is_running) {
        next_frame.within(Duration::from_millis((1000 - clock.millis() % 1000).into()));
    }
}
