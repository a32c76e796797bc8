//! Starting the maze again.
//!
//! An ordinary maze is loaded again, with a new `Run` (the record of a player's moves). A puzzle is
//! thought out over many attempts, so until it is won a retry stays within its run: the clock goes
//! on, and the retry can be undone like a turn.

use bevy::prelude::*;

use super::{Intent, Intents, PlayerOne, Run, Seat};
use crate::{
    game::{
        level::{ChangeReason, LevelInfo, MazeLoader, MazeSpec, handle_maze_requests},
        schedule::{AddRequest, GameSystems, Screen, has_maze},
    },
    maze::Maze,
    platform::NextFrame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<RetryRequest>().add_systems(
        Update,
        retry_on_request
            .run_if(has_maze)
            .in_set(GameSystems::Requests)
            .before(handle_maze_requests),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct RetryRequest;

pub fn retry_on_request(mut commands: Commands, mut requests: MessageReader<RetryRequest>) {
    if requests.read().count() > 0 {
        commands.run_system_cached(retry);
    }
}

/// Sends the mouse of an unsolved puzzle back to the start, or else loads the maze again.
pub fn retry(
    player: Single<(&Run, &mut Intents, Has<Seat>), With<PlayerOne>>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut loader: ResMut<MazeLoader>,
    mut screen: ResMut<NextState<Screen>>,
    next_frame: Res<NextFrame>,
) {
    let (run, mut intents, is_racing) = player.into_inner();
    if run.can_go_back() && !is_racing {
        intents.push_back(Intent::Retry);
        loader.cancel();
        NextState::set_if_neq(&mut screen, Screen::Playing);
        next_frame.at_once();
    } else {
        loader.load(MazeSpec::again(&maze, &level), ChangeReason::Retry);
    }
}
