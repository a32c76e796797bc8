//! Showing moves that someone has written down, such as those of a pupil's program, mistakes and all. They
//! are nobody's own play, so they are not saved and set no record.

use bevy::prelude::*;

use super::{Effect, Outcome, PlayerOne, Script, collision::check_collisions};
use crate::{
    game::{
        level::{LevelInfo, MazeName},
        schedule::GameSystems,
    },
    maze::{
        Maze,
        rules::{Move, Trial},
    },
};

/// The seconds in which to take in the maze before the first move.
const PAUSE: f32 = 1.0;
/// A long list of moves is played faster, so as to take about this many seconds.
const LONGEST_SHOW: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MovesToWatch>().add_observer(begin);
    app.add_systems(Update, begin_again.in_set(GameSystems::Move).after(check_collisions));
}

/// The moves to show in the first maze, and again whenever that is retried.
#[derive(Resource, Default)]
pub struct MovesToWatch {
    moves: Option<Vec<Move>>,
    /// The maze that they are for, once it has started.
    maze: Option<MazeName>,
}

impl MovesToWatch {
    pub fn new(moves: Option<Vec<Move>>) -> Self {
        Self { moves, maze: None }
    }
}

/// Marks a mouse that is being shown, and not played. It holds the whole show.
#[derive(Component)]
pub struct Watched(Script);

fn begin(
    player: On<Add, PlayerOne>,
    mut commands: Commands,
    mut wanted: ResMut<MovesToWatch>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
) {
    if *wanted.maze.get_or_insert_with(|| level.name.clone()) != level.name {
        wanted.moves = None;
    }
    let Some(moves) = &wanted.moves else { return };
    let moves = &moves[..Trial::of(&maze, moves).played()];
    let pace = if maze.moves_turn_by_turn() { Script::TO_STUDY } else { Script::BRISK };
    let script =
        Script::new(moves.iter().copied(), pace.min(LONGEST_SHOW / moves.len().max(1) as f32))
            .after_pause(PAUSE);
    commands.entity(player.entity).insert((Watched(script.clone()), script));
}

/// A puzzle keeps its mouse through a retry, so there the show is started again here.
fn begin_again(mut outcomes: MessageReader<Outcome>, mut players: Query<(&Watched, &mut Script)>) {
    for outcome in outcomes.read().filter(|outcome| outcome.effect == Effect::Retried) {
        if let Ok((Watched(whole), mut script)) = players.get_mut(outcome.player) {
            *script = whole.clone();
        }
    }
}
