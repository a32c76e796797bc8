//! When the next frame is needed. A front end sleeps until then, or until there is input.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use bevy::prelude::*;

/// The longest step that motion takes in one frame. The frame after a sleep can be minutes long.
const LONGEST_STEP: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Wake(AtomicU64::new(u64::MAX)));
}

/// Microseconds until the soonest wish. Atomic, so that any system can wish without ordering.
#[derive(Resource)]
pub struct Wake(AtomicU64);

impl Wake {
    /// Something is moving.
    pub fn at_once(&self) {
        self.within(Duration::ZERO);
    }

    pub fn within(&self, delay: Duration) {
        self.0.fetch_min(delay.as_micros() as u64, Relaxed);
    }

    /// The soonest wish since the last call, if any.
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
