//! Writing saves in the background, so that a slow disk never stalls a frame.

use std::{
    io::Write,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, channel},
    },
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{
    changes::{Changes, OptionsChange},
    files::{Contents, SaveFiles, Written},
};
use crate::{
    game::{
        editor::OpenDrawing,
        options::Options,
        text::{Cause, Language, Notice, Phrase, Text, phrase, say},
    },
    platform::Worker,
};

/// Collects changes and passes them to a background worker. It holds each from the frame in which
/// it is made, and saves them all when it is dropped, since some ways to end, such as Cmd+Q and a
/// lost graphics device, run no further frame.
#[derive(Resource)]
pub struct SaveWriter {
    /// The changes that have not yet been sent to the worker.
    pub(super) unsent: Changes,
    /// The options as they were when they were last read, or a change to them was noted.
    pub(super) known_options: Options,
    /// The language of the message that is printed if the last save fails on exit.
    pub(super) language: Language,
    /// Whether a save has found that another copy of the game has used the files.
    pub(super) is_behind: bool,
    files: Arc<Mutex<SaveFiles>>,
    worker: Worker<Changes>,
    reports: SyncCell<Receiver<Report>>,
    /// How many sets of changes are with the worker.
    in_hand: usize,
    /// Why the last try failed, if it did.
    failure: Option<Phrase>,
    problems: Vec<Notice>,
}

/// The worker's report on one try at writing.
struct Report {
    /// How many sets of changes it took.
    count: usize,
    /// What to tell the player of damaged files that were set aside.
    set_aside: Vec<Phrase>,
    written: Written,
}

impl SaveWriter {
    pub(super) fn start(files: SaveFiles, known_options: Options) -> Self {
        let (outbox, reports) = channel();
        let files = Arc::new(Mutex::new(files));
        let shared = files.clone();
        let worker = Worker::start(move |changes: Vec<Changes>| {
            let (count, mut set_aside) = (changes.len(), Vec::new());
            let mut files = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let written = files.write(changes, &mut |problem| set_aside.push(problem));
            _ = outbox.send(Report { count, set_aside, written });
        });
        Self {
            unsent: Changes::default(),
            known_options,
            language: Language::English,
            is_behind: false,
            files,
            worker,
            reports: SyncCell::new(reports),
            in_hand: 0,
            failure: None,
            problems: Vec::new(),
        }
    }

    /// Writes everything now, and then reads the files again. `draft` is the drawing in the editor.
    pub(super) fn write_and_read(&mut self, draft: &OpenDrawing, is_editing: bool) -> Contents {
        _ = self.flush();
        self.is_behind = false;
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        // Only damage is news here. A file that cannot be read was reported at startup, or will be
        // when it is written.
        files.read(draft, is_editing, &mut |problem| {
            if problem.key == "save-damaged" {
                self.problems.push(Notice::Problem(Cause::Unreadable, problem));
            }
        })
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

    /// Saves whichever of the options have changed.
    pub fn note_options(&mut self, options: &Options) {
        if *options != self.known_options {
            let before = std::mem::replace(&mut self.known_options, options.clone());
            self.unsent.add_options(OptionsChange { before, after: options.clone() });
        }
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// Hands the unsent changes to the worker.
    pub(super) fn send(&mut self) {
        self.worker.send(std::mem::take(&mut self.unsent));
        self.in_hand += 1;
    }

    pub(super) fn is_busy(&self) -> bool {
        self.in_hand > 0
    }

    /// What there is to tell the player since the last call.
    pub(super) fn take_problems(&mut self) -> Vec<Notice> {
        self.read_reports();
        std::mem::take(&mut self.problems)
    }

    fn read_reports(&mut self) {
        for Report { count, set_aside, written } in self.reports.get().try_iter() {
            self.in_hand -= count;
            self.is_behind |= written.is_behind;
            for problem in set_aside {
                self.problems.push(Notice::Problem(Cause::Unreadable, problem));
            }
            // A failure is reported once, and again only after saving has worked in between.
            let was_failing = std::mem::replace(&mut self.failure, written.result.err()).is_some();
            if let Some(failure) = self.failure.clone().filter(|_| !was_failing) {
                let words = [failure, phrase!("play-on")];
                self.problems.extend(words.map(|words| Notice::Problem(Cause::Saving, words)));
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
