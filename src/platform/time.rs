//! Time: when the next frame is needed, how far motion goes in it, and the date.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use bevy::prelude::*;
use chrono::{Local, NaiveDate, Timelike};

/// The longest step that motion takes in one frame. The frame after a sleep can be minutes long.
const LONGEST_STEP: Duration = Duration::from_millis(80);

/// When the next frame is needed. An idle game draws nothing: a front end sleeps until then, or
/// until there is input.
///
/// The delay is in microseconds. It is atomic, so that any system can ask for a frame through
/// `Res`, without being ordered against the others.
#[derive(Resource)]
pub struct NextFrame(AtomicU64);

impl Default for NextFrame {
    fn default() -> Self {
        Self(AtomicU64::new(u64::MAX))
    }
}

impl NextFrame {
    /// Asks for the next frame without delay, as when something is moving.
    pub fn at_once(&self) {
        self.within(Duration::ZERO);
    }

    /// Asks for a frame after `delay` at the latest.
    pub fn within(&self, delay: Duration) {
        self.0.fetch_min(delay.as_micros() as u64, Relaxed);
    }

    /// The shortest delay asked for since the last call, if any.
    pub fn take(&self) -> Option<Duration> {
        Some(self.0.swap(u64::MAX, Relaxed))
            .filter(|&micros| micros != u64::MAX)
            .map(Duration::from_micros)
    }
}

/// How far to advance anything that moves, in seconds.
pub fn motion_step(time: &Time<Real>) -> f32 {
    time.delta().min(LONGEST_STEP).as_secs_f32()
}

/// Tells the date: the system's, unless one is fixed.
#[derive(Resource, Default)]
pub struct Calendar(pub Option<NaiveDate>);

impl Calendar {
    pub fn today(&self) -> NaiveDate {
        self.0.unwrap_or_else(|| Local::now().date_naive())
    }

    /// The time until midnight, or `None` if the date is fixed.
    pub fn until_tomorrow(&self) -> Option<Duration> {
        let seconds = 24 * 60 * 60 - Local::now().num_seconds_from_midnight();
        self.0.is_none().then(|| Duration::from_secs(seconds.into()))
    }
}
