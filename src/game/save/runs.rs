//! Saving the current run (the play so far in one maze) and the history of runs that were left.
//!
//! Runs move both ways between the two files. Each must be in one of them at every moment, even
//! while two running copies of the game take turns to write.

use std::convert::Infallible;

use super::{HISTORY_FILE, MazeOnDisk, OpenStore, RUN_FILE, maze_files::MazeFiles};
use crate::game::{
    level::{ChangeReason, StoredMaze},
    progress::{History, HistoryChange, SavedRun},
    text::Phrase,
};

type RunOnDisk = SavedRun<MazeOnDisk>;

#[derive(Default)]
pub(super) struct RunFiles {
    mazes: MazeFiles,
    /// The run that this copy last read or wrote. Any other on disk is another copy's.
    own: Option<RunOnDisk>,
}

impl RunFiles {
    /// The run to go on with. After a reload it is the one that this copy had, or a later state of
    /// it.
    pub fn load_own(&mut self, store: &mut OpenStore) -> Option<SavedRun> {
        let own = store.read_own::<RunOnDisk>(RUN_FILE).filter(|own| own.maze.exists(store));
        self.own = match (own, store.load::<RunOnDisk>(RUN_FILE)) {
            (Some(own), Some(shared)) if !shared.continues(&own) => Some(own),
            (own, shared) => shared.or(own),
        };
        self.with_its_maze(store, self.own.clone()?)
    }

    /// Reads the history, and the run of another copy if that copy wrote last. The history includes
    /// that run if it is unfinished.
    pub fn read(&mut self, store: &mut OpenStore) -> (Option<History>, Option<SavedRun>) {
        // Loading this copy's own run has told the player of any trouble with that file.
        let last = store.read::<RunOnDisk>(RUN_FILE).ok().flatten();
        let other = last.filter(|last| Some(last) != self.own.as_ref());
        let other = other.and_then(|run| self.with_its_maze(store, run));
        let mut history = store.load::<History<MazeOnDisk>>(HISTORY_FILE).map(|history| {
            let Ok(history) =
                history.convert(|maze| Ok::<_, Infallible>(self.mazes.get(store, maze)));
            history
        });
        if let Some(other) = other.clone().filter(is_unfinished) {
            history.get_or_insert_default().apply(HistoryChange::Keep(other, ChangeReason::Other));
        }
        (history, other)
    }

    fn with_its_maze(&mut self, store: &mut OpenStore, run: RunOnDisk) -> Option<SavedRun> {
        let maze = self.mazes.get(store, &run.maze)?;
        Some(run.with_maze(maze))
    }

    /// Writes the run and the changes to the history, and clears both arguments if that works.
    pub fn write(
        &mut self,
        store: &mut OpenStore,
        run: &mut Option<SavedRun>,
        changes: &mut Vec<HistoryChange>,
    ) -> Result<(), Phrase> {
        let Some(current) = run else { return Ok(()) };
        let current = self.put(store, current)?;
        store.write_own(RUN_FILE, &current);
        let last = store.read::<RunOnDisk>(RUN_FILE);
        if changes.is_empty() && last.as_ref() == Ok(&self.own) {
            store.write(RUN_FILE, &current)?;
        } else {
            self.write_with_history(store, &current, last, changes)?;
        }
        (self.own, *run) = (Some(current), None);
        changes.clear();
        Ok(())
    }

    /// Writes both files, for when the history has changed or another copy has written its run.
    /// `last` is what the run's file holds, or why that must not be replaced.
    fn write_with_history(
        &mut self,
        store: &mut OpenStore,
        ours: &RunOnDisk,
        last: Result<Option<RunOnDisk>, Phrase>,
        changes: &[HistoryChange],
    ) -> Result<(), Phrase> {
        let mut history = self.read_history(store)?;
        let replaced = last.as_ref().ok().and_then(Option::as_ref);
        let mut mazes: Vec<_> =
            history.mazes().chain(replaced.map(|run| &run.maze)).cloned().collect();

        // The run's file belongs to the copy that was played last. One whose clock has only run on,
        // or that is behind in the same run, leaves it alone.
        let theirs = replaced.filter(|&run| Some(run) != self.own.as_ref());
        let is_idle =
            changes.is_empty() && self.own.as_ref().is_some_and(|own| own.is_level_with(ours));
        let (current, waiting) = match theirs {
            Some(theirs) if is_idle || theirs.is_ahead_of(ours) => (theirs, Some(ours)),
            _ => (ours, theirs),
        };
        if let Some(run) = waiting.cloned().filter(is_unfinished) {
            history.apply(HistoryChange::Keep(run, ChangeReason::Other));
        }
        for change in changes {
            history.apply(self.put_change(store, change, &mut mazes)?);
        }
        history.forget_earlier_states(current);

        // The history is first written with the current run in it, and again without once the run's
        // own file is on disk. A crash in between then loses nothing.
        let mut everything = history.clone();
        everything.hold(current.clone());
        store.write(HISTORY_FILE, &everything)?;
        last.as_ref().map_err(Phrase::clone)?;
        store.write(RUN_FILE, current)?;
        store.write(HISTORY_FILE, &history)?;
        let in_use: Vec<_> = history.mazes().chain([&current.maze, &ours.maze]).collect();
        self.mazes.remove_unused(store, &mazes, &in_use);
        Ok(())
    }

    /// Reads the history. Saves of version 1 hold large mazes inside it, and those get their own
    /// files here.
    fn read_history(&mut self, store: &mut OpenStore) -> Result<History<MazeOnDisk>, Phrase> {
        let history = store.read::<History<_>>(HISTORY_FILE)?.unwrap_or_default();
        history.convert(|maze| match maze {
            MazeOnDisk::Inside(maze) => self.mazes.put(store, maze).map(Some),
            MazeOnDisk::File(_) => Ok(Some(maze.clone())),
        })
    }

    /// Converts a run to its form on disk, writing its maze's file if it needs one.
    fn put(&mut self, store: &OpenStore, run: &SavedRun) -> Result<RunOnDisk, Phrase> {
        Ok(run.clone().without_picture().with_maze(self.mazes.put(store, &run.maze)?))
    }

    /// Converts a change to its form on disk, and adds the mazes that it mentions to `mazes`.
    fn put_change(
        &mut self,
        store: &OpenStore,
        change: &HistoryChange,
        mazes: &mut Vec<MazeOnDisk>,
    ) -> Result<HistoryChange<MazeOnDisk>, Phrase> {
        let mut put = |maze: &StoredMaze| {
            self.mazes.put(store, maze).inspect(|maze| mazes.push(maze.clone()))
        };
        Ok(match change {
            HistoryChange::Keep(run, reason) => HistoryChange::Keep(
                run.clone().without_picture().with_maze(put(&run.maze)?),
                *reason,
            ),
            HistoryChange::Forget(run) => {
                HistoryChange::Forget(run.clone().without_picture().with_maze(put(&run.maze)?))
            }
            HistoryChange::MakeRoom(mode) => HistoryChange::MakeRoom(*mode),
            HistoryChange::Add(runs) => {
                HistoryChange::Add(runs.clone().convert(|maze| put(maze).map(Some))?)
            }
        })
    }
}

fn is_unfinished<M: PartialEq>(run: &SavedRun<M>) -> bool {
    run.is_started() && !run.is_won
}
