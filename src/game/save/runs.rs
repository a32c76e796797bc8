//! Writing the current run and the history. Runs move both ways between the two files, and must be
//! in one of them at every moment, also while two copies of the game take turns.

use super::{HISTORY_FILE, MazeOnDisk, OpenStore, RUN_FILE, maze_files::MazeFiles};
use crate::game::{
    level::ChangeReason,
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
    pub fn load(&mut self, store: &mut OpenStore) -> (Option<SavedRun>, History) {
        let history = store.load::<History<_>>(HISTORY_FILE).unwrap_or_default();
        let Ok(history) =
            history.convert(|maze| Ok::<_, std::convert::Infallible>(self.mazes.get(store, maze)));
        self.own = store.load(RUN_FILE);
        let run = self.own.clone().and_then(|run| {
            let maze = self.mazes.get(store, &run.maze)?;
            Some(run.with_maze(maze))
        });
        (run, history)
    }

    pub fn write(
        &mut self,
        store: &mut OpenStore,
        run: &SavedRun,
        changes: &[HistoryChange],
    ) -> Result<(), Phrase> {
        let run = self.put(store, run)?;
        let replaced = store.read::<RunOnDisk>(RUN_FILE);
        let last = replaced.as_ref().ok().cloned().flatten();
        if changes.is_empty() && last == self.own && replaced.is_ok() {
            return self.write_run(store, run);
        }

        let mut history = self.read_history(store)?;
        let mut mazes: Vec<_> =
            history.mazes().chain(last.iter().map(|last| &last.maze)).cloned().collect();
        let is_another_copys = |last: &RunOnDisk| Some(last) != self.own.as_ref() && !last.is_won;
        if let Some(other) = last.filter(is_another_copys).filter(RunOnDisk::is_started) {
            history.apply(HistoryChange::Keep(other, ChangeReason::Other));
        }
        for change in changes {
            history.apply(self.put_change(store, change, &mut mazes)?);
        }
        history.forget_earlier_states(&run);

        // The history first holds them all, and lets go of the current one when that is on disk.
        let mut everything = history.clone();
        everything.hold(run.clone());
        store.write(HISTORY_FILE, &everything)?;
        replaced.and_then(|_| self.write_run(store, run.clone()))?;
        store.write(HISTORY_FILE, &history)?;
        let in_use: Vec<_> = history.mazes().chain([&run.maze]).collect();
        self.mazes.remove_unused(store, &mazes, &in_use);
        Ok(())
    }

    fn write_run(&mut self, store: &OpenStore, run: RunOnDisk) -> Result<(), Phrase> {
        store.write(RUN_FILE, &run)?;
        self.own = Some(run);
        Ok(())
    }

    /// Version 1 kept large mazes inside too. They move out here.
    fn read_history(&mut self, store: &mut OpenStore) -> Result<History<MazeOnDisk>, Phrase> {
        let history = store.read::<History<_>>(HISTORY_FILE)?.unwrap_or_default();
        history.convert(|maze| match maze {
            MazeOnDisk::Inside(maze) => self.mazes.put(store, maze).map(Some),
            MazeOnDisk::File(_) => Ok(Some(maze.clone())),
        })
    }

    fn put(&mut self, store: &OpenStore, run: &SavedRun) -> Result<RunOnDisk, Phrase> {
        Ok(run.clone().without_picture().with_maze(self.mazes.put(store, &run.maze)?))
    }

    /// Adds its maze to `mazes`.
    fn put_change(
        &mut self,
        store: &OpenStore,
        change: &HistoryChange,
        mazes: &mut Vec<MazeOnDisk>,
    ) -> Result<HistoryChange<MazeOnDisk>, Phrase> {
        let mut put = |maze| self.mazes.put(store, maze).inspect(|maze| mazes.push(maze.clone()));
        Ok(match change {
            HistoryChange::Keep(run, reason) => HistoryChange::Keep(
                run.clone().without_picture().with_maze(put(&run.maze)?),
                *reason,
            ),
            HistoryChange::Forget(run) => {
                HistoryChange::Forget(run.clone().without_picture().with_maze(put(&run.maze)?))
            }
            HistoryChange::Helped { maze, is_assisted } => {
                HistoryChange::Helped { maze: put(maze)?, is_assisted: *is_assisted }
            }
        })
    }
}
