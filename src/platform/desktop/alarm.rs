//! A timer that can end a sleep between frames.

use std::{
    sync::mpsc::{RecvTimeoutError, Sender, channel},
    time::Duration,
};

use bevy::prelude::*;

/// Wakes the game after a delay, from a thread of its own.
#[derive(Resource)]
pub struct Alarm(Sender<Duration>);

impl Alarm {
    /// `ring` is called on another thread, each time that a delay runs out.
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (alarm, delays) = channel();
        std::thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(delay) => delay,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(alarm)
    }

    /// Sets the alarm to ring after `delay`, replacing any earlier delay.
    pub fn set(&self, delay: Duration) {
        _ = self.0.send(delay);
    }
}
