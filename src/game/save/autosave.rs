//! Noticing what has changed, and saving it soon after and on exit.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::SaveWriter;
use crate::{
    game::{
        level::{LevelInfo, StoredMaze},
        options::Options,
        player::{Clock, PlayerOne, Run},
        progress::{History, RecordChange, SavedRun},
        schedule::GameSystems,
        text::Notice,
    },
    platform::NextFrame,
};

/// Just under a second, so that each tick of a running clock can carry a save.
const INTERVAL: Duration = Duration::from_millis(900);
/// How soon to look again for changes that had to wait, and for word of a failed save.
const FOLLOW_UP: Duration = Duration::from_millis(1100);

/// A maze with no code and more cells than this is not written again just because the clock ticked.
const MOST_CELLS_A_TICK: usize = 500_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>();
    app.add_systems(Update, (note_changes, save_now_and_then).chain().in_set(GameSystems::Follow));
    app.add_systems(Last, save_on_exit.run_if(on_message::<AppExit>).in_set(SaveOnExit));
}

/// Must run after whatever sends `AppExit`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SaveOnExit;

/// What has changed since the last save.
#[derive(Resource, Default)]
struct Unsaved {
    run: bool,
    history: bool,
    options: bool,
    records: Vec<RecordChange>,
    saved_at: Duration,
}

type RunAndClock = (Ref<'static, Run>, Ref<'static, Clock>);

#[derive(SystemParam)]
struct SavedState<'w, 's> {
    level: Option<Res<'w, LevelInfo>>,
    player: Option<Single<'w, 's, RunAndClock, With<PlayerOne>>>,
    history: Res<'w, History>,
    options: Res<'w, Options>,
}

impl Unsaved {
    fn is_empty(&self) -> bool {
        !(self.run || self.history || self.options) && self.records.is_empty()
    }

    /// Copies what changed. Turning it into text is left to the writer's thread.
    fn take(&mut self, state: &SavedState) -> super::writer::Changes {
        let Self { run, history, options, records, .. } = std::mem::take(self);
        let playing = state.level.as_deref().zip(state.player.as_deref()).filter(|_| run);
        super::writer::Changes {
            run: playing.map(|(level, (run, clock))| SavedRun::of(level, run, clock)),
            history: history.then(|| state.history.clone()),
            options: options.then(|| state.options.clone()),
            records,
        }
    }
}

fn note_changes(
    state: SavedState,
    mut changes: MessageReader<RecordChange>,
    mut unsaved: ResMut<Unsaved>,
) {
    if let Some((level, (run, clock))) = state.level.as_deref().zip(state.player.as_deref()) {
        let is_bulky = matches!(level.stored, StoredMaze::Cells(_))
            && level.stored.work_to_restore() > MOST_CELLS_A_TICK;
        unsaved.run |=
            run.is_changed() || (clock.is_changed() && !(is_bulky && clock.is_running()));
    }
    unsaved.history |= state.history.is_changed();
    // Options that were only loaded are not written back, over what another copy may have chosen.
    unsaved.options |= state.options.is_changed() && !state.options.is_added();
    unsaved.records.extend(changes.read().cloned());
}

fn save_now_and_then(
    state: SavedState,
    mut unsaved: ResMut<Unsaved>,
    mut writer: ResMut<SaveWriter>,
    mut notices: MessageWriter<Notice>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    notices.write_batch(writer.problems().map(Notice::Problem));
    if unsaved.is_empty() {
        return;
    }
    if time.elapsed() >= unsaved.saved_at + INTERVAL || !unsaved.records.is_empty() {
        writer.write(unsaved.take(&state));
        unsaved.saved_at = time.elapsed();
    }
    next_frame.within(FOLLOW_UP);
}

fn save_on_exit(state: SavedState, mut unsaved: ResMut<Unsaved>, writer: Res<SaveWriter>) {
    unsaved.run |= state.player.as_deref().is_some_and(|(_, clock)| clock.is_running());
    writer.write(unsaved.take(&state));
    writer.wait();
}
