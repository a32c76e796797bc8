//! The progress file: all of a player's progress in one file, to take to another device. Loading
//! one only adds to what is there.

use std::{
    convert::Infallible,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Document, MazeOnDisk,
    catch_up::{catch_up, catch_up_if_due},
    document::{Unreadable, encode, parse},
    pictures::PicturesKeeper,
};
use crate::{
    game::{
        editor::{Editor, Library, LibraryChange, NamedMaze},
        level::{ChangeReason, Original, OriginalChange},
        progress::{
            CurrentRun, History, HistoryChange, HistoryKeeper, RecordChange, Records,
            RecordsKeeper, RunsArrived,
        },
        schedule::AddRequest,
        text::{Cause, CauseEnded, Explain, Notice, Phrase, Text, phrase, say},
    },
    platform::{NextFrame, open_file, save_file},
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<TransferRequest>();
    // This runs before `Update`, since it reads and changes a little of everything.
    app.add_systems(
        PreUpdate,
        (catch_up.run_if(on_message::<TransferRequest>), handle_requests)
            .chain()
            .after(catch_up_if_due),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum TransferRequest {
    Save(PathBuf),
    Load(PathBuf),
}

#[derive(Serialize, Deserialize)]
pub(super) struct ProgressFile {
    records: Records,
    runs: History<MazeOnDisk>,
    mazes: Vec<NamedMaze>,
    /// The pictures of the traced mazes among the runs and drawings, which are hard to play without
    /// them.
    #[serde(default)]
    pictures: Vec<Original>,
}

impl Document for ProgressFile {
    fn upgrade(&mut self, version: u64) {
        self.records.upgrade(version);
    }
}

/// Everything that a progress file is gathered from, or added to.
#[derive(SystemParam)]
struct Progress<'w, 's> {
    commands: Commands<'w, 's>,
    records: RecordsKeeper<'w>,
    history: HistoryKeeper<'w>,
    pictures: PicturesKeeper<'w>,
    library: ResMut<'w, Library>,
    library_changes: MessageWriter<'w, LibraryChange>,
    editor: Res<'w, Editor>,
    text: Res<'w, Text>,
    current: CurrentRun<'w, 's>,
}

fn handle_requests(
    mut requests: MessageReader<TransferRequest>,
    mut progress: Progress,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    for request in requests.read() {
        let outcome = match request {
            TransferRequest::Save(path) => write(path, &progress.gather()),
            TransferRequest::Load(path) => read(path).map(|file| progress.add(file)),
        };
        progress.commands.trigger(CauseEnded(Cause::Transfer));
        notices.write(match outcome {
            Ok(words) => Notice::Passing(words),
            Err(words) => Notice::Problem(Cause::Transfer, words),
        });
        next_frame.at_once();
    }
}

/// Writes a progress file, and returns what to tell the player.
fn write(path: &Path, progress: &ProgressFile) -> Result<Phrase, Phrase> {
    match encode(progress).map_err(Into::into).and_then(|file| save_file(path, &file)) {
        Ok(()) => Ok(phrase!("exported", count = 1, path = path.display())),
        Err(cause) => Err(phrase!("export-file-failed", path = path.display(), cause = cause)),
    }
}

fn read(path: &Path) -> Result<ProgressFile, Phrase> {
    let file = open_file(path).map_err(|error| error.explain())?;
    // A text editor may have given the file a byte-order mark, or another encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(&file);
    parse(text.as_bytes()).map_err(|unreadable| match unreadable {
        Unreadable::Newer => phrase!("progress-newer"),
        Unreadable::Damaged => phrase!("progress-unreadable"),
    })
}

impl Progress<'_, '_> {
    fn gather(&self) -> ProgressFile {
        let mut runs = self.history.get().clone();
        if let Some(current) = self.current.saved() {
            runs.apply(HistoryChange::Keep(current, ChangeReason::Other));
        }
        let mut mazes: Vec<_> = self.library.mazes().cloned().collect();
        mazes.reverse();
        if self.library.would_lose(self.editor.drawing()) {
            mazes.push(NamedMaze::of(self.editor.drawing(), &say!(self.text, "my-maze")));
        }
        let is_needed = |picture: &&Original| {
            picture.is_needed_by(runs.mazes(), mazes.iter().map(|maze| &maze.draft))
        };
        let pictures = self.pictures.list().iter().filter(is_needed).cloned().collect();
        let Ok(runs) =
            runs.convert(|maze| Ok::<_, Infallible>(Some(MazeOnDisk::Inside(maze.clone()))));
        ProgressFile { records: self.records.get().clone(), runs, mazes, pictures }
    }

    /// Merges a progress file into the game, and returns what to tell the player.
    fn add(&mut self, ProgressFile { records, runs, mazes, pictures }: ProgressFile) -> Phrase {
        let loaded = phrase!("progress-loaded", wins = records.totals.wins, mazes = mazes.len());
        self.records.change(RecordChange::Loaded(records));

        let Ok(mut runs) = runs.convert(|maze| match maze {
            MazeOnDisk::Inside(maze) => Ok::<_, Infallible>(Some(maze.clone())),
            MazeOnDisk::File(_) => Ok(None),
        });
        if let Some(current) = self.current.saved() {
            runs.forget_earlier_states(&current);
        }
        self.commands.trigger(RunsArrived(runs.runs_new_to(self.history.get())));
        self.history.change(HistoryChange::Add(runs));

        for maze in mazes {
            if self.library.mazes().all(|kept| kept.draft != maze.draft) {
                let change = LibraryChange::Keep(maze);
                self.library.apply(change.clone());
                self.library_changes.write(change);
            }
        }
        for picture in pictures {
            if !self.pictures.list().contains(&picture) {
                self.pictures.change(OriginalChange::Add(picture));
            }
        }
        loaded
    }
}
