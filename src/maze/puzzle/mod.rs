//! Finding puzzles. Random boards are dull, so they are searched for.
//!
//! Everything here may be retuned, since a puzzle's code spells it out, if the daily puzzle stays
//! the same. docs/puzzles.md has the method.

mod board;
mod changes;
mod climb;
mod levels;
mod players;
mod rating;

use std::ops::RangeInclusive;

pub(super) use self::{board::Board, levels::level_of};
use self::{
    changes::Changer,
    climb::{Budget, climb},
    levels::Target,
    rating::IDLE_PIECE,
};
use super::{Dice, Level, Progress, Recipe, SettingsError, Size};

/// Each crumb doubles the states to search.
pub(crate) const MOST_PUZZLE_CRUMBS: u32 = 3;

/// What a puzzle has on its board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mix {
    pub cats: usize,
    pub ice: bool,
    pub holes: usize,
    pub keys: usize,
    pub crumbs: usize,
}

pub(crate) fn puzzle_sides(has_cat: bool) -> RangeInclusive<u32> {
    4..=if has_cat { 12 } else { 16 }
}

impl Mix {
    pub fn check(self, size: Size) -> Result<(), SettingsError> {
        let sides = puzzle_sides(self.cats > 0);
        if !sides.contains(&size.width) || !sides.contains(&size.height) {
            Err(SettingsError::PuzzleSize { size })
        } else if self.crumbs as u32 > MOST_PUZZLE_CRUMBS {
            Err(SettingsError::Count {
                flag: "--crumbs",
                count: self.crumbs as u32,
                least: 0,
                most: MOST_PUZZLE_CRUMBS,
            })
        } else if self.cats + self.keys == 0 && !self.ice {
            Err(SettingsError::EmptyPuzzle)
        } else {
            Ok(())
        }
    }
}

/// The board that the search starts from, which may have no win.
pub(super) fn first_board(recipe: &Recipe, mix: Mix) -> Board {
    Changer::new(recipe, mix, Dice::new(recipe.seed.into())).random_board()
}

/// A board on the recipe's grid that can be won, and on which every kind of piece matters.
pub(super) fn search(
    recipe: &Recipe,
    mix: Mix,
    level: Level,
    progress: &Progress,
) -> Result<Board, SettingsError> {
    let target = Target::new(recipe.grid.cell_count(), mix, level);
    // Otherwise each level of a seed would be the level before it, a little changed.
    let changer = |mix| {
        Changer::new(recipe, mix, Dice::new(u64::from(recipe.seed) << 8 | u64::from(level.get())))
    };
    progress.begin(target.budget() as u64);

    // Each key and crumb doubles the states, so the cats and the ice are worked out without them first.
    let (bare, share) = (Mix { keys: 0, crumbs: 0, ..mix }, target.budget() / 3);
    let (base, spent) = match mix.keys + mix.crumbs > 0 && (mix.cats > 0 || mix.ice) {
        true => climb(
            changer(bare),
            target.without_errands(),
            None,
            Budget { usual: share, most: share },
            progress,
        )?,
        false => (None, 0),
    };
    let [usual, most] = [target.budget(), levels::MOST_WORK].map(|work| work.saturating_sub(spent));
    let (best, _) = climb(changer(mix), target, base, Budget { usual, most }, progress)?;
    best.filter(|best| best.cost < IDLE_PIECE).map(|best| best.board).ok_or(SettingsError::NoPuzzle)
}
