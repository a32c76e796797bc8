//! Tracks the directions that each player is holding down, and turns them into intents (the moves
//! that the player wants). A held direction repeats at the game's own pace, and two held together
//! can make a diagonal.

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    game::player::{Aim, Direction, Intent, Intents, Run, Viewpoint},
    platform::{NextFrame, motion_step},
};

/// How many seconds pass from a press to its first repeat, unless one step takes longer than this.
const REPEAT_DELAY: f32 = 0.18;

/// In a maze with diagonals, how many seconds one arrow waits for a second before it acts alone.
const CHORD_DELAY: f32 = 0.07;

/// The key, button or stick that is holding a direction.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

/// One direction that is being held down.
#[derive(Clone, Copy)]
pub(super) struct Hold {
    pub holder: Holder,
    pub direction: Direction,
    /// Whether it asks for a run to the next fork, which does not repeat, and not for one step.
    pub runs: bool,
}

/// The directions that one player is holding. Each maze spawns a new player, so a key that was down
/// for the last maze moves nothing in this one.
#[derive(Component, Default)]
pub(super) struct Held {
    /// The directions that are held, oldest first.
    holds: Vec<Hold>,
    has_diagonals: bool,
    /// A press that is waiting for a second arrow to make a diagonal.
    undecided: Option<Hold>,
    is_repeating: bool,
    /// Seconds since the last step. `None` in the frame of a press: the time before it does not
    /// count, or a slow frame would turn a tap into a hold.
    waited: Option<f32>,
}

impl Held {
    /// Starts a hold, and returns the intents to queue. There may be none yet, if the press could
    /// be half of a diagonal.
    pub fn press(
        &mut self,
        hold: Hold,
        has_diagonals: bool,
    ) -> impl Iterator<Item = Intent> + use<> {
        self.holds.retain(|held| held.holder != hold.holder);
        self.holds.push(hold);
        (self.has_diagonals, self.waited) = (has_diagonals, None);
        let is_half = has_diagonals && hold.direction.is_straight() && hold.holder != Holder::Stick;
        let earlier = self.decide();
        let intents = match self.diagonal() {
            Some(direction) => [None, Some(self.intent(Hold { direction, ..hold }))],
            None if is_half => {
                self.undecided = Some(hold);
                [earlier, None]
            }
            None => [earlier, Some(self.intent(hold))],
        };
        intents.into_iter().flatten()
    }

    /// Ends a hold. If it was still waiting to become a diagonal, this returns its own move.
    pub fn release(&mut self, holder: Holder) -> Option<Intent> {
        let tap =
            self.undecided.take_if(|hold| hold.holder == holder).map(|hold| self.intent(hold));
        if self.diagonal().is_some() && self.holds.iter().any(|held| held.holder == holder) {
            // Two fingers never lift together, and the slower one must not take a step of its own.
            (self.is_repeating, self.waited) = (false, None);
        }
        self.holds.retain(|held| held.holder != holder);
        self.is_repeating &= !self.holds.is_empty();
        tap
    }

    /// Stops waiting for a second arrow, and returns the move of the one that was waiting, if any.
    pub fn decide(&mut self) -> Option<Intent> {
        self.undecided.take().map(|hold| self.intent(hold))
    }

    /// The intent for a press. While another direction is repeating, it is a turn, which does not
    /// bump if it comes too early.
    fn intent(&self, Hold { direction, runs, .. }: Hold) -> Intent {
        match self.is_repeating && !runs {
            true => Intent::Go(Aim::Turn(direction)),
            false => Intent::toward(direction, runs),
        }
    }

    /// The diagonal between the two newest holds, if they make one.
    fn diagonal(&self) -> Option<Direction> {
        let [first, second] = self.holds.last_chunk().filter(|_| self.has_diagonals)?;
        first.direction.between(second.direction)
    }

    /// The directions to repeat, best first.
    fn repeated(&self) -> Vec<Direction> {
        let steps = self.holds.iter().rev().filter(|hold| !hold.runs).map(|hold| hold.direction);
        match self.diagonal() {
            Some(diagonal) => steps.take(1).map(|_| diagonal).collect(),
            None => steps.collect(),
        }
    }
}

/// Drops every hold when the window loses focus, since the release of a key may go to another
/// window.
pub(super) fn let_go(
    mut players: Query<&mut Held>,
    mut focus_changes: MessageReader<WindowFocused>,
) {
    // X11 can take the focus away and give it back within one frame, so only the last change
    // counts.
    if focus_changes.read().last().is_some_and(|change| !change.focused) {
        for mut held in players.iter_mut() {
            *held = Held::default();
        }
    }
}

/// Queues a step for the held directions each time that one falls due.
pub(super) fn repeat(
    mut players: Query<(&mut Held, &mut Intents, &Run)>,
    viewpoint: Viewpoint,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for (mut held, mut intents, run) in &mut players {
        // In a puzzle, one press is one turn.
        if run.allows_take_backs() || (held.undecided.is_none() && held.repeated().is_empty()) {
            continue;
        }
        let mut waited = held.waited.map_or(0.0, |waited| waited + motion_step(&time));
        if waited >= CHORD_DELAY {
            intents.extend(held.decide());
        }
        let step = viewpoint.seconds_per_step();
        while let wait = if held.is_repeating { step } else { step.max(REPEAT_DELAY) }
            && waited >= wait
        {
            waited -= wait;
            held.is_repeating = true;
            intents.push_back(Intent::Go(Aim::KeepGoing(held.repeated())));
        }
        held.waited = Some(waited);
        next_frame.at_once();
    }
}
