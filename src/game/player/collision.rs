//! The collision system: it puts each intent to the rules. Nothing else moves a player.

use bevy::prelude::*;

use super::{Aim, Clock, Direction, Facing, Intent, Intents, LogEntry, Run};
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
    /// It bumped into a wall.
    Bumped(Direction),
    /// It bumped into a piece, such as a shut gate.
    Locked(Direction),
    /// A move that nobody chose by itself was left out, since a cat would have won.
    HeldBack,
    TookBack,
    /// The mouse of a puzzle is back at the start.
    Retried,
    /// A retry was undone, so the mouse is back where it had got to.
    UndidRetry,
    /// A click on a cell that the mouse has no plain way to.
    OutOfReach(Cell),
}

/// Checks each player's intents, in order, against the walls and the pieces of the `Maze` resource.
/// A move that they allow is added to the run, and any other is a bump.
pub(super) fn check_collisions(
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
                Intent::TakeBack if run.can_take_back() => take_back(&mut run, clock),
                Intent::Undo => take_back(&mut run, clock),
                Intent::Redo => redo(&maze, &mut run, clock),
                Intent::Retry => run.retry(&maze, clock.millis()).then_some(Effect::Retried),
                Intent::TakeBack | Intent::Autopilot(_) => None,
            };
            if let Some(effect) = effect {
                outcomes.write(Outcome { player, effect, steps: run.steps() });
            }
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
            run.add_move(maze, wanted, turn, clock.millis());
            facing.follow(faced, matches!(aim, Aim::Walk { is_forward: false, .. }), maze, run);
            Some(Effect::Moved(turn.event))
        }
        _ if run.is_won() || run.is_caught() => None,
        Some((_, None)) => aim.bump(maze, run, *facing).map(Effect::Locked),
        None => aim.bump(maze, run, *facing).map(Effect::Bumped),
    }
}

fn take_back(run: &mut Run, clock: &Clock) -> Option<Effect> {
    let undone = run.take_back(clock.millis())?;
    Some(if undone == LogEntry::Retry { Effect::UndidRetry } else { Effect::TookBack })
}

fn redo(maze: &Maze, run: &mut Run, clock: &Clock) -> Option<Effect> {
    let LogEntry::Move(next) = run.next_to_redo()? else {
        return run.retry(maze, clock.millis()).then_some(Effect::Retried);
    };
    let turn = rules::advance(maze, run.state(), next)?;
    run.add_move(maze, next, turn, clock.millis());
    Some(Effect::Moved(turn.event))
}

impl Effect {
    /// Whether the run is any different for it.
    pub fn changes_run(self) -> bool {
        matches!(self, Self::Moved(_) | Self::TookBack | Self::Retried | Self::UndidRetry)
    }
}
