//! Runs that were left for another maze, kept so that undo can bring them back.

use std::mem::discriminant;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::SavedRun;
use crate::game::level::{ChangeReason, Mode, StoredMaze};

// For each mode.
const MOST_STARTED: usize = 30;
const MOST_UNTOUCHED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry<M> {
    #[serde(flatten)]
    run: SavedRun<M>,
    /// Rises with each entry. The lowest makes way when the history is full.
    #[serde(default)]
    stamp: u64,
    #[serde(default)]
    was_given_up: bool,
}

/// Undo takes from the end.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<M: Send + Sync + 'static = StoredMaze>(Vec<Entry<M>>);

/// Changes, and not the history, go to disk, so two copies of the game add up.
#[derive(Message, Clone, Debug)]
pub enum HistoryChange<M: Send + Sync + 'static = StoredMaze> {
    /// A run was left.
    Keep(SavedRun<M>, ChangeReason),
    /// A run was taken up again.
    Forget(SavedRun<M>),
    /// Another run of this maze was helped or won, which these must not profit from.
    Helped { maze: M, is_assisted: bool },
}

impl<M: Send + Sync> Default for History<M> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<M: PartialEq + Send + Sync> History<M> {
    pub fn newest(&self) -> Option<&SavedRun<M>> {
        self.0.last().map(|entry| &entry.run)
    }

    pub fn runs(&self) -> impl Iterator<Item = &SavedRun<M>> {
        self.0.iter().map(|entry| &entry.run)
    }

    /// What another history needs, to have the runs that were begun in this one.
    pub fn into_changes(mut self) -> impl Iterator<Item = HistoryChange<M>> {
        self.0.sort_by_key(|entry| entry.stamp);
        let runs = self.0.into_iter().filter(|entry| !entry.was_given_up && entry.run.is_started());
        runs.map(|entry| HistoryChange::Keep(entry.run, ChangeReason::Other))
    }

    pub fn mazes(&self) -> impl Iterator<Item = &M> {
        self.runs().map(|run| &run.maze)
    }

    /// The run that was last left off, and not given up, in such a mode.
    pub fn left_off(&self, is_wanted: impl Fn(Mode) -> bool) -> Option<&SavedRun<M>> {
        self.run_left(|run| is_wanted(run.mode))
    }

    /// The same among any runs.
    pub fn run_left(&self, is_wanted: impl Fn(&SavedRun<M>) -> bool) -> Option<&SavedRun<M>> {
        let entries = self.0.iter().filter(|entry| !entry.was_given_up && is_wanted(&entry.run));
        entries.max_by_key(|entry| entry.stamp).map(|entry| &entry.run)
    }

    pub fn apply(&mut self, change: HistoryChange<M>) {
        match change {
            HistoryChange::Keep(run, reason) => self.keep(run, reason),
            HistoryChange::Forget(run) => self.0.retain(|entry| entry.run != run),
            HistoryChange::Helped { maze, is_assisted } => {
                let entries = self.0.iter_mut().filter(|entry| entry.run.maze == maze);
                entries.for_each(|entry| entry.run.note_later_help(is_assisted));
            }
        }
    }

    /// Drops what another copy of the game kept of this run while it was being played.
    pub fn forget_earlier_states(&mut self, run: &SavedRun<M>) {
        self.0.retain(|entry| {
            entry.was_given_up || !entry.run.is_started() || !run.continues(&entry.run)
        });
    }

    /// Adds a run, with nothing making way for it.
    pub fn hold(&mut self, run: SavedRun<M>) {
        self.0.extend((!run.is_won).then_some(Entry { run, stamp: 0, was_given_up: false }));
    }

    /// The same with each maze in another form. A run is left out where `convert` gives `None`.
    pub fn convert<N: Send + Sync, E>(
        self,
        mut convert: impl FnMut(&M) -> Result<Option<N>, E>,
    ) -> Result<History<N>, E> {
        let mut entries = Vec::new();
        for Entry { run, stamp, was_given_up } in self.0 {
            let run = convert(&run.maze)?.map(|maze| run.with_maze(maze));
            entries.extend(run.map(|run| Entry { run, stamp, was_given_up }));
        }
        Ok(History(entries))
    }

    /// Puts a run on top. After an undo it goes to the bottom, so that undoing again goes farther
    /// back. An untouched one is dropped if it was only passed on the way to another.
    fn keep(&mut self, run: SavedRun<M>, reason: ChangeReason) {
        self.forget_earlier_states(&run);
        // A won run is in the records, so only its maze is worth coming back to.
        let run = if run.is_won { run.untouched() } else { run };
        // Another copy of the game may have taken it farther.
        let is_overtaken = |entry: &Entry<M>| !entry.was_given_up && entry.run.continues(&run);
        let has_farther = self.0.iter().filter(|entry| entry.run.is_started()).any(is_overtaken);
        match run.is_started() {
            true if has_farther => return,
            // A level's fresh start must not hide its run.
            false if has_farther && run.mode != Mode::Free => return,
            false if reason != ChangeReason::Other => return,
            _ => {}
        }
        self.0.retain(|entry| entry.run != run);
        let stamp = self.0.iter().map(|entry| entry.stamp.saturating_add(1)).max().unwrap_or(0);
        let entry = Entry { run, stamp, was_given_up: reason == ChangeReason::Retry };
        self.make_room_for(&entry);
        let place = if reason == ChangeReason::Undo { 0 } else { self.0.len() };
        self.0.insert(place, entry);
    }

    /// Only its own kind makes way, so no number of reseeds or retries pushes a real run out.
    fn make_room_for(&mut self, new: &Entry<M>) {
        let kind = |Entry { run, was_given_up, .. }: &Entry<M>| {
            (discriminant(&run.mode), run.is_started(), *was_given_up)
        };
        // There are more journey levels than places, and each keeps its run.
        let is_levels_run = |Entry { run, .. }: &Entry<M>| {
            matches!(run.mode, Mode::Journey(_))
                && run.is_started()
                && self.left_off(|mode| mode == run.mode) == Some(run)
        };
        let alike = self.0.iter().enumerate();
        let alike = alike.filter(|(_, entry)| kind(entry) == kind(new) && !is_levels_run(entry));
        let most = if new.run.is_started() { MOST_STARTED } else { MOST_UNTOUCHED };
        let oldest = alike.clone().min_by_key(|(_, entry)| entry.stamp);
        if let Some((oldest, _)) = oldest.filter(|_| alike.count() >= most) {
            self.0.remove(oldest);
        }
    }
}
