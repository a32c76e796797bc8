//! What each level asks of a generated puzzle: more effort, in hardly any more turns.
//!
//! Par is the fewest turns that win. A trap is a turn of that win at which another move loses, but
//! not at once. Work is counted in the states of play that a search meets.

use super::Mix;
use crate::maze::{Level, rate::Effort};

/// The most work of a search for a puzzle with one cat and nothing else.
const MOST_WORK: usize = 8_000_000;

/// For each level, the highest par with one cat.
const MOST_TURNS: [usize; 10] = [8, 12, 15, 19, 23, 27, 31, 35, 39, 43];
/// For each level, how many traps are wanted.
const TRAPS: [usize; 10] = [2, 4, 7, 10, 13, 16, 19, 22, 25, 28];
/// For each level, the work that a search with one cat may do, in percent of the most.
const WORK: [usize; 10] = [10, 15, 25, 40, 55, 70, 85, 100, 100, 100];

/// What a puzzle of one level and mix should be like.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub mix: Mix,
    pub level: Level,
    /// How many keys and crumbs will be added to the board afterward.
    pub errands_to_come: usize,
}

impl Target {
    pub fn effort(self) -> Effort {
        Effort::of_level(self.level)
    }

    /// The highest par. Each errand takes a few turns, and so does using any other piece.
    pub fn most_turns(self) -> usize {
        let others = self.mix.thing_count() - self.mix.errands();
        // With no cat a turn takes less thought, and more of them are needed for the same effort.
        let turns = self.by_level(MOST_TURNS) * if self.mix.cats > 0 { 3 } else { 4 } / 3;
        turns.max(4 + 2 * others) + 3 * self.mix.errands()
    }

    /// The lowest par, below which a puzzle is over before it has begun.
    pub fn fewest_turns(self) -> usize {
        6.max(self.by_level(MOST_TURNS) * if self.mix.cats > 0 { 2 } else { 3 } / 4)
    }

    /// How many traps are wanted. With no cat, fewer wrong moves lose for good, and with only keys
    /// or switches none need to.
    pub fn traps(self) -> usize {
        match self.mix {
            Mix { cats: 1.., .. } => self.by_level(TRAPS),
            Mix { ice: true, .. } | Mix { flaps: 1.., .. } => self.by_level(TRAPS) / 2,
            _ => 0,
        }
    }

    /// The most turns in a row in which nothing happens but the mouse's own move.
    pub fn longest_walk(self) -> usize {
        match self.mix {
            Mix { cats: 1.., .. } => 3 + self.level.get() as usize / 4,
            Mix { ice: true, .. } => 2,
            _ => 4,
        }
    }

    /// The most work that the search may do, which takes about a second. Each thing on the board
    /// makes a state slower to reach: the first few by much, and the rest by little.
    pub fn most_work(self) -> usize {
        let things = self.mix.thing_count();
        MOST_WORK * 6 / (4 + 2 * things).min(15).max(things)
    }

    /// How much work the search may do, once it has a puzzle to fall back on.
    pub fn budget(self) -> usize {
        let times = if self.mix.cats > 0 { self.mix.thing_count() } else { 3 };
        self.most_work() / 100 * (self.by_level(WORK) * times).min(100)
    }

    /// The target for a board that is still to get its keys and crumbs. Each of those doubles the
    /// states, so with many the board must start out simple.
    pub fn without_errands(self) -> Self {
        let level = Level::clamped(
            self.level.get().min(9_u32.saturating_sub(self.mix.errands() as u32 * 5 / 4)),
        );
        Self {
            mix: Mix { keys: 0, crumbs: 0, ..self.mix },
            level,
            errands_to_come: self.mix.errands(),
        }
    }

    fn by_level(self, table: [usize; 10]) -> usize {
        table[self.level.get() as usize - 1]
    }
}
