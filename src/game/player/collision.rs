//! The collision system: it puts each intent to the rules. Nothing else moves a player.

use bevy::prelude::*;

use super::{Aim, Clock, Direction, Intents, Run};
use crate::maze::{Maze, rules};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Outcome>();
}

/// What came of an intent.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub player: Entity,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Moved(rules::Event),
    Bumped(Direction),
}

pub(super) fn apply_rules(
    maze: Res<Maze>,
    mut players: Query<(Entity, &mut Intents, &mut Run, &Clock)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for (player, mut intents, mut run, clock) in &mut players {
        while let Some(aim) = intents.next_aim() {
            let wanted = aim.to_move(&maze, &run);
            let turn = wanted.and_then(|wanted| rules::advance(&maze, run.state(), wanted));
            if let Some((wanted, turn)) = wanted.zip(turn) {
                run.log(wanted, turn, clock.millis());
                outcomes.write(Outcome { player, effect: Effect::Moved(turn.event) });
            } else if let Aim::Step(direction) = aim
                && !run.is_won()
            {
                outcomes.write(Outcome { player, effect: Effect::Bumped(direction) });
            }
        }
    }
}
