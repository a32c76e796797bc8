//! Writing saves in the background, so that a slow disk never stalls a frame.

use std::sync::mpsc::{Receiver, channel};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{Document, Store};
use crate::{
    game::{
        options::Options,
        progress::{History, RecordChange, Records, SavedRun},
        text::Phrase,
    },
    platform::Worker,
};

/// What to write.
#[derive(Default)]
pub(super) struct Changes {
    pub run: Option<SavedRun>,
    pub history: Option<History>,
    pub options: Option<Options>,
    pub records: Vec<RecordChange>,
}

#[derive(Resource)]
pub struct SaveWriter {
    worker: Worker<Changes>,
    problems: SyncCell<Receiver<Phrase>>,
}

impl SaveWriter {
    pub(super) fn start(store: Store) -> Self {
        let (outbox, problems) = channel();
        // Whatever cannot be written waits here, and goes out with the next save.
        let mut unwritten = Changes::default();
        let mut is_failing = false;
        let worker = Worker::start(move |changes| {
            changes.into_iter().for_each(|changes| unwritten.absorb(changes));
            let mut tell = |problem| _ = outbox.send(problem);
            let failure = unwritten.write(&store, &mut tell);
            // Said once, and again only after saving has worked in between.
            let was_failing = std::mem::replace(&mut is_failing, failure.is_some());
            failure.into_iter().filter(|_| !was_failing).for_each(tell);
        });
        Self { worker, problems: SyncCell::new(problems) }
    }

    pub(super) fn write(&self, changes: Changes) {
        self.worker.send(changes);
    }

    /// Returns when everything handed over so far has been tried.
    pub fn wait(&self) {
        self.worker.wait();
    }

    pub(super) fn problems(&mut self) -> impl Iterator<Item = Phrase> {
        self.problems.get().try_iter()
    }
}

impl Changes {
    fn absorb(&mut self, newer: Self) {
        self.run = newer.run.or(self.run.take());
        self.history = newer.history.or(self.history.take());
        self.options = newer.options.or(self.options.take());
        self.records.extend(newer.records);
    }

    /// Writes and forgets what it can, and returns the first failure.
    fn write(&mut self, store: &Store, tell: &mut impl FnMut(Phrase)) -> Option<Phrase> {
        let add_changes = |records: Option<Records>| {
            let mut records = records.unwrap_or_default();
            self.records.iter().for_each(|change| records.note(change));
            records
        };
        let records =
            if self.records.is_empty() { Ok(()) } else { store.update(tell, add_changes) };
        let records = records.inspect(|()| self.records.clear());
        let results =
            [records, self.write_runs(store, tell), replace(store, &mut self.options, tell)];
        results.into_iter().find_map(Result::err)
    }

    /// Runs move both ways between the two files, and must be in one of them at every moment. So the
    /// history first holds them all, and lets go of the current one only when that is on disk.
    fn write_runs(&mut self, store: &Store, tell: &mut impl FnMut(Phrase)) -> Result<(), Phrase> {
        let mut everything = self.history.clone().filter(|_| self.run.is_some());
        if let Some((everything, run)) = everything.as_mut().zip(self.run.clone()) {
            everything.hold(run);
        }
        replace(store, &mut everything, tell)?;
        replace(store, &mut self.run, tell)?;
        replace(store, &mut self.history, tell)
    }
}

fn replace<T: Document + Clone>(
    store: &Store,
    slot: &mut Option<T>,
    tell: &mut impl FnMut(Phrase),
) -> Result<(), Phrase> {
    if let Some(document) = slot {
        store.update(tell, |_| document.clone())?;
    }
    *slot = None;
    Ok(())
}
