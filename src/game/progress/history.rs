//! Runs that were left for another maze, kept so that undo can bring them back.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::SavedRun;
use crate::game::level::{ChangeReason, Mode};

const MOST_STARTED: usize = 30;
const MOST_UNTOUCHED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    run: SavedRun,
    /// Rises with each entry. The lowest makes way when the history is full.
    #[serde(default)]
    stamp: u64,
    #[serde(default)]
    was_given_up: bool,
}

/// Undo takes from the end.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(Vec<Entry>);

impl History {
    pub fn newest(&self) -> Option<&SavedRun> {
        self.0.last().map(|entry| &entry.run)
    }

    /// The run that was last left off, and not given up, in such a mode.
    pub fn left_off(&self, is_wanted: impl Fn(Mode) -> bool) -> Option<&SavedRun> {
        let entries =
            self.0.iter().filter(|entry| !entry.was_given_up && is_wanted(entry.run.mode));
        entries.max_by_key(|entry| entry.stamp).map(|entry| &entry.run)
    }

    /// Puts a run on top. After an undo it goes to the bottom, so that undoing again goes farther
    /// back. An untouched one is dropped if it was only passed on the way to another.
    pub(super) fn keep(&mut self, run: SavedRun, reason: ChangeReason) {
        // A won run is in the records, so only its maze is worth coming back to.
        let run = if run.is_won { run.untouched() } else { run };
        if reason != ChangeReason::Other && !run.is_started() {
            return;
        }
        self.forget(&run);

        // Counted apart, so that no number of reseeds pushes a real run out.
        let most = if run.is_started() { MOST_STARTED } else { MOST_UNTOUCHED };
        let alike = || {
            self.0
                .iter()
                .enumerate()
                .filter(|(_, entry)| entry.run.is_started() == run.is_started())
        };
        if let Some((oldest, _)) =
            alike().min_by_key(|(_, entry)| entry.stamp).filter(|_| alike().count() >= most)
        {
            self.0.remove(oldest);
        }

        let stamp = self.0.iter().map(|entry| entry.stamp.saturating_add(1)).max().unwrap_or(0);
        let place = if reason == ChangeReason::Undo { 0 } else { self.0.len() };
        self.0.insert(place, Entry { run, stamp, was_given_up: reason == ChangeReason::Retry });
    }

    /// Adds a run, with nothing making way for it.
    pub fn hold(&mut self, run: SavedRun) {
        self.0.extend((!run.is_won).then_some(Entry { run, stamp: 0, was_given_up: false }));
    }

    pub(super) fn forget(&mut self, run: &SavedRun) {
        self.0.retain(|entry| entry.run != *run);
    }
}
