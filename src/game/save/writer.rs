//! Writing saves in the background, so that a slow disk never stalls a frame.

use std::{
    io::Write,
    sync::mpsc::{Receiver, channel},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{Store, changes::Changes, drafts::DraftFiles, runs::RunFiles};
use crate::{
    game::{
        options::Options,
        text::{Language, Phrase, Text, phrase, say},
    },
    platform::Worker,
};

/// Holds every change from the frame in which it is made, and saves them when it is dropped. Some
/// ways to end, such as Cmd+Q and a lost graphics device, run no further frame.
#[derive(Resource)]
pub struct SaveWriter {
    pub(super) unsent: Changes,
    /// For its last words.
    pub(super) language: Language,
    worker: Worker<Changes>,
    reports: SyncCell<Receiver<Report>>,
    /// How many sets of changes are with the worker.
    in_hand: usize,
    /// Why the last try failed, if it did.
    failure: Option<Phrase>,
    problems: Vec<Phrase>,
}

/// How one try went.
struct Report {
    /// How many sets of changes it took.
    count: usize,
    set_aside: Vec<Phrase>,
    result: Result<(), Phrase>,
}

impl SaveWriter {
    pub(super) fn start(store: Store, mut runs: RunFiles, mut drafts: DraftFiles) -> Self {
        let (outbox, reports) = channel();
        // Whatever cannot be written waits here, and goes out with the next save.
        let mut unwritten = Changes::default();
        let worker = Worker::start(move |changes: Vec<Changes>| {
            let (count, mut set_aside) = (changes.len(), Vec::new());
            changes.into_iter().for_each(|changes| unwritten.absorb(changes));
            let result = match unwritten.is_empty() {
                true => Ok(()),
                false => (store.open(&mut |problem| set_aside.push(problem)))
                    .and_then(|mut store| unwritten.write(&mut store, &mut runs, &mut drafts)),
            };
            _ = outbox.send(Report { count, set_aside, result });
        });
        Self {
            unsent: Changes::default(),
            language: Language::English,
            worker,
            reports: SyncCell::new(reports),
            in_hand: 0,
            failure: None,
            problems: Vec::new(),
        }
    }

    /// Writes everything now, and says whether that worked.
    pub fn flush(&mut self) -> Result<(), Phrase> {
        self.send();
        self.wait();
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Returns when everything sent so far has been tried.
    pub fn wait(&mut self) {
        self.worker.wait();
        self.read_reports();
    }

    /// For a change made at startup, which would pass for what was loaded.
    pub fn note_options(&mut self, options: &Options) {
        self.unsent.options = Some(options.clone());
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn send(&mut self) {
        self.worker.send(std::mem::take(&mut self.unsent));
        self.in_hand += 1;
    }

    pub(super) fn is_busy(&self) -> bool {
        self.in_hand > 0
    }

    /// What there is to tell the player since the last call.
    pub(super) fn take_problems(&mut self) -> Vec<Phrase> {
        self.read_reports();
        std::mem::take(&mut self.problems)
    }

    fn read_reports(&mut self) {
        for Report { count, set_aside, result } in self.reports.get().try_iter() {
            self.in_hand -= count;
            self.problems.extend(set_aside);
            // Said once, and again only after saving has worked in between.
            let was_failing = std::mem::replace(&mut self.failure, result.err()).is_some();
            if let Some(failure) = self.failure.clone().filter(|_| !was_failing) {
                self.problems.extend([failure, phrase!("play-on")]);
            }
        }
    }
}

impl Drop for SaveWriter {
    fn drop(&mut self) {
        if let Err(failure) = self.flush() {
            let text = Text::new(self.language);
            let words = format!("{} {}", say!(text, "quit-unsaved"), text.say(&failure));
            _ = writeln!(std::io::stderr(), "{}", crate::printable::printable(&words));
        }
    }
}
