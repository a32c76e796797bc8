//! What a player wants to do. Input systems queue intents, and move nothing themselves.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Aim, Direction, Rotation, Script, Task};

/// A player's queue of intents, oldest first. Each is judged from the cell that the one before it
/// reached.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Intents(VecDeque<Intent>);

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// One move, for the collision system.
    Go(Aim),
    /// Turns the mouse on the spot, in first person. It does not count as a step.
    Face(Rotation),
    /// Undoes the last turn of a puzzle.
    TakeBack,
    /// Like `TakeBack`, but at the start of any attempt it undoes the retry that began the attempt.
    Undo,
    /// Does again what was last taken back.
    Redo,
    /// Takes back or redoes turns of a puzzle until the attempt has this many.
    Seek(usize),
    /// Remembers where a puzzle has got to, in place of any earlier bookmark.
    SetBookmark,
    /// Brings a puzzle back to its bookmark, whatever has been played since.
    GoToBookmark,
    /// Moves to be made one by one, until the player does something else.
    Play(Script),
    /// Puts the mouse of a puzzle back at the start. The clock and the log of moves go on.
    Retry,
    /// A walk of many steps, which the autopilot turns into single ones.
    Autopilot(Task),
}

impl Intent {
    /// A step that way, or a run to the next junction.
    pub fn toward(direction: Direction, runs: bool) -> Self {
        if runs { Self::Autopilot(Task::Run(direction)) } else { Self::Go(Aim::Step(direction)) }
    }

    /// Whether it comes from a press, and not from something that is still held.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(self, Self::Go(Aim::KeepGoing(_) | Aim::Follow(_)))
    }
}

impl Intents {
    /// Takes the oldest intent, unless it is for the autopilot.
    pub(super) fn next_single(&mut self) -> Option<Intent> {
        self.pop_front_if(|intent| !matches!(intent, Intent::Autopilot(_)))
    }
}

/// Drops every queued intent, on screens where the mouse cannot move.
pub(super) fn discard(mut players: Query<&mut Intents>) {
    for mut intents in players.iter_mut() {
        intents.clear();
    }
}
