//! All of a player's progress in one file, to take to another device. Loading one only adds.

use std::{convert::Infallible, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Document, MazeOnDisk,
    document::{Unreadable, encode, parse},
};
use crate::{
    game::{
        editor::{Editor, Library, LibraryChange, NamedMaze},
        level::{ChangeReason, LevelInfo},
        player::{Clock, PlayerOne, Run, Seat},
        progress::{History, HistoryChange, HistoryEditor, RecordChange, Records, SavedRun},
        schedule::AddRequest,
        text::{Explain, Notice, Phrase, Text, phrase, say},
    },
    platform::{NextFrame, open_file, save_file},
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<TransferRequest>();
    // Between frames, since it reads and changes a little of everything.
    app.add_systems(PreUpdate, handle_requests);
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
}

impl Document for ProgressFile {
    const NEWEST_VERSION: u64 = 3;

    fn version(&self) -> u64 {
        self.records.version().max(self.runs.version())
    }
}

#[derive(SystemParam)]
struct Progress<'w, 's> {
    records: ResMut<'w, Records>,
    record_changes: MessageWriter<'w, RecordChange>,
    history: HistoryEditor<'w>,
    library: ResMut<'w, Library>,
    library_changes: MessageWriter<'w, LibraryChange>,
    editor: Res<'w, Editor>,
    text: Res<'w, Text>,
    level: Option<Res<'w, LevelInfo>>,
    players: Query<'w, 's, (&'static Run, &'static Clock, Has<Seat>), With<PlayerOne>>,
}

fn handle_requests(
    mut requests: MessageReader<TransferRequest>,
    mut progress: Progress,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    for request in requests.read() {
        let outcome = match request {
            TransferRequest::Save(path) => (encode(&progress.gather()).map_err(Into::into))
                .and_then(|file| save_file(path, &file))
                .map(|()| phrase!("exported", count = 1, path = path.display()))
                .map_err(|cause| {
                    phrase!("export-file-failed", path = path.display(), cause = cause)
                }),
            TransferRequest::Load(path) => (open_file(path).map_err(|error| error.explain()))
                .and_then(|file| read(&file))
                .map(|file| progress.add(file)),
        };
        notices.write(outcome.map_or_else(Notice::Problem, Notice::Passing));
        next_frame.at_once();
    }
}

fn read(file: &[u8]) -> Result<ProgressFile, Phrase> {
    // An editor may have given it a byte-order mark, or another encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    parse(text.as_bytes()).map_err(|unreadable| match unreadable {
        Unreadable::Newer => phrase!("progress-newer"),
        Unreadable::Damaged => phrase!("progress-unreadable"),
    })
}

impl Progress<'_, '_> {
    fn gather(&self) -> ProgressFile {
        let mut runs = self.history.get().clone();
        if let Some((level, (run, clock, is_race))) =
            self.level.as_ref().zip(self.players.single().ok())
        {
            let current = SavedRun::of(level, run, clock, is_race);
            runs.apply(HistoryChange::Keep(current, ChangeReason::Other));
        }
        let Ok(runs) =
            runs.convert(|maze| Ok::<_, Infallible>(Some(MazeOnDisk::Inside(maze.clone()))));
        let mut mazes: Vec<_> = self.library.mazes().cloned().collect();
        mazes.reverse();
        let work = self.editor.work();
        if work.is_changed && !self.library.has(&work.draft) {
            let name = Some(work.name.clone()).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| say!(self.text, "my-maze"));
            mazes.push(NamedMaze { name, draft: work.draft.without_code() });
        }
        ProgressFile { records: self.records.clone(), runs, mazes }
    }

    /// Returns what to tell the player.
    fn add(&mut self, ProgressFile { records, runs, mazes }: ProgressFile) -> Phrase {
        let loaded = phrase!("progress-loaded", wins = records.totals.wins, mazes = mazes.len());
        let change = RecordChange::Loaded(records);
        self.records.note(&change);
        self.record_changes.write(change);

        let Ok(runs) = runs.convert(|maze| match maze {
            MazeOnDisk::Inside(maze) => Ok::<_, Infallible>(Some(maze.clone())),
            MazeOnDisk::File(_) => Ok(None),
        });
        runs.into_changes().for_each(|change| self.history.change(change));

        for maze in mazes {
            if self.library.mazes().all(|kept| kept.draft != maze.draft) {
                let change = LibraryChange::Keep { maze, replaces: None };
                self.library.apply(change.clone());
                self.library_changes.write(change);
            }
        }
        loaded
    }
}
