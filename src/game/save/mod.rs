//! Keeping the run, the history, the options and the records. docs/formats.md has the files.

mod autosave;
mod document;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod store;
mod writer;

use bevy::prelude::*;

pub use self::{autosave::SaveOnExit, document::Document, store::Store, writer::SaveWriter};
use crate::{
    game::{
        level::LoadEnded,
        options::Options,
        progress::{History, LastRun, Records, SavedRun, choose_first_maze},
        text::Notice,
    },
    maze::Maze,
    platform::Storage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(autosave::plugin).add_observer(set_aside_unusable_run);
    app.add_systems(Startup, load.before(choose_first_maze));
}

fn load(mut commands: Commands, storage: Res<Storage>, mut notices: MessageWriter<Notice>) {
    let store = Store(storage.clone());
    let mut tell = |phrase| _ = notices.write(Notice::Problem(phrase));
    commands.insert_resource(store.load::<Options>(&mut tell).unwrap_or_default());
    commands.insert_resource(store.load::<Records>(&mut tell).unwrap_or_default());
    commands.insert_resource(store.load::<History>(&mut tell).unwrap_or_default());
    commands.insert_resource(LastRun(store.load(&mut tell)));
    commands.insert_resource(SaveWriter::start(store));
}

/// If the last run cannot be resumed at startup, its file could be read but is damaged all the same.
fn set_aside_unusable_run(
    load: On<LoadEnded>,
    maze: Option<Res<Maze>>,
    storage: Res<Storage>,
    mut notices: MessageWriter<Notice>,
) {
    if load.was_stored && load.replaces.is_none() && maze.is_none() {
        let (Ok(told) | Err(told)) = Store(storage.clone()).set_aside::<SavedRun>();
        notices.write(Notice::Problem(told));
    }
}
