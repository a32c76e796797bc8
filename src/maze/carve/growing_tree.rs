//! The growing tree algorithm. It keeps a list of living cells, which may still have unvisited
//! neighbours, and grows from the newest or from a random one.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Percent, Sides, Step, grid::Topology};

/// `fresh` holds, for each cell, the sides that lead to unvisited cells. `winding` is how often the
/// newest cell is chosen.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    fresh: &mut [Sides],
    root: Cell,
    winding: Percent,
) -> Result<(), Cancelled> {
    let mut living = vec![root];
    carver.topology.cut_off(root, fresh);
    while let Some(newest) = living.len().checked_sub(1) {
        let index = if carver.dice.chance(winding.get()) {
            newest
        } else {
            carver.dice.index(living.len())
        };
        let cell = living[index];
        if fresh[cell].is_empty() {
            living.swap_remove(index);
            carver.report(Step::Drop(cell))?;
        } else {
            let (next, _) = carver.advance((cell, fresh[cell]), fresh)?;
            living.push(next);
            carver.report(Step::Queue(next))?;
        }
    }
    Ok(())
}
