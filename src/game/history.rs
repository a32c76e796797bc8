//! Runs that were left for another maze, kept so that undo can bring them back.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{course::Mode, generation::Farewell, save::SavedRun};

const MOST_STARTED: usize = 30;
const MOST_UNTOUCHED: usize = 5;

/// Oldest first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(Vec<SavedRun>);

impl History {
    pub fn newest(&self) -> Option<&SavedRun> {
        self.0.last()
    }

    pub fn newest_in(&self, is_wanted: impl Fn(Mode) -> bool) -> Option<&SavedRun> {
        self.0.iter().rfind(|saved| is_wanted(saved.mode))
    }

    /// The newest run in this mode that has any steps.
    pub fn started_in(&self, mode: Mode) -> Option<&SavedRun> {
        self.0.iter().rfind(|saved| saved.mode == mode && saved.is_started())
    }

    pub(super) fn keep(&mut self, saved: SavedRun, farewell: Farewell) {
        // A won run is in the records, so only its maze is worth coming back to.
        let saved = if saved.is_won { saved.untouched() } else { saved };
        match farewell {
            Farewell::Undo if saved.is_started() => self.0.insert(0, saved),
            Farewell::KeepIfStarted | Farewell::Undo if !saved.is_started() => {}
            _ => self.extend([saved]),
        }
    }

    pub(super) fn extend(&mut self, runs: impl IntoIterator<Item = SavedRun>) {
        for saved in runs {
            // Counted apart, so that no number of reseeds pushes a real run out.
            let most = if saved.is_started() { MOST_STARTED } else { MOST_UNTOUCHED };
            let is_alike = |other: &SavedRun| other.is_started() == saved.is_started();
            self.forget(&saved);
            if self.0.iter().filter(|other| is_alike(other)).count() >= most
                && let Some(oldest) = self.0.iter().position(is_alike)
            {
                self.0.remove(oldest);
            }
            self.0.push(saved);
        }
    }

    pub(super) fn forget(&mut self, saved: &SavedRun) {
        self.0.retain(|other| other != saved);
    }
}
