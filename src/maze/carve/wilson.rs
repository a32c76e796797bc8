//! Wilson's algorithm. It walks at random from each cell until it meets the maze, then carves the
//! walk without its loops.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, PerCell, Side, Sides, Step, grid::Topology};

/// `exits` holds, for each cell, the sides that could have a passage. The maze begins as `root`
/// alone.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    exits: &[Sides],
    root: Cell,
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    // A solid cell has no exits. It counts as in the maze, so that no walk starts there.
    let mut in_maze: PerCell<bool> = exits.iter().map(|sides| sides.is_empty()).collect();
    in_maze[root] = true;
    // Remembering only the last way out of each cell erases the loops.
    let mut last_exit: PerCell<Side> = vec![Side(0); exits.len()].into();
    for origin in (0..topology.cell_count()).map(Cell) {
        let mut cell = origin;
        while !in_maze[cell] {
            carver.report(Step::Visit(cell))?;
            let side = carver.wander(exits[cell]);
            last_exit[cell] = side;
            cell = topology.step(cell, side);
        }
        cell = origin;
        while !std::mem::replace(&mut in_maze[cell], true) {
            cell = carver.link(cell, last_exit[cell])?;
        }
    }
    Ok(())
}
