//! The backtracker algorithm: a randomised depth-first search, with an explicit stack.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Sides, Step, grid::Topology};

/// `fresh` holds, for each cell, the sides that lead to unvisited cells.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    fresh: &mut [Sides],
    root: Cell,
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    // The stack holds the side that leads back and not the cell, which takes a quarter of the
    // memory.
    let mut ways_back = Vec::new();
    let mut cell = root;
    topology.cut_off(root, fresh);
    loop {
        let mut choices = fresh[cell];
        while !choices.is_empty() {
            let (side, next, onward) = carver.advance((cell, choices), fresh)?;
            carver.report(Step::Queue(cell))?;
            ways_back.push(topology.back(cell, side));
            (cell, choices) = (next, onward);
        }
        carver.report(Step::Drop(cell))?;
        let Some(side) = ways_back.pop() else { return Ok(()) };
        cell = topology.step(cell, side);
    }
}
