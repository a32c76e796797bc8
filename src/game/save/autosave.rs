//! Noticing what has changed in the game, and handing it to the `SaveWriter` soon after.

use std::time::Duration;

use bevy::prelude::*;

use super::{SaveWriter, document::EditorState};
use crate::{
    game::{
        editor::{Editor, LibraryChange},
        options::{Options, WindowSize, follow_language},
        player::ClockRequest,
        profiles::RosterChange,
        progress::{CurrentRun, HistoryChange, RecordChange, SavedRun},
        schedule::{GameSystems, Screen},
        text::{Cause, CauseEnded, Notice, Text},
    },
    platform::{NextFrame, SAVE_INTERVAL},
};

/// How soon to look again for changes that had to wait, and for word of a failed save.
const FOLLOW_UP: Duration = Duration::from_millis(1100);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (note_history, note_run, note_drawings, note_choices, save_now_and_then, report_problems)
            .chain()
            .in_set(GameSystems::Follow)
            .after(follow_language),
    );
}

/// Queues this frame's changes to the history, the records and the roster of players.
fn note_history(
    mut history: MessageReader<HistoryChange>,
    mut records: MessageReader<RecordChange>,
    mut roster: MessageReader<RosterChange>,
    mut writer: ResMut<SaveWriter>,
) {
    writer.unsent.history.extend(history.read().cloned());
    writer.unsent.records.extend(records.read().cloned());
    writer.unsent.roster.extend(roster.read().cloned());
}

/// Queues the run in play when it has changed. Bevy counts a stopped clock that is stopped again as
/// changed, so the run itself is compared.
fn note_run(
    current: CurrentRun,
    mut noted: Local<Option<SavedRun>>,
    mut writer: ResMut<SaveWriter>,
) {
    let has_history_changed = !writer.unsent.history.is_empty();
    if current.is_changed() || has_history_changed {
        let run = current.saved();
        if run != *noted || has_history_changed {
            writer.unsent.run.clone_from(&run);
            *noted = run;
        }
    }
}

/// Queues the changes to "My mazes", to the drawing in the editor, and to whether the editor is
/// open.
fn note_drawings(
    mut library: MessageReader<LibraryChange>,
    (editor, screen): (Res<Editor>, Res<State<Screen>>),
    mut noted: Local<Option<EditorState>>,
    mut writer: ResMut<SaveWriter>,
) {
    writer.unsent.library.extend(library.read().cloned());
    if editor.is_changed() && !editor.is_added() {
        writer.unsent.draft = Some(editor.drawing().clone());
    }
    let state = Some(EditorState { is_open: *screen == Screen::Editing });
    if *screen != Screen::Loading && *noted != state {
        (writer.unsent.editor, *noted) = (state, state);
    }
}

/// Queues changes to the options and the window's size. What was only loaded is not written back,
/// since that could overwrite what another copy of the game has chosen.
fn note_choices(
    options: Res<Options>,
    window: Option<Res<WindowSize>>,
    text: Res<Text>,
    mut writer: ResMut<SaveWriter>,
) {
    if options.is_changed() && !options.is_added() {
        writer.note_options(&options);
    }
    if let Some(window) = window.filter(|window| window.is_changed() && !window.is_added()) {
        writer.unsent.window = Some(*window);
    }
    writer.language = text.language();
}

/// Sends the queued changes to be written: at once if they are urgent, and otherwise at intervals.
fn save_now_and_then(
    mut writer: ResMut<SaveWriter>,
    mut clock_requests: MessageReader<ClockRequest>,
    mut saved_at: Local<Duration>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    // The player may be leaving for another copy of the game, which reads the saves at once.
    let is_leaving =
        clock_requests.read().filter(|&&asked| asked == ClockRequest::Stop).count() > 0;
    let is_urgent =
        is_leaving || !writer.unsent.records.is_empty() || !writer.unsent.roster.is_empty();
    if (is_urgent || time.elapsed() >= *saved_at + SAVE_INTERVAL) && !writer.unsent.is_empty() {
        writer.send();
        *saved_at = time.elapsed();
    }
    if writer.is_busy() || !writer.unsent.is_empty() {
        next_frame.within(FOLLOW_UP);
    }
}

/// Tells the player of saves that failed, and withdraws the notice once one works.
fn report_problems(
    mut commands: Commands,
    mut writer: ResMut<SaveWriter>,
    mut was_failing: Local<bool>,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    notices.write_batch(writer.take_problems());
    if *was_failing && !writer.is_failing() {
        commands.trigger(CauseEnded(Cause::Saving));
    }
    *was_failing = writer.is_failing();
    if writer.is_behind {
        next_frame.at_once();
    }
}
