//! Runs that were left for another maze, kept so that the player can go back to them.

use std::mem::discriminant;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::SavedRun;
use crate::game::level::{ChangeReason, Mode, StoredMaze};

// For each mode. Each kind makes room only for its own, so no number of reseeds or retries pushes
// a real run out.
const MOST_STARTED: usize = 100;
const MOST_GIVEN_UP: usize = 30;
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

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Started,
    GivenUp,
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

/// Going back takes from the end.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<M: Send + Sync + 'static = StoredMaze>(Vec<Entry<M>>);

/// Changes, and not the history, go to disk, so two copies of the game add up.
#[derive(Message, Clone, Debug)]
pub enum HistoryChange<M: Send + Sync + 'static = StoredMaze> {
    /// A run was left.
    Keep(SavedRun<M>, ChangeReason),
    /// A run was taken up again.
    Forget(SavedRun<M>),
    /// A new run has begun in this mode, so the oldest must go. Nothing else drops a started run.
    MakeRoom(Mode),
    /// The runs of a progress file.
    Add(History<M>),
}

/// Changes the history, and says so for the saves.
#[derive(SystemParam)]
pub struct HistoryEditor<'w> {
    history: ResMut<'w, History>,
    changes: MessageWriter<'w, HistoryChange>,
}

impl HistoryEditor<'_> {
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

    /// Those that were begun, and neither won nor given up.
    fn unfinished_runs(&self) -> impl Iterator<Item = &SavedRun<M>> {
        self.0.iter().filter(|entry| entry.kind() == Kind::Started).map(|entry| &entry.run)
    }

    /// Those of them that `other` does not have.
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

    /// The run that was last left off, and not given up, in such a mode.
    pub fn left_off(&self, is_wanted: impl Fn(Mode) -> bool) -> Option<&SavedRun<M>> {
        self.run_left(|run| is_wanted(run.mode))
    }

    /// The same among any runs.
    pub fn run_left(&self, is_wanted: impl Fn(&SavedRun<M>) -> bool) -> Option<&SavedRun<M>> {
        let entries = self.0.iter().filter(|entry| !entry.was_given_up && is_wanted(&entry.run));
        entries.max_by_key(|entry| entry.stamp).map(|entry| &entry.run)
    }

    /// `run` itself, unless another copy of the game has taken it farther.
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

    /// Drops what another copy of the game kept of this run while it was being played.
    pub fn forget_earlier_states(&mut self, run: &SavedRun<M>) {
        self.0.retain(|entry| entry.kind() != Kind::Started || !run.continues(&entry.run));
    }

    /// Adds a run, with nothing making way for it.
    pub fn hold(&mut self, run: SavedRun<M>) {
        if !run.is_won {
            self.0.push(Entry { run, stamp: 0, was_given_up: false });
        }
    }

    /// The same with each maze in another form. A run is left out where `convert` gives `None`.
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
            // A level's fresh start must not hide its run.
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

    /// Nothing makes way for the other's runs. They go under these, so each mode still goes on
    /// where it was left here, unless the other has a later state of that same run.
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

    /// The places of the entries of this kind. Each journey level's latest run is always kept.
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
