//! A position in a list of steps that can be played, paused and moved, as in a video player.
//! Replays and watched algorithms both use it.

use bevy::prelude::*;

use crate::platform::NextFrame;

/// At normal speed playing takes at most this many seconds, and at least this many steps a second.
const LONGEST_SECONDS: f32 = 15.0;
const SLOWEST_RATE: f32 = 9.0;
/// The steps a second at which a puzzle is replayed.
const PUZZLE_RATE: f32 = 2.5;

/// A request to the playhead of whatever is on screen.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    /// Plays or pauses. At the end, it plays again from the start.
    Toggle,
    /// Moves one step on, and pauses.
    SingleStep,
    /// Pauses at this step.
    Seek(f32),
    /// Sets the speed, as a multiple of the normal one.
    Speed(f32),
}

/// A place in a list of steps, which may be moving.
#[derive(Clone, Copy, Debug)]
pub struct Playhead {
    /// The position in steps, with a fraction while it is between two.
    pub at: f32,
    pub length: f32,
    pub is_playing: bool,
    pub speed: f32,
    /// Steps a second, at normal speed.
    rate: f32,
}

impl Playhead {
    pub(super) fn new(length: usize) -> Self {
        let rate = (length as f32 / LONGEST_SECONDS).max(SLOWEST_RATE);
        Self { at: 0.0, length: length as f32, is_playing: true, speed: 1.0, rate }
    }

    /// A playhead that is slow enough to follow the mouse and the cats in turn.
    pub(super) fn of_puzzle(turns: usize) -> Self {
        Self { rate: PUZZLE_RATE, ..Self::new(turns) }
    }

    pub(super) fn obey(&mut self, playback: Playback) {
        match playback {
            Playback::Toggle if self.at >= self.length => (self.at, self.is_playing) = (0.0, true),
            Playback::Toggle => self.is_playing = !self.is_playing,
            Playback::SingleStep => self.obey(Playback::Seek(self.at.floor() + 1.0)),
            Playback::Seek(step) => {
                (self.at, self.is_playing) = (step.clamp(0.0, self.length), false)
            }
            Playback::Speed(speed) => self.speed = speed,
        }
    }

    /// Plays on, and stops at the end.
    pub(super) fn advance(&mut self, seconds: f32, next_frame: &NextFrame) {
        if self.is_playing {
            self.at = (self.at + seconds * self.rate * self.speed).min(self.length);
            self.is_playing = self.at < self.length;
            next_frame.at_once();
        }
    }
}
