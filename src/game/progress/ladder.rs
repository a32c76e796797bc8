//! The player's place on the ladder, the endless series of puzzles that follows their skill.

use serde::{Deserialize, Serialize};

use crate::{
    game::{level::Rung, player::Help},
    maze::Level,
};

/// A puzzle draws the rating toward this much for each of its level, and for one more.
const POINTS_A_LEVEL: u32 = 100;
/// It closes this share of the gap, as a divisor.
const PULL: u32 = 3;

/// It is saved field by field, so a field may be added, with a default, but never renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// The rung that is in play, or comes next.
    pub rung: Rung,
    /// It never falls, since a hint should not feel like a punishment.
    pub rating: u32,
    /// What the last puzzle added to the rating.
    pub last_gain: u32,
    /// How many puzzles were solved without a hint.
    pub solved: u32,
}

impl Ladder {
    /// The rung to go to from outside the ladder. Someone who is new to it, and has just solved a
    /// puzzle of a known level, begins there.
    pub(super) fn rung_after(self, solved: Option<Level>) -> Rung {
        solved.filter(|_| self.rung.number == 0).map_or(self.rung, Rung::first_at)
    }

    /// Moves on from a rung, unless that has been done already. `solved` is the level of its puzzle,
    /// if that was solved without a hint.
    pub(super) fn leave(&mut self, rung: Rung, solved: Option<Level>) {
        if rung.number < self.rung.number {
            return;
        }
        // Once the rating has caught up with the player, each puzzle still adds its level.
        self.last_gain = solved.map_or(0, |level| {
            let worth = POINTS_A_LEVEL * (level.get() + 1);
            (worth.saturating_sub(self.rating) / PULL).max(level.get())
        });
        self.rating = self.rating.saturating_add(self.last_gain);
        self.solved = self.solved.saturating_add(solved.is_some().into());
        self.rung = rung.next(solved.is_some());
    }

    /// Takes the place of whichever has climbed more rungs, and the better of their figures.
    pub(super) fn merge(&mut self, other: Self) {
        let further = if other.rung.number > self.rung.number { other } else { *self };
        let (rating, solved) = (self.rating.max(other.rating), self.solved.max(other.solved));
        *self = Self { rating, solved, ..further };
    }
}

/// Whether a run counts as solved without a hint. One that costs nothing says nothing new.
pub(super) fn is_unaided(help: Help) -> bool {
    help == Help::default()
}
