//! Making the next puzzle while this one is played, so that nobody waits for the search.

use bevy::prelude::*;

use super::{Records, fairness::carry_help_over, ladder::is_unaided};
use crate::{
    game::{
        level::{LevelInfo, MazeLoader, MazeSpec, Mode},
        player::{PlayerOne, Run},
        schedule::{GameSystems, has_maze},
    },
    maze::{Maze, Style},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        prepare_next_puzzles.in_set(GameSystems::Settle).after(carry_help_over).run_if(has_maze),
    );
}

/// Tells the loader which puzzles the player may ask for next.
fn prepare_next_puzzles(
    mut loader: ResMut<MazeLoader>,
    run: Single<&Run, With<PlayerOne>>,
    (maze, level, records): (Res<Maze>, Res<LevelInfo>, Res<Records>),
) {
    if loader.progress().is_some() {
        return;
    }
    let mut specs = Vec::new();
    if level.mode == Mode::Free && level.settings.style == Style::Puzzle {
        specs.push(loader.reseeded(level.settings.clone()));
    }
    let next_rung = match level.mode {
        Mode::Ladder(rung) if rung.number >= records.ladder.rung.number => {
            Some(rung.next(is_unaided(run.help)))
        }
        Mode::Ladder(_) => Some(records.ladder.rung),
        Mode::Free | Mode::DailyPuzzle(_) if maze.is_puzzle() && run.is_won() => {
            Some(records.ladder.rung_after(level.rating))
        }
        _ => None,
    };
    specs.extend(
        next_rung.map(|rung| MazeSpec::for_mode(Mode::Ladder(rung), level.settings.clone())),
    );
    loader.prepare(specs);
}
