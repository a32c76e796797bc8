//! Prim's algorithm. It joins a random cell of the frontier to the maze, again and again. The
//! frontier is the cells that touch the maze and are not yet in it.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, PerCell, Sides, Step, grid::Topology};

/// `exits` holds, for each cell, the sides that could have a passage. The maze grows from `root`.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    exits: &[Sides],
    root: Cell,
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    // For each cell, `outside` has the sides that lead to cells not in the maze, and `unseen` has
    // those that lead to cells not in its frontier either.
    let (mut outside, mut unseen) = (PerCell::from(exits), PerCell::from(exits));
    let mut frontier = Vec::new();
    let mut cell = root;
    topology.cut_off(root, &mut unseen);
    loop {
        topology.cut_off(cell, &mut outside);
        for side in unseen[cell] {
            let next = topology.step(cell, side);
            topology.cut_off(next, &mut unseen);
            frontier.push(next);
            carver.report(Step::Queue(next))?;
        }
        if frontier.is_empty() {
            return Ok(());
        }
        cell = frontier.swap_remove(carver.dice.index(frontier.len()));
        let into_maze = carver.dice.side(exits[cell] & !outside[cell]);
        carver.link(cell, into_maze)?;
        carver.report(Step::Drop(cell))?;
    }
}
