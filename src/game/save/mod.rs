//! Saving and loading the run (the play so far in the current maze), the history, the options, the
//! records and the drawn mazes. `docs/formats.md` describes the files.

mod autosave;
mod catch_up;
mod changes;
mod document;
mod drafts;
mod files;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod maze_files;
mod pictures;
mod runs;
mod store;
mod transfer;
mod writer;

use bevy::prelude::*;

use self::files::SaveFiles;
pub use self::{
    catch_up::{CatchUpRequest, catch_up_if_due},
    document::{
        DRAFT_FILE, Document, HISTORY_FILE, LIBRARY_FILE, OPTIONS_FILE, PICTURE_FILE, RECORDS_FILE,
        RUN_FILE, WINDOW_FILE,
    },
    maze_files::MazeOnDisk,
    pictures::RemovePictures,
    store::{OpenStore, Store},
    transfer::TransferRequest,
    writer::SaveWriter,
};
use crate::{
    game::{
        editor::Editor,
        level::LoadEnded,
        progress::choose_first_maze,
        text::{Cause, Notice, Text, say},
    },
    maze::Maze,
    platform::Storage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, catch_up::plugin, pictures::plugin, transfer::plugin));
    app.add_observer(set_aside_unusable_run).add_systems(Startup, load.before(choose_first_maze));
}

/// The startup system that reads the saves, and inserts a resource for each part of them.
fn load(
    mut commands: Commands,
    storage: Res<Storage>,
    text: Res<Text>,
    mut notices: MessageWriter<Notice>,
) {
    let mut files = SaveFiles::new(Store(storage.clone()), say!(text, "my-maze"));
    let mut tell = |words| _ = notices.write(Notice::Problem(Cause::Unreadable, words));
    let (saved, last_run) = files.load(&mut tell);
    let options = saved.options.unwrap_or_default();
    commands.insert_resource(SaveWriter::start(files, options.clone()));
    commands.insert_resource(options);
    commands.insert_resource(saved.records.unwrap_or_default());
    commands.insert_resource(saved.library.unwrap_or_default());
    commands.insert_resource(saved.originals.unwrap_or_default());
    commands.insert_resource(saved.history.unwrap_or_default());
    commands.insert_resource(Editor::on(saved.draft.unwrap_or_default()));
    commands.insert_resource(last_run);
}

/// Sets the run's file aside if the run cannot be resumed at startup. The file could be parsed, but
/// is damaged all the same.
fn set_aside_unusable_run(
    load: On<LoadEnded>,
    maze: Option<Res<Maze>>,
    storage: Res<Storage>,
    mut notices: MessageWriter<Notice>,
) {
    if load.was_stored && load.replaces.is_none() && maze.is_none() {
        let store = Store(storage.clone());
        let mut tell = |words| _ = notices.write(Notice::Problem(Cause::Unreadable, words));
        let mut files = store.open_to_read(&mut tell);
        files.set_aside(RUN_FILE).unwrap_or_else(|failure| files.tell(failure));
    }
}
