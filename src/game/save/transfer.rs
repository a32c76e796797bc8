//! The progress file: all of a player's progress in one file, to take to another device. Loading
//! one only adds to what is there, and it joins another player's progress only when that is confirmed.

use std::{
    convert::Infallible,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Document, MazeOnDisk,
    catch_up::catch_up,
    document::{Unreadable, encode, parse},
    loading::change_player,
    pictures::PicturesKeeper,
};
use crate::{
    art::actors::MouseCoat,
    game::{
        editor::{Editor, Library, LibraryChange, NamedMaze},
        level::{ChangeReason, Original, OriginalChange},
        profiles::{Profile, ProfileId, Profiles},
        progress::{
            CurrentRun, History, HistoryChange, HistoryKeeper, RecordChange, Records,
            RecordsKeeper, RunsArrived,
        },
        schedule::AddRequest,
        text::{Cause, CauseEnded, Explain, Notice, Phrase, Text, phrase, say},
    },
    platform::{CopyRequest, NextFrame, open_file, save_file},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ForeignProgress>().add_request::<TransferRequest>();
    // This runs before `Update`, since it reads and changes a little of everything.
    app.add_systems(
        PreUpdate,
        (catch_up.run_if(on_message::<TransferRequest>), handle_requests)
            .chain()
            .after(change_player),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum TransferRequest {
    Save(PathBuf),
    Load(PathBuf),
    /// Puts the file's text on the clipboard, which is easier than a file on a phone.
    Copy,
    /// Loads text that was copied so.
    Paste(String),
    /// Answers whose progress the [`ForeignProgress`] is to join. With `None` it is dropped.
    GiveTo(Option<ProfileId>),
}

/// A progress file that may not be the current player's, while the game asks whose it is.
#[derive(Resource, Default)]
pub struct ForeignProgress {
    file: Option<ProgressFile>,
    /// The player who is to get it, once their saves have been loaded.
    receiver: Option<ProfileId>,
}

impl ForeignProgress {
    /// The name and the coat of whoever saved the file, while nobody has been chosen to get it. The name
    /// may be empty.
    pub fn owner(&self) -> Option<(&str, MouseCoat)> {
        let file = self.file.as_ref().filter(|_| self.receiver.is_none())?;
        Some((&file.player, file.coat))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct ProgressFile {
    /// The name of whoever saved it. It is empty if they had none.
    #[serde(default)]
    player: String,
    #[serde(default)]
    coat: MouseCoat,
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
    profiles: ResMut<'w, Profiles>,
    current: CurrentRun<'w, 's>,
}

fn handle_requests(
    mut requests: MessageReader<TransferRequest>,
    mut progress: Progress,
    mut foreign: ResMut<ForeignProgress>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    let mut outcomes = Vec::new();
    // If the game could not change to the receiver, the question is asked again.
    if foreign.receiver.is_some() && foreign.receiver.take() == Some(progress.profiles.current_id) {
        outcomes.extend(foreign.file.take().map(|file| Ok(progress.add(file))));
    }
    for request in requests.read() {
        match request {
            TransferRequest::Save(path) => outcomes.push(write(path, &progress.gather())),
            TransferRequest::Copy => outcomes.push(progress.copy()),
            TransferRequest::Load(path) => {
                outcomes.extend(progress.take_in(read(path), &mut foreign))
            }
            TransferRequest::Paste(text) => {
                outcomes.extend(progress.take_in(read_text(text), &mut foreign))
            }
            TransferRequest::GiveTo(None) => foreign.file = None,
            &TransferRequest::GiveTo(receiver) => {
                (foreign.receiver, progress.profiles.chosen) = (receiver, receiver)
            }
        }
        next_frame.at_once();
    }
    for outcome in outcomes {
        progress.commands.trigger(CauseEnded(Cause::Transfer));
        notices.write(match outcome {
            Ok(words) => Notice::Passing(words),
            Err(words) => Notice::Problem(Cause::Transfer, words),
        });
    }
}

/// Writes a progress file, and returns what to tell the player.
fn write(path: &Path, progress: &ProgressFile) -> Result<Phrase, Phrase> {
    match encode(progress).map_err(Into::into).and_then(|file| save_file(path, &file)) {
        Ok(()) => Ok(Phrase::saved(1, path)),
        Err(cause) => Err(phrase!("export-file-failed", path = path.display(), cause = cause)),
    }
}

fn read(path: &Path) -> Result<ProgressFile, Phrase> {
    let file = open_file(path).map_err(|error| error.explain())?;
    // A text editor may have given the file a byte-order mark, or another encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(&file);
    read_text(&text)
}

fn read_text(text: &str) -> Result<ProgressFile, Phrase> {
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
        let Profile { name: player, coat, .. } = self.profiles.current();
        let mut records = self.records.get().clone();
        records.packs.forget_removed();
        ProgressFile { player, coat, records, runs, mazes, pictures }
    }

    fn copy(&mut self) -> Result<Phrase, Phrase> {
        let file =
            encode(&self.gather()).map_err(|cause| phrase!("export-failed", cause = cause))?;
        self.commands.write_message(CopyRequest(String::from_utf8_lossy(&file).into()));
        Ok(phrase!("progress-copied"))
    }

    /// Adds a file that has been read, and returns what to tell the player. If it may be somebody else's, it
    /// waits in `foreign` instead.
    fn take_in(
        &mut self,
        read: Result<ProgressFile, Phrase>,
        foreign: &mut ForeignProgress,
    ) -> Option<Result<Phrase, Phrase>> {
        match read {
            Ok(file) if !self.is_own(&file) => {
                foreign.file = Some(file);
                None
            }
            read => Some(read.map(|file| self.add(file))),
        }
    }

    /// Whether a file is surely the current player's: it has their name, or neither has a name and
    /// nobody else plays here.
    fn is_own(&self, file: &ProgressFile) -> bool {
        let current = self.profiles.current();
        current.is_called(&file.player)
            || (file.player.is_empty() && current.name.is_empty() && !self.profiles.is_shared())
    }

    /// Merges a progress file into the game, and returns what to tell the player.
    fn add(&mut self, ProgressFile { records, runs, mazes, pictures, .. }: ProgressFile) -> Phrase {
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
