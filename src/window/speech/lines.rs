//! The lines that wait for a screen reader to read them out.

use bevy::prelude::*;

use crate::platform::SpokenLine;

/// Lines that are older than this many have been read out long ago.
const MOST_LINES: usize = 8;

/// What has been said since the player last did something in the maze.
#[derive(Resource, Default)]
pub struct Speech {
    lines: Vec<SpokenLine>,
    count: u32,
    /// The line of advice that was said last. It is shown in every frame, and must be said only once.
    advice: String,
}

impl Speech {
    /// The lines, oldest first.
    pub fn lines(&self) -> &[SpokenLine] {
        &self.lines
    }

    /// Drops the lines so far, since the player has gone on.
    pub(super) fn clear(&mut self) {
        self.lines.clear();
    }

    /// Does the same for a new run, whose advice is worth hearing even if the last run had it too.
    pub(super) fn start_afresh(&mut self) {
        self.lines.clear();
        self.advice.clear();
    }

    pub(super) fn say(&mut self, words: String) {
        self.count += 1;
        self.lines.push(SpokenLine { number: self.count, words });
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
    }

    /// Says the line of advice that is on screen, if it is new.
    pub fn advise(&mut self, advice: &str) {
        if self.advice != advice {
            self.advice = advice.to_owned();
            self.say(advice.to_owned());
        }
    }
}
