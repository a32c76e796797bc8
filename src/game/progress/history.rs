//! The history: runs (a player's moves in one maze) that were left for another maze, kept so that
//! the player can go back to them.
//!
//! Another copy of the game, such as a second window or tab, may share the same saved history.

use std::mem::discriminant;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::SavedRun;
use crate::game::level::{ChangeReason, Mode, StoredMaze};

// How many runs of each kind are kept for each mode. Each kind makes room only for its own, so no
// number of reseeds or retries pushes an unfinished run out.
const MOST_STARTED: usize = 100;
const MOST_GIVEN_UP: usize = 30;
const MOST_UNTOUCHED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry<M> {
    #[serde(flatten)]
    run: SavedRun<M>,
    /// A number that rises with each new entry. The lowest is dropped when the history is full.
    #[serde(default)]
    stamp: u64,
    #[serde(default)]
    was_given_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The run has moves, and was left unfinished.
    Started,
    /// The run was ended by a retry.
    GivenUp,
    /// The run has no moves, so only its maze is kept.
    Untouched,
}

impl<M: PartialEq> Entry<M> {
    fn kind(&self) -> Kind {
        match (self.was_given_up, self.run.is_started()) {
            (true, _) => Kind::GivenUp,
            (false, true) => Kind::Started,
            (false, false) => Kind::Untouched,
        }
    }
}

/// The runs that were left. Going back takes the last one. `M` is the form of each run's maze.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<M: Send + Sync + 'static = StoredMaze>(Vec<Entry<M>>);

/// A change to the history. Saves apply changes to the file rather than overwrite it, so two
/// running copies of the game keep each other's work.
#[derive(Message, Clone, Debug)]
pub enum HistoryChange<M: Send + Sync + 'static = StoredMaze> {
    /// Keeps a run that was left, for this reason.
    Keep(SavedRun<M>, ChangeReason),
    /// Removes a run that was taken up again.
    Forget(SavedRun<M>),
    /// A new run has begun in this mode, so the oldest must go. Nothing else drops a started run.
    MakeRoom(Mode),
    /// Adds the runs of a progress file, which brings a player's progress from another device.
    Add(History<M>),
}

/// Changes the history, and sends each change as a message so that it is saved.
#[derive(SystemParam)]
pub struct HistoryKeeper<'w> {
    history: ResMut<'w, History>,
    changes: MessageWriter<'w, HistoryChange>,
}

