//! Holding a key or a button to rewind a puzzle's turns, or to run forward through them again.

use bevy::prelude::*;

use super::held::Holder;
use crate::{
    game::player::{Intent, Intents},
    platform::{NextFrame, motion_step},
};

/// The seconds from a press to its first repeat. It is long, so that a slow tap is one turn.
const DELAY: f32 = 0.4;
/// The seconds between repeats.
const INTERVAL: f32 = 0.11;

/// What a player is holding down to wind their puzzle. Each maze spawns a new player, so a key that
/// was down for the last maze winds nothing in this one.
#[derive(Component, Default)]
pub(super) struct Winding(Option<Hold>);

struct Hold {
    holder: Holder,
    intent: Intent,
    /// The seconds since the press, or `None` in its own frame, whose time passed before it.
    held_for: Option<f32>,
    /// When the next repeat is due, in the same seconds.
    due: f32,
}

impl Winding {
    pub fn press(&mut self, holder: Holder, intent: Intent) {
        self.0 = Some(Hold { holder, intent, held_for: None, due: DELAY });
    }

    pub fn release(&mut self, holder: Holder) {
        self.0.take_if(|hold| hold.holder == holder);
    }
}

/// Queues the held intent each time that it falls due.
pub(super) fn repeat(
    mut players: Query<(&mut Winding, &mut Intents)>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (mut winding, mut intents) in &mut players {
        let Some(hold) = &mut winding.0 else { continue };
        let held_for = hold.held_for.map_or(0.0, |seconds| seconds + motion_step(&time));
        while held_for >= hold.due {
            intents.push_back(hold.intent.clone());
            hold.due += INTERVAL;
        }
        hold.held_for = Some(held_for);
        next_frame.at_once();
    }
}
