//! Kruskal's algorithm. It takes the walls in random order, and opens each that parts two separate
//! groups of cells.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Side, Sides, grid::Topology};

/// `exits` holds, for each cell, the sides that could have a passage.
pub(super) fn carve<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    exits: &[Sides],
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    // A wall is packed into one number, its cell and then three bits of side, which halves the
    // memory to shuffle.
    let mut walls = Vec::with_capacity(exits.len() * usize::from(T::SIDES) / 2);
    for cell in (0..topology.cell_count()).map(Cell) {
        let onward = exits[cell].filter(|&side| topology.step(cell, side) > cell);
        walls.extend(onward.map(|side| cell.0 << 3 | u32::from(side.0)));
    }
    carver.dice.shuffle(&mut walls);

    let mut parents: Vec<u32> = (0..topology.cell_count()).collect();
    for wall in walls {
        let (cell, side) = (Cell(wall >> 3), Side(wall as u8 & 7));
        let joined = unite(&mut parents, cell.0, topology.step(cell, side).0);
        carver.link_if(joined, cell, side)?;
    }
    Ok(())
}

/// Merges two cells' groups, and says whether they were apart (Rem's union-find, with splicing).
#[inline]
pub(in crate::maze) fn unite(parents: &mut [u32], mut a: u32, mut b: u32) -> bool {
    loop {
        let (above_a, above_b) = (parents[a as usize], parents[b as usize]);
        if above_a == above_b {
            return false;
        }
        let (low, high) = if above_a < above_b { (a, b) } else { (b, a) };
        let above_low = above_a.min(above_b);
        parents[low as usize] = above_a.max(above_b);
        if above_low == low {
            return true;
        }
        (a, b) = (above_low, high);
    }
}
