//! The hill climbing that finds a puzzle: change a board a little, and keep the change unless the
//! board then suits its level less. A board's cost says how badly it suits, and 0 is perfect.

use super::{
    mutator::BoardMutator,
    rating::{Rated, Rater},
};
use crate::maze::{Cancelled, Progress};

/// After every this many tries that leave the cost as it was, a change may add [`SLACK`] more to
/// the cost and still be kept. That leads the climb out of dead ends.
const PATIENCE: u32 = 10;
const SLACK: u32 = 10;

/// How much work the rater may have done when a climb ends.
pub(super) struct Budget {
    /// The limit once there is a board on which every kind of piece matters.
    pub usual: usize,
    /// The limit while there is still none.
    pub most: usize,
}

/// Climbs until a board is perfect or the budget is spent, and returns the best board found. `base`
/// is a good board to start from, with no keys or crumbs yet.
pub(super) fn climb(
    mut mutator: BoardMutator,
    rater: &mut Rater,
    base: Option<&Rated>,
    budget: Budget,
    progress: &Progress,
) -> Result<Option<Rated>, Cancelled> {
    let (mut current, mut best): (Option<Rated>, Option<Rated>) = (None, None);
    let mut tries_in_vain = 0;
    let limit = |best: &Option<Rated>| match best {
        Some(best) if best.cost == 0 => 0,
        Some(best) if best.idle_kind.is_none() => budget.usual,
        _ => budget.most,
    };
    while let work = rater.work()
        && work < limit(&best)
    {
        let (board, allowed) = match &current {
            Some(current) => {
                (mutator.changed(current), current.cost + tries_in_vain / PATIENCE * SLACK)
            }
            None => (mutator.fresh_board(base), u32::MAX),
        };
        tries_in_vain += 1;
        if let Some(mut next) = rater.rate(board, current.as_ref(), allowed) {
            let to_beat = best.as_ref().map_or(u32::MAX, |best| rater.rank(best));
            if rater.rank(&next) < to_beat {
                if next.idle_kind.is_none() {
                    rater.measure(&mut next);
                }
                if rater.rank(&next) < to_beat {
                    best = Some(next.clone());
                }
            }
            if current.is_none_or(|current| current.cost != next.cost) {
                tries_in_vain = 0;
            }
            current = Some(next);
        }
        progress.advance((rater.work() - work) as u64)?;
    }
    Ok(best)
}
