//! The thread that writes saves, so that a slow disk never stalls a frame.

use std::sync::mpsc::{Receiver, Sender, channel};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{Document, SavedRun, Store};
use crate::game::{
    history::History,
    options::Options,
    phrase::Phrase,
    records::{Deed, Records},
};

/// What to write.
#[derive(Default)]
pub(super) struct Changes {
    pub run: Option<SavedRun>,
    pub history: Option<History>,
    pub options: Option<Options>,
    pub deeds: Vec<Deed>,
}

enum Errand {
    Write(Box<Changes>),
    /// Dropping the sender says that all earlier errands are done.
    Signal(Sender<()>),
}

#[derive(Resource)]
pub(super) struct Scribe {
    errands: Sender<Errand>,
    problems: SyncCell<Receiver<Phrase>>,
}

impl Scribe {
    pub fn start(store: Store) -> Self {
        let (errands, inbox) = channel();
        let (outbox, problems) = channel();
        std::thread::spawn(move || work(&store, &inbox, &outbox));
        Self { errands, problems: SyncCell::new(problems) }
    }

    pub fn write(&self, changes: Changes) {
        _ = self.errands.send(Errand::Write(changes.into()));
    }

    pub fn wait(&mut self) {
        let (signal, done) = channel();
        _ = self.errands.send(Errand::Signal(signal));
        _ = done.recv();
    }

    pub fn problems(&mut self) -> impl Iterator<Item = Phrase> {
        self.problems.get().try_iter()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.wait();
    }
}

fn work(store: &Store, inbox: &Receiver<Errand>, outbox: &Sender<Phrase>) {
    // Whatever cannot be written waits here, and goes out with the next save.
    let mut unwritten = Changes::default();
    let mut last_failure = None;
    while let Ok(first) = inbox.recv() {
        let mut signals = Vec::new();
        for errand in std::iter::once(first).chain(inbox.try_iter()) {
            match errand {
                Errand::Write(changes) => unwritten.absorb(*changes),
                Errand::Signal(signal) => signals.push(signal),
            }
        }
        let failure = unwritten.write(store, &mut |problem| _ = outbox.send(problem));
        // Said once, and again only after saving has worked in between.
        if let Some(failure) = failure.clone().filter(|_| last_failure.is_none()) {
            _ = outbox.send(failure);
        }
        last_failure = failure;
    }
}

impl Changes {
    fn absorb(&mut self, newer: Self) {
        self.run = newer.run.or(self.run.take());
        self.history = newer.history.or(self.history.take());
        self.options = newer.options.or(self.options.take());
        self.deeds.extend(newer.deeds);
    }

    /// Writes and forgets what it can, and returns the first failure.
    fn write(&mut self, store: &Store, tell: &mut impl FnMut(Phrase)) -> Option<Phrase> {
        let add_deeds = |records: Option<Records>| {
            let mut records = records.unwrap_or_default();
            self.deeds.iter().for_each(|deed| records.note(deed));
            records
        };
        let records = if self.deeds.is_empty() { Ok(()) } else { store.update(tell, add_deeds) };
        let records = records.inspect(|()| self.deeds.clear());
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
