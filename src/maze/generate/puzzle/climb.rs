//! The hill climbing that finds a puzzle: change a board a little, and keep the change unless the
//! board then suits its level less. A board's cost says how badly it suits, and 0 is perfect.

use super::{
    mutator::BoardMutator,
    rating::{IDLE_PIECE_COST, Rated, Rater, UNTRIED_COST},
};
use crate::maze::{Cancelled, Progress, rate::Target};

/// After every this many tries that leave the cost as it was, a change may add [`SLACK`] more to
/// the cost and still be kept. That leads the climb out of dead ends.
const PATIENCE: u32 = 150;
const SLACK: u32 = 4;

/// How much work a climb may do, counted in the states of play that its solver meets.
pub(super) struct Budget {
    /// The limit once there is a board on which every kind of piece matters.
    pub usual: usize,
    /// The limit while there is still no board on which every kind of piece matters.
    pub most: usize,
}

/// Climbs until a board is perfect or the budget is spent. It returns the best board found, and the
/// work that it took. `base` is a good board to start from, with no keys or crumbs yet.
pub(super) fn climb(
    mut mutator: BoardMutator,
    target: Target,
    base: Option<Rated>,
    budget: Budget,
    progress: &Progress,
) -> Result<(Option<Rated>, usize), Cancelled> {
    let (mut rater, mut tries_in_vain) = (Rater::new(target), 0);
    let (mut current, mut best): (Option<Rated>, Option<Rated>) = (None, None);
    let limit = |best: &Option<Rated>| match best.as_ref().map(|best| best.cost) {
        Some(0) => 0,
        Some(..IDLE_PIECE_COST) => budget.usual,
        _ => budget.most,
    };
    while let work = rater.work()
        && work < limit(&best)
    {
        // Small changes seldom help a board whose only fault is how often the simulated players win
        // it, so start afresh.
        current.take_if(|current| current.cost <= UNTRIED_COST && tries_in_vain > PATIENCE);
        let (board, allowed) = match &current {
            Some(current) => {
                (mutator.changed(current), current.cost + tries_in_vain / PATIENCE * SLACK)
            }
            None => (mutator.fresh_board(base.as_ref()), u32::MAX),
        };
        tries_in_vain += 1;
        if let Some(next) = rater.rate(board, allowed) {
            if current.is_none_or(|current| current.cost != next.cost) {
                tries_in_vain = 0;
            }
            if best.as_ref().is_none_or(|best| next.cost < best.cost) {
                best = Some(next.clone());
            }
            current = Some(next);
        }
        progress.advance((rater.work() - work) as u64)?;
    }
    Ok((best, rater.work()))
}
