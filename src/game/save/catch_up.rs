//! Learning what another copy of the game (a second window or tab) has saved: when the player comes
//! back to this copy, and when a save finds that the files have changed.

use bevy::prelude::*;

use super::SaveWriter;
use crate::game::{
    editor::{Editor, Library},
    level::Originals,
    options::Options,
    profiles::Profiles,
    progress::{History, Records, RunsArrived},
    schedule::{Screen, has_maze},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CatchUpRequest>();
    // This runs before `Update`, when every change so far has been noted for the saves.
    app.add_systems(PreUpdate, catch_up_if_due.run_if(has_maze));
}

/// The player has come back to this copy of the game.
#[derive(Message, Clone, Copy, Debug)]
pub struct CatchUpRequest;

pub fn catch_up_if_due(
    mut commands: Commands,
    mut requests: MessageReader<CatchUpRequest>,
    writer: Res<SaveWriter>,
) {
    if requests.read().count() > 0 || writer.is_behind {
        commands.run_system_cached(catch_up);
    }
}

/// Reads the saves again, and updates the resources from them. This copy's changes are written
/// first, so the files then hold those of both copies.
pub(super) fn catch_up(
    mut commands: Commands,
    mut writer: ResMut<SaveWriter>,
    (mut options, mut records, mut history): (ResMut<Options>, ResMut<Records>, ResMut<History>),
    (mut editor, mut library, mut originals): (ResMut<Editor>, ResMut<Library>, ResMut<Originals>),
    (mut profiles, screen): (ResMut<Profiles>, Res<State<Screen>>),
) {
    let saved = writer.write_and_read(editor.drawing(), *screen == Screen::Editing);
    if let Some(saved) = saved.options {
        options.set_if_neq(saved.with_changes(&writer.known_options, &options));
        writer.known_options = saved;
    }
    if let Some(saved) = saved.roster.filter(|saved| *saved != profiles.roster) {
        profiles.roster = saved;
    }
    if let Some(saved) = saved.records {
        records.merge(&saved);
    }
    if let Some(saved) = saved.library {
        library.set_if_neq(saved);
    }
    if let Some(saved) = saved.originals {
        originals.set_if_neq(saved);
    }
    if let Some(drawing) = saved.draft {
        editor.replace(drawing);
    }
    let mut arrivals = Vec::from_iter(saved.other_run);
    if let Some(saved) = saved.history {
        arrivals.extend(saved.runs_new_to(&history));
        *history = saved;
    }
    commands.trigger(RunsArrived(arrivals));
}
