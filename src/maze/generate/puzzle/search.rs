//! The search for one puzzle, and the limits on what it can be asked for.

use std::ops::RangeInclusive;

use super::{
    Mix,
    climb::{Budget, climb},
    mutator::BoardMutator,
    prune::prune,
    rating::Rater,
    target::Target,
};
use crate::maze::{Dice, Level, Parts, Progress, Recipe, Setting, SettingsError, Size};

/// The share of the work that is kept for clearing the finished board, as a divisor.
const PRUNING_SHARE: usize = 8;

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
    } else if mix.thing_count() == mix.crumbs {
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
    let target = Target { mix, level, errands_to_come: 0 };
    // The level goes into the seed. Otherwise each level of one seed would be the level before it,
    // a little changed.
    let seed = u64::from(recipe.seed) << 8 | u64::from(level.get());
    let mutator = |target: Target| BoardMutator::new(recipe, target.mix, Dice::new(seed));
    progress.begin(target.budget() as u64);

    // Each key and crumb doubles the states, so the other pieces are first worked out without them.
    let (mut base, mut spent) = (None, 0);
    if mix.errands() > 0 && (mix.cats > 0 || mix.ice) {
        let (bare, share) = (target.without_errands(), target.budget() / 4);
        let (mut rater, budget) = (Rater::new(bare), Budget { usual: share, most: 2 * share });
        base = climb(mutator(bare), &mut rater, None, budget, progress)?;
        spent = rater.work();
    }

    let for_climbing = |work: usize| (work - work / PRUNING_SHARE).saturating_sub(spent);
    let budget = Budget {
        usual: for_climbing(target.budget()),
        most: target.most_work().saturating_sub(spent),
    };
    let mut rater = Rater::new(target);
    let best = climb(mutator(target), &mut rater, base.as_ref(), budget, progress)?;
    let best = best.filter(|best| best.idle_kind.is_none()).ok_or(SettingsError::NoPuzzle)?;
    Ok(prune(best, mix, &mut rater, target.most_work().saturating_sub(spent), progress)?)
}
