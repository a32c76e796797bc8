//! The collision system. It checks each intent (a move that a player wants) against the maze's
//! rules, and adds those that pass to the player's `Run`. Nothing else moves a player.

use bevy::prelude::*;

use super::{Aim, Clock, Direction, Facing, Intent, Intents, LogEntry, Run};
use crate::maze::{Cell, Maze, rules};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Outcome>();
}

/// What came of an intent. Other systems read these messages to react to moves and bumps.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub player: Entity,
    pub effect: Effect,
    /// The number of steps in the run after this intent.
    pub steps: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// The mouse moved, with this result.
    Moved(rules::Event),
    /// The mouse bumped into a wall.
    Bumped(Direction),
    /// The mouse bumped into a piece, such as a shut gate.
    Locked(Direction),
    /// An automatic step, such as a held key's, was left out because a cat would have caught the
    /// mouse.
    HeldBack,
    /// The last turn of a puzzle was taken back.
    TookBack,
    /// The mouse of a puzzle is back at the start.
    Retried,
    /// A retry was undone, or several turns were redone, so the mouse is back where it had got to.
    Restored,
    /// The bookmark was put here.
    Bookmarked,
    /// The puzzle went back to its bookmark.
    WentToBookmark,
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
                Intent::Seek(steps) => seek(&maze, &mut run, steps, clock),
                Intent::SetBookmark => {
                    let moves = run.moves().list().to_vec();
                    run.set_bookmark(&maze, &moves).then_some(Effect::Bookmarked)
                }
                Intent::GoToBookmark => go_to_bookmark(&maze, &mut run, clock),
                Intent::TakeBack | Intent::Autopilot(_) | Intent::Play(_) => None,
            };
            if let Some(effect) = effect {
                outcomes.write(Outcome { player, effect, steps: run.steps() });
            }
        }
    }
}

/// Makes the move that `aim` means, if the rules allow it. `run` stays wrapped in `Mut`, so that
/// Bevy marks it as changed only if the mouse does move.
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
        // There is a passage, but the rules refuse it, so a piece is in the way.
        Some((_, None)) => aim.bump(maze, run, *facing).map(Effect::Locked),
        None => aim.bump(maze, run, *facing).map(Effect::Bumped),
    }
}

fn take_back(run: &mut Run, clock: &Clock) -> Option<Effect> {
    let undone = run.take_back(clock.millis())?;
    Some(if undone == LogEntry::Retry { Effect::Restored } else { Effect::TookBack })
}

/// Does again the move or the retry that was last taken back.
fn redo(maze: &Maze, run: &mut Run, clock: &Clock) -> Option<Effect> {
    let LogEntry::Move(next) = run.next_to_redo()? else {
        return run.retry(maze, clock.millis()).then_some(Effect::Retried);
    };
    let turn = rules::advance(maze, run.state(), next)?;
    run.add_move(maze, next, turn, clock.millis());
    Some(Effect::Moved(turn.event))
}

/// Takes turns back, or redoes them, until the attempt has `steps` or as near as it can.
fn seek(maze: &Maze, run: &mut Run, steps: usize, clock: &Clock) -> Option<Effect> {
    let mut effect = None;
    while run.steps() > steps {
        effect = Some(take_back(run, clock)?);
    }
    while run.steps() < steps.min(run.furthest_steps()) {
        redo(maze, run, clock)?;
        effect = Some(Effect::Restored);
    }
    effect
}

/// Takes turns back to where the attempt parts from the bookmark's moves, and plays the rest of
/// those. So the log stays a list of things that a player could have done.
fn go_to_bookmark(maze: &Maze, run: &mut Run, clock: &Clock) -> Option<Effect> {
    let moves = run.bookmark().filter(|_| run.can_go_back() && !run.is_at_bookmark())?.to_vec();
    let shared = moves.iter().zip(run.moves().list()).take_while(|(a, b)| a == b).count();
    seek(maze, run, shared, clock);
    for &next in &moves[shared..] {
        let turn = rules::advance(maze, run.state(), next)?;
        run.add_move(maze, next, turn, clock.millis());
    }
    Some(Effect::WentToBookmark)
}

impl Effect {
    /// Whether the run's moves changed, which they do not for a bump or a refusal.
    pub fn changes_run(self) -> bool {
        matches!(
            self,
            Self::Moved(_) | Self::TookBack | Self::Retried | Self::Restored | Self::WentToBookmark
        )
    }
}
