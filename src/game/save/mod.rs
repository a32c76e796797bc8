//! Saving and loading the run (the play so far in the current maze), the history, the options, the
//! records and the drawn mazes. `docs/storage.md` describes the files.

mod autosave;
mod catch_up;
mod changes;
mod document;
mod drafts;
mod files;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod loading;
mod maze_files;
mod pictures;
mod runs;
mod store;
mod transfer;
mod writer;

use bevy::prelude::*;

pub use self::{
    catch_up::{CatchUpRequest, catch_up_if_due},
    document::{
        DRAFT_FILE, Document, HISTORY_FILE, LIBRARY_FILE, OPTIONS_FILE, PICTURE_FILE, RECORDS_FILE,
        RUN_FILE, WINDOW_FILE,
    },
    maze_files::MazeOnDisk,
    pictures::RemovePictures,
    store::{OpenStore, Store},
    transfer::{ForeignProgress, TransferRequest},
    writer::SaveWriter,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin,
        catch_up::plugin,
        loading::plugin,
        pictures::plugin,
        transfer::plugin,
    ));
}
