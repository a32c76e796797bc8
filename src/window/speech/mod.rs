//! Play by ear. `narrator` says what happens in the maze, `outline` lists the interface's controls, and the
//! platform gives both to a screen reader.

mod bearings;
mod narrator;
mod outline;

use bevy::prelude::*;

pub use self::{narrator::SpeechRequest, outline::egui_plugin};
use crate::platform::SpokenLine;

/// Lines that are older than this many have been read out long ago.
const MOST_LINES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_plugins(narrator::plugin);
}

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

    fn say(&mut self, words: String) {
        self.count += 1;
        self.lines.push(SpokenLine { number: self.count, words });
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
    }

    /// Says the line of advice that is on screen, if it is new.
    pub(super) fn advise(&mut self, advice: &str) {
        if self.advice != advice {
            self.advice = advice.to_owned();
            self.say(advice.to_owned());
        }
    }
}
