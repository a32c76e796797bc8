//! The run's clock, which starts at the first move, and pausing.

use std::time::Duration;

use bevy::prelude::*;

use super::{Phase, request::Request, run::Run, wake::Wake, watch::Watch};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tick.in_set(Phase::Clock));
    app.add_systems(Update, pause.in_set(Phase::Requests));
    app.add_systems(Update, wake_for_next_second.in_set(Phase::Saving));
}

#[derive(Component, Default)]
pub struct Clock {
    elapsed: Duration,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// Until the next move.
    #[default]
    Stopped,
    Running,
    /// With the maze hidden.
    Paused,
}

impl Clock {
    pub(super) fn stopped_at(millis: u32) -> Self {
        Self { elapsed: Duration::from_millis(millis.into()), state: State::Stopped }
    }

    pub fn millis(&self) -> u32 {
        self.elapsed.as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn is_running(&self) -> bool {
        self.state == State::Running
    }

    pub fn is_paused(&self) -> bool {
        self.state == State::Paused
    }

    pub(super) fn start(&mut self) {
        self.state = State::Running;
    }

    pub(super) fn stop(&mut self) {
        self.state = State::Stopped;
    }

    pub(super) fn toggle_pause(&mut self, run: &Run) {
        self.state = match self.state {
            State::Paused if run.steps() > 0 => State::Running,
            State::Paused => State::Stopped,
            _ if run.is_won() => State::Stopped,
            _ => State::Paused,
        };
    }
}

/// Minutes and seconds, with hours where there are any.
pub fn format_time(millis: u32) -> String {
    let seconds = millis / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Uses real time, since virtual time skips most of a long sleep between frames.
fn tick(mut clock: Single<&mut Clock>, time: Res<Time<Real>>) {
    if clock.is_running() {
        clock.elapsed += time.delta();
    }
}

fn pause(
    mut requests: MessageReader<Request>,
    player: Single<(&mut Clock, &Run)>,
    watch: Option<Res<Watch>>,
) {
    let (mut clock, run) = player.into_inner();
    for request in requests.read() {
        match request {
            Request::TogglePause if watch.is_none() => clock.toggle_pause(run),
            Request::StopClock if clock.is_running() => clock.stop(),
            _ => {}
        }
    }
}

fn wake_for_next_second(clock: Single<&Clock>, wake: Res<Wake>) {
    if clock.is_running() {
        wake.within(Duration::from_millis((1000 - clock.millis() % 1000).into()));
    }
}
