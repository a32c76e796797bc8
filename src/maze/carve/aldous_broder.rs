//! The Aldous-Broder algorithm. It walks at random, and carves the way into each cell the first
//! time it gets there.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Sides, Step, grid::Topology};

/// `exits` holds, for each cell, the sides that could have a passage. The walk starts at `root`.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    exits: &[Sides],
    root: Cell,
) -> Result<(), Cancelled> {
    let cells = exits.iter().filter(|sides| !sides.is_empty()).count();
    let mut cell = root;
    for _ in 1..cells {
        loop {
            let side = carver.wander(exits[cell]);
            let (from, next) = (cell, carver.topology.step(cell, side));
            cell = next;
            if carver.rooms[next].open().is_empty() {
                carver.link(from, side)?;
                break;
            }
            carver.report(Step::Visit(next))?;
        }
    }
    Ok(())
}
