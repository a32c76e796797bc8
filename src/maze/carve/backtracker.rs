//! The backtracker algorithm: a randomised depth-first search, with an explicit stack.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Sides, Step, grid::Topology};

/// `fresh` holds, for each cell, the sides that lead to unvisited cells.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    fresh: &mut [Sides],
    root: Cell,
) -> Result<(), Cancelled> {
    carver.topology.cut_off(root, fresh);
    let mut way_back = vec![root];
    while let Some(mut cell) = way_back.pop() {
        let mut choices = fresh[cell];
        while !choices.is_empty() {
            let (next, onward) = carver.advance((cell, choices), fresh)?;
            carver.report(Step::Queue(cell))?;
            way_back.push(cell);
            (cell, choices) = (next, onward);
        }
        carver.report(Step::Drop(cell))?;
    }
    Ok(())
}
