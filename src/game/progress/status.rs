//! One query for all that the window or the terminal shows of a player.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{Medal, Victory};
use crate::game::{
    assist::{Hints, Replay, WrongTurn},
    player::{Clock, Run, Script, Watched},
};

#[derive(QueryData)]
pub struct PlayerStatus {
    pub entity: Entity,
    pub run: &'static Run,
    pub clock: &'static Clock,
    pub hints: &'static Hints,
    pub script: &'static Script,
    pub is_watched: Has<Watched>,
    pub victory: Option<&'static Victory>,
    pub replay: Option<&'static Replay>,
}

impl PlayerStatusItem<'_, '_> {
    /// The costliest detour of a won run, unless the run was good enough for gold.
    pub fn wrong_turn(&self) -> Option<WrongTurn> {
        self.replay?.worst_turn.filter(|_| {
            self.victory.is_some_and(|victory| victory.score.medal() != Some(Medal::Gold))
        })
    }
}
