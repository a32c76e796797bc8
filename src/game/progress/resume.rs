//! Leaving a run for another maze, and taking it up again.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{History, HistoryChange, Records, SavedRun};
use crate::{
    game::{
        assist::Ghost,
        level::{
            ChangeReason, FirstMaze, LevelInfo, LoadEnded, MazeSpec, Mode, StoredMaze,
            generate_first_maze,
        },
        player::{Clock, PlayerOne, Run, Seat},
    },
    maze::Maze,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HistoryChange>()
        .init_resource::<Recalled>()
        .add_observer(keep_old_run)
        .add_observer(set_up_run);
    app.add_systems(Startup, choose_first_maze.before(generate_first_maze));
}

/// The run that was on disk at startup, until the first maze is chosen.
#[derive(Resource)]
pub struct LastRun(pub Option<SavedRun>);

/// The run whose maze is being loaded. It stays in the history until that has arrived.
#[derive(Resource, Default)]
pub struct Recalled(pub(super) Option<SavedRun>);

impl Recalled {
    /// Returns what to load.
    pub(super) fn recall(&mut self, saved: &SavedRun) -> MazeSpec {
        self.0.insert(saved.clone()).spec()
    }
}

/// Changes the history, and says so for the saves.
#[derive(SystemParam)]
pub struct HistoryEditor<'w> {
    history: ResMut<'w, History>,
    changes: MessageWriter<'w, HistoryChange>,
}

impl HistoryEditor<'_> {
    pub fn get(&self) -> &History {
        &self.history
    }

    pub fn change(&mut self, change: HistoryChange) {
        self.history.apply(change.clone());
        self.changes.write(change);
    }

    pub(super) fn note_help(&mut self, maze: &StoredMaze, is_assisted: bool) {
        let alike = self.history.mazes().filter(|kept| kept.has_walls_of(maze));
        let mut alike: Vec<_> = alike.cloned().collect();
        alike.dedup();
        alike.into_iter().for_each(|maze| self.change(HistoryChange::Helped { maze, is_assisted }));
    }
}

/// Unless the command line asked for a maze, the last run goes on.
pub fn choose_first_maze(
    mut first: ResMut<FirstMaze>,
    mut last_run: ResMut<LastRun>,
    mut history: HistoryEditor,
    mut recalled: ResMut<Recalled>,
) {
    let Some(saved) = last_run.0.take() else { return };
    if !saved.is_won {
        // Into the history first, where it is safe whatever becomes of the first maze.
        history.change(HistoryChange::Keep(saved.clone(), ChangeReason::Other));
    }
    let next_level = match saved.mode {
        Mode::Journey(level) => level.next().map(Mode::Journey),
        Mode::Free | Mode::Daily(_) | Mode::DailyPuzzle(_) => None,
    };
    let left_off = match saved.is_won {
        true => history.history.left_off(|mode| Some(mode) == next_level),
        false => Some(&saved),
    };
    first.0.get_or_insert_with(|| match left_off {
        Some(run) => recalled.recall(run),
        None => MazeSpec::for_mode(next_level.unwrap_or(Mode::Free), saved.settings.clone()),
    });
}

fn keep_old_run(
    load: On<LoadEnded>,
    mut history: HistoryEditor,
    mut recalled: ResMut<Recalled>,
    level: Option<Res<LevelInfo>>,
    players: Query<(&Run, &Clock, Has<Seat>), With<PlayerOne>>,
) {
    recalled.0.take_if(|_| !load.was_stored);
    recalled.0.iter().for_each(|saved| history.change(HistoryChange::Forget(saved.clone())));
    if let Some((reason, level)) = load.replaces.zip(level) {
        for (run, clock, is_race) in &players {
            history.change(HistoryChange::Keep(SavedRun::of(&level, run, clock, is_race), reason));
        }
    }
}

fn set_up_run(
    add: On<Add, PlayerOne>,
    mut commands: Commands,
    mut players: Query<(&mut Run, &mut Clock)>,
    mut recalled: ResMut<Recalled>,
    records: Res<Records>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
) -> Result {
    let (mut run, mut clock) = players.get_mut(add.entity)?;
    if let Some(restored) = recalled.0.take().and_then(|saved| saved.restore(&maze)) {
        (*run, *clock) = restored;
    }
    // One whose turns were all taken back has still begun.
    if run.steps() == 0 && clock.millis() == 0 {
        run.is_first_attempt = !records.was_tried(&level.name) && level.challenge.is_none();
    }
    // In a puzzle the ghost keeps step with the mouse, so time is nothing to race.
    let rival =
        if maze.is_puzzle() { records.best(&level.name) } else { records.fastest(&level.name) };
    let own = rival.map(|best| (best.moves.list(), best.moves.millis()));
    let challenger = level.challenge.as_ref().map(|run| (run.moves(), run.millis()));
    if let Some(ghost) =
        challenger.or(own).and_then(|(moves, millis)| Ghost::of(&maze, moves, millis))
    {
        commands.entity(add.entity).insert(ghost);
    }
    Ok(())
}
