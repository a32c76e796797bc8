//! Keeping the run, the history, the options, the records and the drawn mazes. docs/formats.md has the files.

mod autosave;
mod changes;
mod document;
mod drafts;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod maze_files;
mod runs;
mod store;
mod transfer;
mod writer;

use bevy::prelude::*;

pub use self::{
    document::{
        DRAFT_FILE, Document, HISTORY_FILE, LIBRARY_FILE, OPTIONS_FILE, PICTURE_FILE, RECORDS_FILE,
        RUN_FILE, WINDOW_FILE,
    },
    maze_files::MazeOnDisk,
    store::{OpenStore, Store},
    transfer::TransferRequest,
    writer::SaveWriter,
};
use crate::{
    game::{
        editor::{Editor, Library},
        level::{LatestOriginal, LoadEnded},
        options::Options,
        progress::{LastRun, Records, choose_first_maze},
        text::{Notice, Text, say},
    },
    maze::Maze,
    platform::Storage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, transfer::plugin)).add_observer(set_aside_unusable_run);
    app.add_systems(Startup, load.before(choose_first_maze));
}

fn load(
    mut commands: Commands,
    storage: Res<Storage>,
    text: Res<Text>,
    mut notices: MessageWriter<Notice>,
) {
    let (store, mut runs) = (Store(storage.clone()), runs::RunFiles::default());
    let mut tell = |phrase| _ = notices.write(Notice::Problem(phrase));
    let mut files = store.open_to_read(&mut tell);
    commands.insert_resource(files.load::<Options>(OPTIONS_FILE).unwrap_or_default());
    commands.insert_resource(files.load::<Records>(RECORDS_FILE).unwrap_or_default());
    commands.insert_resource(files.load::<Library>(LIBRARY_FILE).unwrap_or_default());
    commands.insert_resource(LatestOriginal(files.load(PICTURE_FILE)));
    let work = files.load(DRAFT_FILE).unwrap_or_default();
    let drafts = drafts::DraftFiles::new(&work, say!(text, "my-maze"));
    commands.insert_resource(Editor::on(work));
    let (run, history) = runs.load(&mut files);
    commands.insert_resource(history);
    commands.insert_resource(LastRun(run));
    commands.insert_resource(SaveWriter::start(store.clone(), runs, drafts));
}

/// If the last run cannot be resumed at startup, its file could be read but is damaged all the same.
fn set_aside_unusable_run(
    load: On<LoadEnded>,
    maze: Option<Res<Maze>>,
    storage: Res<Storage>,
    mut notices: MessageWriter<Notice>,
) {
    if load.was_stored && load.replaces.is_none() && maze.is_none() {
        let (store, mut tell) =
            (Store(storage.clone()), |told| _ = notices.write(Notice::Problem(told)));
        let mut files = store.open_to_read(&mut tell);
        files.set_aside(RUN_FILE).unwrap_or_else(|failure| files.tell(failure));
    }
}
