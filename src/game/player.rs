//! The `Player` entity. Each run has its own, so nothing needs resetting between runs.

use bevy::prelude::*;

use super::{
    aim::Direction, autopilot::Autopilot, clock::Clock, goal::Victory, hints::Hints,
    replay::Replay, run::Run,
};
use crate::maze::{Cell, Point};

/// The mouse. It is spawned with a [`Run`].
#[derive(Component)]
#[require(Intents, Autopilot, Clock, Hints)]
pub struct Player;

/// What a front end shows of the player.
pub type Standing = (
    &'static Run,
    &'static Clock,
    &'static Hints,
    Option<&'static Victory>,
    Option<&'static Replay>,
);

/// What the player wants to do, oldest first. The collision system empties it.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Intents(Vec<Intent>);

/// A wish to move. Each is read from the cell that the one before it reached.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// One step, or a bump.
    Step(Direction),
    /// One step if the way is open, and no bump: a turn pressed early.
    Turn(Direction),
    /// One more step for held keys, in the first of their directions that is open.
    KeepGoing(Vec<Direction>),
    /// One step, and then on to the next junction.
    Run(Direction),
    /// Back to the last junction with an untried branch.
    Back,
    /// To a visited cell, or to one next to the mouse.
    WalkTo(Cell),
    /// One step toward a pointer that is being dragged.
    Follow(Point),
    /// The autopilot's next step.
    Onward,
}