impl HistoryKeeper<'_> {
    pub fn get(&self) -> &History {
        &self.history
    }

    pub fn change(&mut self, change: HistoryChange) {
        self.history.apply(change.clone());
        self.changes.write(change);
    }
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

    /// The runs that were begun, and neither won nor given up.
    fn unfinished_runs(&self) -> impl Iterator<Item = &SavedRun<M>> {
        self.0.iter().filter(|entry| entry.kind() == Kind::Started).map(|entry| &entry.run)
    }

    /// The unfinished runs that `other` does not have, in this state or a later one.
    pub fn runs_new_to(&self, other: &Self) -> Vec<SavedRun<M>>
    where
        M: Clone,
    {
        let is_new = |run: &&SavedRun<M>| !other.runs().any(|known| known.continues(run));
        self.unfinished_runs().filter(is_new).cloned().collect()
    }

    pub fn mazes(&self) -> impl Iterator<Item = &M> {
        self.runs().map(|run| &run.maze)
    }

    /// The latest run that was left, and not given up, in a mode that `is_wanted`.
    pub fn left_off(&self, is_wanted: impl Fn(Mode) -> bool) -> Option<&SavedRun<M>> {
        self.run_left(|run| is_wanted(run.mode))
    }

    /// The latest run that was left, and not given up, among those that `is_wanted`.
    pub fn run_left(&self, is_wanted: impl Fn(&SavedRun<M>) -> bool) -> Option<&SavedRun<M>> {
        let entries = self.0.iter().filter(|entry| !entry.was_given_up && is_wanted(&entry.run));
        entries.max_by_key(|entry| entry.stamp).map(|entry| &entry.run)
    }

    /// The latest known state of `run`: itself, unless another copy of the game has taken it
    /// farther.
    pub fn latest_state<'a>(&'a self, run: &'a SavedRun<M>) -> &'a SavedRun<M> {
        let later = self.unfinished_runs().find(|later| run.is_started() && later.continues(run));
        later.unwrap_or(run)
    }

    pub fn is_full(&self, mode: Mode) -> bool {
        self.droppable(mode, Kind::Started).count() >= MOST_STARTED
    }

    pub fn apply(&mut self, change: HistoryChange<M>) {
        match change {
            HistoryChange::Keep(run, reason) => self.keep(run, reason),
            HistoryChange::Forget(run) => self.0.retain(|entry| entry.run != run),
            HistoryChange::MakeRoom(mode) => self.make_room(mode, Kind::Started),
            HistoryChange::Add(other) => self.add(other),
        }
    }

    /// Drops earlier states of this run, which another copy of the game kept while it was being
    /// played.
    pub fn forget_earlier_states(&mut self, run: &SavedRun<M>) {
        self.0.retain(|entry| entry.kind() != Kind::Started || !run.continues(&entry.run));
    }

    /// Adds a run unless it is won, without dropping any other to make room.
    pub fn hold(&mut self, run: SavedRun<M>) {
        if !run.is_won {
            self.0.push(Entry { run, stamp: 0, was_given_up: false });
        }
    }

    /// This history with each maze in another form. A run is left out where `convert` gives `None`.
    pub fn convert<N: Send + Sync, E>(
        self,
        mut convert: impl FnMut(&M) -> Result<Option<N>, E>,
    ) -> Result<History<N>, E> {
        let mut entries = Vec::new();
        for Entry { run, stamp, was_given_up } in self.0 {
            if let Some(maze) = convert(&run.maze)? {
                entries.push(Entry { run: run.with_maze(maze), stamp, was_given_up });
            }
        }
        Ok(History(entries))
    }

    /// Puts a run on top. One that was left by going back goes to the bottom, so that going back
    /// again goes farther. An untouched one is dropped if it was only passed on the way to another.
    fn keep(&mut self, run: SavedRun<M>, reason: ChangeReason) {
        self.forget_earlier_states(&run);
        // A won run is in the records, so only its maze is worth coming back to.
        let run = if run.is_won { run.untouched() } else { run };
        let has_later_state = self.unfinished_runs().any(|later| later.continues(&run));
        let is_needless = match run.is_started() {
            true => has_later_state,
            // A fresh start of a journey level or a daily must not hide its unfinished run.
            false if has_later_state && run.mode != Mode::Free => true,
            false => !matches!(reason, ChangeReason::Other | ChangeReason::Forward),
        };
        if is_needless {
            return;
        }
        self.0.retain(|entry| !entry.run.is_level_with(&run));
        let stamp = self.0.iter().map(|entry| entry.stamp.saturating_add(1)).max().unwrap_or(0);
        let entry = Entry { run, stamp, was_given_up: reason == ChangeReason::Retry };
        if entry.kind() != Kind::Started {
            self.make_room(entry.run.mode, entry.kind());
        }
        let place = if reason == ChangeReason::Back { 0 } else { self.0.len() };
        self.0.insert(place, entry);
    }

    /// Merges in another history, and drops nothing to make room. Its runs go under these, so each
    /// mode still goes on where it was left here, unless `other` has a later state of that same
    /// run.
    fn add(&mut self, mut other: Self) {
        other.0.sort_by_key(|entry| entry.stamp);
        let mut added = Vec::new();
        for theirs in other.0.into_iter().filter(|entry| !entry.run.is_won) {
            let is_overtaken = |ours: &&mut Entry<M>| {
                !ours.was_given_up && !theirs.was_given_up && theirs.run.continues(&ours.run)
            };
            if self.0.iter().any(|ours| ours.run.continues(&theirs.run)) {
                continue;
            } else if let Some(ours) = self.0.iter_mut().find(is_overtaken) {
                ours.run = theirs.run;
            } else {
                added.push(Entry { stamp: added.len() as u64, ..theirs });
            }
        }
        for ours in &mut self.0 {
            ours.stamp = ours.stamp.saturating_add(added.len() as u64);
        }
        self.0.splice(..0, added);
    }

    /// Drops the oldest entry of this kind, if there is no room for another.
    fn make_room(&mut self, mode: Mode, kind: Kind) {
        let most = match kind {
            Kind::Started => MOST_STARTED,
            Kind::GivenUp => MOST_GIVEN_UP,
            Kind::Untouched => MOST_UNTOUCHED,
        };
        let places: Vec<_> = self.droppable(mode, kind).collect();
        if places.len() >= most
            && let Some(oldest) = places.into_iter().min_by_key(|&place| self.0[place].stamp)
        {
            self.0.remove(oldest);
        }
    }

    /// The indices of the entries of this mode and kind that may be dropped. Each journey level's
    /// latest run is always kept.
    fn droppable(&self, mode: Mode, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&place| {
            let entry = &self.0[place];
            let is_levels_run = || {
                matches!(entry.run.mode, Mode::Journey(_))
                    && entry.run.is_started()
                    && self.left_off(|mode| mode == entry.run.mode) == Some(&entry.run)
            };
            discriminant(&entry.run.mode) == discriminant(&mode)
                && entry.kind() == kind
                && !is_levels_run()
        })
    }
}
