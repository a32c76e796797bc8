//! The clock that times a player's run through a maze. Any move starts it. In a puzzle it starts as
//! soon as the board is seen, since thinking is most of the work there.

use std::time::Duration;

use bevy::prelude::*;

use super::{ClockRequest, Outcome, PlayerOne, Run, Seat};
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
    app.add_systems(Update, time_thinking.in_set(GameSystems::Settle));
    app.add_systems(Update, wake_for_next_second.in_set(GameSystems::Follow));
}

/// The time that a player has spent on the current maze.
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

    /// Starts the clock if the run has begun and is not won, and otherwise stops it.
    pub(super) fn resume(&mut self, run: &Run) {
        self.is_running = run.is_started() && !run.is_won();
    }

    /// Starts the clock, and moves it on to `other`'s time. It keeps the two clocks of a race in
    /// step.
    pub fn keep_up_with(&mut self, other: &Self) {
        *self = Self { elapsed: self.elapsed.max(other.elapsed), is_running: true };
    }

    /// Moves the clock on to this time, if it is behind.
    pub fn advance_to(&mut self, millis: u32) {
        self.elapsed = self.elapsed.max(Duration::from_millis(millis.into()));
    }

    pub(super) fn stop(&mut self) {
        self.is_running = false;
    }
}

/// Advances the running clocks. It uses real time, since Bevy's virtual time skips most of a long
/// sleep between frames.
pub(super) fn tick(mut clocks: Query<&mut Clock>, time: Res<Time<Real>>) {
    for mut clock in
        clocks.iter_mut().filter(|clock| clock.is_running && time.delta() <= LONGEST_GAP)
    {
        clock.elapsed += time.delta();
    }
}

/// Starts a player's clock with a move, and stops it with the win.
pub(super) fn follow_outcomes(
    mut outcomes: MessageReader<Outcome>,
    mut players: Query<(&mut Clock, &Run)>,
) {
    for outcome in outcomes.read().filter(|outcome| outcome.effect.changes_run()) {
        if let Ok((mut clock, run)) = players.get_mut(outcome.player) {
            clock.resume(run);
        }
    }
}

/// Starts the clock when an unsolved puzzle comes into view. A race waits for its first step
/// instead.
pub fn time_thinking(
    mut requests: MessageReader<ClockRequest>,
    mut players: Query<(&mut Clock, &Run, Has<Seat>), With<PlayerOne>>,
    screen: Res<State<Screen>>,
) {
    let has_returned = requests.read().last() == Some(&ClockRequest::Return);
    for (mut clock, run, is_racing) in &mut players {
        let comes_into_view = has_returned || screen.is_changed() || clock.is_added();
        if comes_into_view && *screen == Screen::Playing && run.can_go_back() && !is_racing {
            clock.is_running = true;
        }
    }
}

/// Stops every clock. A player's next move starts theirs again.
pub fn stop_clocks(mut clocks: Query<&mut Clock>) {
    for mut clock in clocks.iter_mut() {
        clock.stop();
    }
}

/// Asks for a frame when the seconds on display change, since an idle game draws none.
fn wake_for_next_second(clocks: Query<&Clock>, next_frame: Res<NextFrame>) {
    for clock in clocks.iter().filter(|clock| clock.is_running) {
        next_frame.within(Duration::from_millis((1000 - clock.millis() % 1000).into()));
    }
}
