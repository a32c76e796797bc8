//! The hunt-and-kill algorithm. It walks at random until it is stuck, then hunts row by row for an
//! unvisited cell beside the maze.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, PerCell, Sides, grid::Topology};

/// `exits` holds, for each cell, the sides that could have a passage. The first walk starts at
/// `root`.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    exits: &[Sides],
    root: Cell,
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    // For each cell, the sides that lead to unvisited cells.
    let mut fresh = PerCell::from(exits);
    let mut cell = root;
    // No visited cell before this one has an unvisited neighbour, so hunts need not start over.
    let mut hunt_from = root;
    loop {
        topology.cut_off(cell, &mut fresh);
        hunt_from = hunt_from.min(cell);
        let mut choices = fresh[cell];
        while !choices.is_empty() {
            (cell, choices) = carver.advance((cell, choices), &mut fresh)?;
            hunt_from = hunt_from.min(cell);
        }
        let found = (hunt_from.0..topology.cell_count())
            .map(Cell)
            .filter(|&cell| !fresh[cell].is_empty() && !carver.rooms[cell].open().is_empty())
            .find_map(|cell| Some((cell, fresh[cell].into_iter().next()?)));
        let Some((visited, side)) = found else {
            return Ok(());
        };
        hunt_from = visited;
        cell = topology.step(visited, side);
        let into_maze = carver.dice.side(exits[cell] & !fresh[cell]);
        carver.link(cell, into_maze)?;
    }
}
