//! What a front end shows of a player.

use bevy::{ecs::query::QueryData, prelude::*};

use super::Victory;
use crate::game::{
    assist::{Hints, Replay},
    player::{Clock, Run},
};

#[derive(QueryData)]
pub struct PlayerStatus {
    pub entity: Entity,
    pub run: &'static Run,
    pub clock: &'static Clock,
    pub hints: &'static Hints,
    pub victory: Option<&'static Victory>,
    pub replay: Option<&'static Replay>,
}
