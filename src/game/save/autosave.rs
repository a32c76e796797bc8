//! Noticing what has changed, and saving it soon after.

use std::time::Duration;

use bevy::prelude::*;

use super::SaveWriter;
use crate::{
    game::{
        editor::{Editor, LibraryChange},
        level::{LevelInfo, OriginalOpened},
        options::{Options, WindowSize, follow_language},
        player::{Clock, PlayerOne, Run, Seat},
        progress::{HistoryChange, RecordChange, SavedRun},
        schedule::GameSystems,
        text::{Notice, Text},
    },
    platform::{NextFrame, SAVE_INTERVAL},
};

/// How soon to look again for changes that had to wait, and for word of a failed save.
const FOLLOW_UP: Duration = Duration::from_millis(1100);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|opened: On<OriginalOpened>, mut writer: ResMut<SaveWriter>| {
        writer.unsent.original = Some(opened.0.clone());
    });
    app.add_systems(
        Update,
        (note_history, note_run, note_drawings, note_choices, save_now_and_then)
            .chain()
            .in_set(GameSystems::Follow)
            .after(follow_language),
    );
}

fn note_history(
    mut history: MessageReader<HistoryChange>,
    mut records: MessageReader<RecordChange>,
    mut writer: ResMut<SaveWriter>,
) {
    writer.unsent.history.extend(history.read().cloned());
    writer.unsent.records.extend(records.read().cloned());
}

fn note_run(
    players: Query<(Ref<Run>, Ref<Clock>), With<PlayerOne>>,
    racers: Query<(), With<Seat>>,
    level: Option<Res<LevelInfo>>,
    mut writer: ResMut<SaveWriter>,
) {
    if let Some(((run, clock), level)) = players.single().ok().zip(level)
        && (run.is_changed() || clock.is_changed() || !writer.unsent.history.is_empty())
    {
        writer.unsent.run = Some(SavedRun::of(&level, &run, &clock, !racers.is_empty()));
    }
}

fn note_drawings(
    mut library: MessageReader<LibraryChange>,
    editor: Res<Editor>,
    mut writer: ResMut<SaveWriter>,
) {
    writer.unsent.library.extend(library.read().cloned());
    if editor.is_changed() && !editor.is_added() {
        writer.unsent.draft = Some(editor.work().clone());
    }
}

/// What was only loaded is not written back, over what another copy may have chosen.
fn note_choices(
    options: Res<Options>,
    window: Option<Res<WindowSize>>,
    text: Res<Text>,
    mut writer: ResMut<SaveWriter>,
) {
    if options.is_changed() && !options.is_added() {
        writer.unsent.options = Some(options.clone());
    }
    if let Some(window) = window.filter(|window| window.is_changed() && !window.is_added()) {
        writer.unsent.window = Some(*window);
    }
    writer.language = text.language();
}

fn save_now_and_then(
    mut writer: ResMut<SaveWriter>,
    mut saved_at: Local<Duration>,
    mut notices: MessageWriter<Notice>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    notices.write_batch(writer.take_problems().into_iter().map(Notice::Problem));
    let is_due = time.elapsed() >= *saved_at + SAVE_INTERVAL || !writer.unsent.records.is_empty();
    if is_due && !writer.unsent.is_empty() {
        writer.send();
        *saved_at = time.elapsed();
    }
    if writer.is_busy() || !writer.unsent.is_empty() {
        next_frame.within(FOLLOW_UP);
    }
}
