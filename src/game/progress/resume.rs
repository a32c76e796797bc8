//! Leaving a run (a player's moves in one maze) for another maze, and taking it up again later.

use bevy::prelude::*;

use super::{CurrentRun, HistoryChange, HistoryKeeper, Records, SavedRun, story::CountedTries};
use crate::{
    game::{
        assist::{Ghost, Hints},
        level::{ChangeReason, LevelInfo, LoadEnded, MazeSpec},
        player::{Clock, PlayerOne, Run},
        text::Notice,
    },
    maze::Maze,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recalled>()
        .init_resource::<WayForward>()
        .add_observer(keep_old_run)
        .add_observer(set_up_run);
}

/// The saved run to resume once its maze has loaded. It stays in the history until then.
#[derive(Resource, Default)]
pub struct Recalled(pub(super) Option<SavedRun>);

impl Recalled {
    /// Notes `saved` as the run to resume, and returns the spec that loads its maze.
    pub(super) fn recall(&mut self, saved: &SavedRun) -> MazeSpec {
        self.0.insert(saved.clone()).spec()
    }
}

/// The mazes that the player has gone back from, with the nearest last. Those with a run are in the
/// history too, so nothing is lost when another maze ends the way forward.
#[derive(Resource, Default)]
pub struct WayForward(Vec<SavedRun>);

impl WayForward {
    pub fn next(&self) -> Option<&SavedRun> {
        self.0.last()
    }
}

/// When a load ends, puts the run that is being left into the history, and takes out the one that
/// is being resumed.
fn keep_old_run(
    load: On<LoadEnded>,
    mut history: HistoryKeeper,
    mut recalled: ResMut<Recalled>,
    mut way_forward: ResMut<WayForward>,
    current: CurrentRun,
) {
    let is_catching_up = load.replaces == Some(ChangeReason::CatchUp);
    // A recalled run is stale if some other load has taken the place of its own.
    recalled.0.take_if(|_| !load.was_stored && !is_catching_up);
    if let Some(saved) = &recalled.0 {
        history.change(HistoryChange::Forget(saved.clone()));
        way_forward.0.retain(|ahead| !saved.continues(ahead));
    }
    // A run that has caught up goes on, so there is no old one.
    let Some((reason, old)) = load.replaces.zip(current.saved()).filter(|_| !is_catching_up) else {
        return;
    };
    match reason {
        ChangeReason::Back if old.is_won => way_forward.0.push(old.clone().untouched()),
        ChangeReason::Back => way_forward.0.push(old.clone()),
        ChangeReason::Tweak | ChangeReason::Other => way_forward.0.clear(),
        ChangeReason::Forward | ChangeReason::Retry | ChangeReason::CatchUp => {}
    }
    history.change(HistoryChange::Keep(old, reason));
}

/// Prepares a new player one: restores the recalled run, if any, and adds the ghost to race
/// against.
fn set_up_run(
    add: On<Add, PlayerOne>,
    mut commands: Commands,
    mut players: Query<(&mut Run, &mut Clock, &mut Hints)>,
    mut recalled: ResMut<Recalled>,
    records: Res<Records>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut notices: MessageWriter<Notice>,
) -> Result {
    let (mut run, mut clock, mut hints) = players.get_mut(add.entity)?;
    if let Some(restored) = recalled.0.take().and_then(|saved| saved.restore(&maze)) {
        (*run, *clock, *hints) = restored;
        notices.write_batch(hints.notice(&run));
    }
    commands.entity(add.entity).insert(CountedTries(run.attempts()));
    if !run.is_started() {
        run.is_first_attempt = records.story(&level.name).tries == 0 && level.challenge.is_none();
    }
    // In a puzzle the ghost keeps step with the mouse, so time is nothing to race.
    let rival = if maze.is_judged_by_steps() {
        records.best(&level.name)
    } else {
        records.fastest(&level.name)
    };
    let own = rival.map(|best| (best.moves.list(), best.moves.millis()));
    let challenger = level.challenge.as_ref().map(|run| (run.moves(), run.millis()));
    if let Some(ghost) =
        challenger.or(own).and_then(|(moves, millis)| Ghost::of(&maze, moves, millis))
    {
        commands.entity(add.entity).insert(ghost);
    }
    Ok(())
}
