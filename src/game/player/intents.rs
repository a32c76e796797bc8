//! What a player wants to do. Input systems queue intents, and move nothing themselves.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Aim, Direction, Rotation, Task};

/// Oldest first. Each is read from the cell that the one before it reached.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Intents(VecDeque<Intent>);

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// One move, for the collision system.
    Go(Aim),
    /// In first person. It is no step.
    Face(Rotation),
    /// Undoes the last turn of a puzzle.
    TakeBack,
    /// The same, and at the start of an attempt it undoes the retry that began it.
    Undo,
    /// Does again what was last taken back.
    Redo,
    /// Starts a puzzle again, within the same run.
    Retry,
    /// Many, which the autopilot turns into single ones.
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
    /// The oldest, unless it is for the autopilot.
    pub(super) fn next_single(&mut self) -> Option<Intent> {
        self.pop_front_if(|intent| !matches!(intent, Intent::Autopilot(_)))
    }
}

pub(super) fn discard(mut players: Query<&mut Intents>) {
    for mut intents in players.iter_mut() {
        intents.clear();
    }
}
