//! Keeping the run, the history, the options and the records on disk. docs/formats.md has the files.

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod saved_run;
mod scribe;
mod store;
mod stored_maze;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::scribe::{Changes, Scribe};
pub use self::{
    saved_run::SavedRun,
    store::{Document, Store},
    stored_maze::StoredMaze,
};
use super::{
    Phase,
    clock::Clock,
    course::Course,
    history::History,
    options::Options,
    phrase::Notice,
    records::{Deed, Records},
    run::Run,
    wake::Wake,
};

/// Just under a second, so that each tick of a running clock can carry a save.
const INTERVAL: Duration = Duration::from_millis(900);
/// How soon to look again for changes that had to wait, and for word of a failed save.
const FOLLOW_UP: Duration = Duration::from_millis(1100);

/// A maze with no code and more cells than this is not written again just because the clock ticked.
const MOST_CELLS_A_TICK: usize = 500_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load);
    app.add_systems(Update, (note_changes, save_now_and_then).chain().in_set(Phase::Saving));
    app.add_systems(Last, save_on_exit.run_if(on_message::<AppExit>).in_set(SaveOnExit));
}

/// Must run after whatever sends `AppExit`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SaveOnExit;

impl Document for SavedRun {
    const FILE: &str = "run.json";
}

impl Document for History {
    const FILE: &str = "history.json";
}

impl Document for Options {
    const FILE: &str = "options.json";
}

impl Document for Records {
    const FILE: &str = "records.json";
}

/// The run that was on disk at startup, until the first maze takes it.
#[derive(Resource)]
pub(super) struct LastRun(pub Option<SavedRun>);

/// What has changed since the last save.
#[derive(Resource, Default)]
struct Unsaved {
    run: bool,
    history: bool,
    options: bool,
    deeds: Vec<Deed>,
    saved_at: Duration,
}

pub(super) fn load(mut commands: Commands, store: Res<Store>, mut notices: MessageWriter<Notice>) {
    let mut tell = |phrase| _ = notices.write(Notice::Problem(phrase));
    commands.insert_resource(store.load::<Options>(&mut tell).unwrap_or_default());
    commands.insert_resource(store.load::<Records>(&mut tell).unwrap_or_default());
    commands.insert_resource(store.load::<History>(&mut tell).unwrap_or_default());
    commands.insert_resource(LastRun(store.load(&mut tell)));
    commands.insert_resource(Scribe::start(store.clone()));
    commands.init_resource::<Unsaved>();
}

#[derive(SystemParam)]
struct Keepsakes<'w, 's> {
    course: Option<Res<'w, Course>>,
    player: Option<Single<'w, 's, (Ref<'static, Run>, Ref<'static, Clock>)>>,
    history: Res<'w, History>,
    options: Res<'w, Options>,
}

impl Unsaved {
    fn is_empty(&self) -> bool {
        !(self.run || self.history || self.options) && self.deeds.is_empty()
    }

    /// Copies what changed. Turning it into text is left to the scribe's thread.
    fn take(&mut self, keepsakes: &Keepsakes) -> Changes {
        let Self { run, history, options, deeds, .. } = std::mem::take(self);
        let playing = keepsakes.course.as_deref().zip(keepsakes.player.as_deref()).filter(|_| run);
        Changes {
            run: playing.map(|(course, (run, clock))| SavedRun::of(course, run, clock)),
            history: history.then(|| keepsakes.history.clone()),
            options: options.then(|| keepsakes.options.clone()),
            deeds,
        }
    }
}

fn note_changes(
    keepsakes: Keepsakes,
    mut deeds: MessageReader<Deed>,
    mut unsaved: ResMut<Unsaved>,
) {
    if let Some((course, (run, clock))) =
        keepsakes.course.as_deref().zip(keepsakes.player.as_deref())
    {
        let is_bulky = matches!(course.stored, StoredMaze::Cells(_))
            && course.stored.work_to_restore() > MOST_CELLS_A_TICK;
        unsaved.run |=
            run.is_changed() || (clock.is_changed() && !(is_bulky && clock.is_running()));
    }
    unsaved.history |= keepsakes.history.is_changed();
    // Options that were only loaded are not written back, over what another copy may have chosen.
    unsaved.options |= keepsakes.options.is_changed() && !keepsakes.options.is_added();
    unsaved.deeds.extend(deeds.read().cloned());
}

fn save_now_and_then(
    keepsakes: Keepsakes,
    mut unsaved: ResMut<Unsaved>,
    mut scribe: ResMut<Scribe>,
    mut notices: MessageWriter<Notice>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    notices.write_batch(scribe.problems().map(Notice::Problem));
    if unsaved.is_empty() {
        return;
    }
    if time.elapsed() >= unsaved.saved_at + INTERVAL || !unsaved.deeds.is_empty() {
        scribe.write(unsaved.take(&keepsakes));
        unsaved.saved_at = time.elapsed();
    }
    wake.within(FOLLOW_UP);
}

fn save_on_exit(keepsakes: Keepsakes, mut unsaved: ResMut<Unsaved>, mut scribe: ResMut<Scribe>) {
    unsaved.run |= keepsakes.player.as_deref().is_some_and(|(_, clock)| clock.is_running());
    scribe.write(unsaved.take(&keepsakes));
    scribe.wait();
}

/// Waits until everything handed over so far is on disk.
#[cfg(test)]
pub fn wait_for_disk(world: &mut World) {
    world.resource_mut::<Scribe>().wait();
}
