//! The collision system: it puts each intent to the rules. Nothing else moves a player.

use bevy::prelude::*;

use super::{Aim, Clock, Direction, Facing, Intent, Intents, Run};
use crate::maze::{Cell, Maze, rules};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Outcome>();
}

/// What came of an intent.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub player: Entity,
    pub effect: Effect,
    /// The steps that the run then had.
    pub steps: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Moved(rules::Event),
    Bumped(Direction),
    /// Into a shut gate.
    Locked(Direction),
    /// A move that nobody chose by itself was left out, since a cat would have won.
    HeldBack,
    TookBack,
    /// A click on a cell that the mouse has no plain way to.
    OutOfReach(Cell),
}

pub(super) fn apply_rules(
    maze: Res<Maze>,
    mut players: Query<(Entity, &mut Intents, &mut Run, &mut Facing, &Clock)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for (player, mut intents, mut run, mut facing, clock) in &mut players {
        while let Some(intent) = intents.next_single() {
            let effect = match intent {
                Intent::Go(aim) => try_move(&maze, &mut run, &mut facing, &aim, clock),
                Intent::Face(turn) => {
                    facing.turn(turn, &maze, &run);
                    None
                }
                _ => run.take_back(&maze).then_some(Effect::TookBack),
            };
            outcomes.write_batch(effect.map(|effect| Outcome {
                player,
                effect,
                steps: run.steps(),
            }));
        }
    }
}

fn try_move(
    maze: &Maze,
    run: &mut Mut<Run>,
    facing: &mut Facing,
    aim: &Aim,
    clock: &Clock,
) -> Option<Effect> {
    let wanted = aim.to_move(maze, run, *facing);
    match wanted.map(|wanted| (wanted, rules::advance(maze, run.state(), wanted))) {
        Some((_, Some(turn))) if turn.state.is_caught() && aim.is_cautious() => {
            Some(Effect::HeldBack)
        }
        Some((wanted, Some(turn))) => {
            let faced = facing.side(maze, run);
            run.log(maze, wanted, turn, clock.millis());
            facing.follow(faced, matches!(aim, Aim::Walk { is_forward: false, .. }), maze, run);
            Some(Effect::Moved(turn.event))
        }
        _ if run.is_won() || run.is_caught() => None,
        Some((_, None)) => aim.bump(maze, run, *facing).map(Effect::Locked),
        None => aim.bump(maze, run, *facing).map(Effect::Bumped),
    }
}
