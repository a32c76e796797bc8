//! Playing moves for the player, slowly enough to follow, as when a hint shows the whole solution.
//!
//! A script only queues intents (wanted moves), and the collision system checks each. Anything that
//! the player does meanwhile ends it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Aim, Intent, Intents};
use crate::{
    maze::rules::Move,
    platform::{NextFrame, motion_step},
};

/// The intents that are still to be queued for a player.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Script {
    intents: VecDeque<Intent>,
    seconds_apart: f32,
    /// The seconds until the next one is due.
    wait: f32,
}

impl Script {
    /// The seconds between a puzzle's turns, for someone who wants to learn from them.
    pub const TO_STUDY: f32 = 0.7;
    /// The seconds between moves that the player already knows, or that need no thought.
    pub const BRISK: f32 = 0.2;

    pub fn new(moves: impl IntoIterator<Item = Move>, seconds_apart: f32) -> Self {
        let intents = moves.into_iter().map(|next| Intent::Go(Aim::Exact(next))).collect();
        Self { intents, seconds_apart, wait: 0.0 }
    }

    /// The same moves, made after going back to the attempt's first `steps`.
    pub fn after_going_back_to(mut self, steps: usize) -> Self {
        self.intents.push_front(Intent::Seek(steps));
        self
    }

    /// The same moves, with the first made only after this many seconds.
    pub fn after_pause(self, seconds: f32) -> Self {
        Self { wait: seconds, ..self }
    }

    pub fn is_playing(&self) -> bool {
        !self.intents.is_empty()
    }
}

pub(super) fn play(
    mut players: Query<(&mut Script, &mut Intents)>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (mut script, mut intents) in &mut players {
        match intents.back() {
            Some(Intent::Play(new)) => {
                *script = new.clone();
                intents.pop_back();
            }
            Some(_) => _ = script.set_if_neq(Script::default()),
            None if script.is_playing() => script.wait -= motion_step(&time),
            None => {}
        }
        if script.is_playing() {
            if script.wait <= 0.0 {
                intents.extend(script.intents.pop_front());
                script.wait = script.seconds_apart;
            }
            next_frame.at_once();
        }
    }
}
