//! Playing the solution of the draft, the maze that is being drawn, so that its maker can see
//! whether it is the one that they meant.

use bevy::prelude::*;

use super::Editor;
use crate::{
    game::{
        assist::GivenAway,
        level::LevelInfo,
        player::{Intent, Intents, PlayerOne, Script},
    },
    maze::{Maze, rules::Move},
};

/// Whether the solution is to be played once the draft has become the maze in play.
#[derive(Resource, Default)]
pub(super) struct SolutionWanted(pub bool);

/// Gives a new mouse the draft's shortest route to walk.
pub(super) fn play_solution(
    add: On<Add, PlayerOne>,
    mut commands: Commands,
    mut wanted: ResMut<SolutionWanted>,
    mut players: Query<&mut Intents>,
    (maze, level, editor): (Res<Maze>, Res<LevelInfo>, Res<Editor>),
) -> Result {
    if std::mem::take(&mut wanted.0) && editor.is_played_as(&maze) {
        let moves = level.route.windows(2).map_while(|step| Move::between(&maze, step[0], step[1]));
        let pace = if maze.moves_turn_by_turn() { Script::TO_STUDY } else { Script::BRISK };
        let script = Script::new(moves, pace).after_going_back_to(0);
        players.get_mut(add.entity)?.push_back(Intent::Play(script));
        commands.trigger(GivenAway::Route(level.walls));
    }
    Ok(())
}
