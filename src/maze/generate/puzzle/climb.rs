//! Hill climbing: change a board a little, and keep the change unless it then suits its level less.

use super::{
    mutator::BoardMutator,
    rating::{IDLE_PIECE, Rated, Rater, UNTRIED},
};
use crate::maze::{Cancelled, Progress, rate::Target};

/// After every this many tries in vain, a change may cost [`SLACK`] more, which leads out of dead ends.
const PATIENCE: u32 = 150;
const SLACK: u32 = 4;

/// In states met.
pub(super) struct Budget {
    pub usual: usize,
    /// While there is still no board on which every piece matters.
    pub most: usize,
}

/// The best board found, and the work that it took. `base` has no keys or crumbs yet.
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
        Some(..IDLE_PIECE) => budget.usual,
        _ => budget.most,
    };
    while let work = rater.work()
        && work < limit(&best)
    {
        // Only another idea helps a board that fails with nothing but the simple players.
        current.take_if(|current| current.cost <= UNTRIED && tries_in_vain > PATIENCE);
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
