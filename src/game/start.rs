//! What the game was asked to start with, by a command's arguments.

use bevy::prelude::*;

use super::{
    level::{FirstMaze, MazeSpec},
    player::MovesToWatch,
    profiles::FirstPlayer,
};
use crate::{maze::rules::Move, platform::LinkOpened};

/// By default, whoever played last carries on where they left off.
#[derive(Clone, Default)]
pub struct Start {
    pub maze: Option<MazeSpec>,
    /// Moves to show in that maze.
    pub moves: Option<Vec<Move>>,
    /// What a link to open would have after its `#`, such as a pack.
    pub link: Option<String>,
    pub player: FirstPlayer,
}

/// Add it after the game's own plugin.
impl Plugin for Start {
    fn build(&self, app: &mut App) {
        app.insert_resource(FirstMaze(self.maze.clone())).insert_resource(self.player.clone());
        app.insert_resource(MovesToWatch::new(self.moves.clone()));
        app.world_mut().write_message_batch(self.link.clone().map(LinkOpened));
    }
}
