//! The search for one puzzle, and the limits on what it can be asked for.

use std::ops::RangeInclusive;

use super::{
    climb::{Budget, climb},
    mutator::BoardMutator,
    rating::IDLE_PIECE_COST,
};
use crate::maze::{
    Dice, Level, Parts, Progress, Recipe, Setting, SettingsError, Size,
    rate::{MOST_WORK, Mix, Target},
};

/// A puzzle has few crumbs, since each one doubles the states to search.
pub(crate) const MOST_PUZZLE_CRUMBS: u32 = 3;

/// The widths and heights that a generated puzzle may have.
pub(crate) fn puzzle_sides(has_cat: bool) -> RangeInclusive<u32> {
    4..=if has_cat { 12 } else { 16 }
}

/// Refuses a size or a mix of pieces that no search could meet.
pub fn check(mix: Mix, size: Size) -> Result<(), SettingsError> {
    let sides = puzzle_sides(mix.cats > 0);
    if !sides.contains(&size.width) || !sides.contains(&size.height) {
        Err(SettingsError::PuzzleSize { size })
    } else if mix.crumbs as u32 > MOST_PUZZLE_CRUMBS {
        Err(SettingsError::Count {
            setting: Setting::Crumbs,
            count: mix.crumbs as u32,
            least: 0,
            most: MOST_PUZZLE_CRUMBS,
        })
    } else if mix.cats + mix.keys == 0 && !mix.ice {
        Err(SettingsError::EmptyPuzzle)
    } else {
        Ok(())
    }
}

/// A random board with this mix of pieces, which may have no win. It stands in for the puzzle until
/// the search has run.
pub fn first_board(recipe: &Recipe, mix: Mix) -> Parts {
    BoardMutator::new(recipe, mix, Dice::new(recipe.seed.into())).random_board()
}

/// A board on the recipe's grid that can be won, and on which every kind of piece matters.
pub fn search(
    recipe: &Recipe,
    mix: Mix,
    level: Level,
    progress: &Progress,
) -> Result<Parts, SettingsError> {
    let target = Target::new(recipe.grid.cell_count(), mix, level);
    // The level goes into the seed. Otherwise each level of one seed would be the level before it,
    // a little changed.
    let mutator = |mix| {
        BoardMutator::new(
            recipe,
            mix,
            Dice::new(u64::from(recipe.seed) << 8 | u64::from(level.get())),
        )
    };
    progress.begin(target.budget() as u64);

    // Each key and crumb doubles the states, so the cats and the ice are first worked out without
    // them.
    let (bare, share) = (Mix { keys: 0, crumbs: 0, ..mix }, target.budget() / 3);
    let (base, spent) = match mix.keys + mix.crumbs > 0 && (mix.cats > 0 || mix.ice) {
        true => climb(
            mutator(bare),
            target.without_errands(),
            None,
            Budget { usual: share, most: share },
            progress,
        )?,
        false => (None, 0),
    };
    let [usual, most] = [target.budget(), MOST_WORK].map(|work| work.saturating_sub(spent));
    let (best, _) = climb(mutator(mix), target, base, Budget { usual, most }, progress)?;
    best.filter(|best| best.cost < IDLE_PIECE_COST)
        .map(|best| best.board)
        .ok_or(SettingsError::NoPuzzle)
}
