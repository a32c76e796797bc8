//! Kruskal's algorithm. It takes the walls in random order, and opens each that parts two separate
//! groups of cells.

use std::hint::select_unpredictable;

use super::{carver::Carver, groups::Groups};
use crate::maze::{Cancelled, Cell, Observer, Side, Sides, grid::Topology};

/// A maze of more cells does not fit in the processor's cache, and is carved in bands first.
const MOST_CELLS_AT_ONCE: usize = 3_000_000;
const BAND_CELLS: u32 = 1 << 18;
/// The groups beside this many walls are looked up together.
const BATCH: usize = 128;

/// A cell and then three bits of side, in one number, which halves the memory to shuffle. The
/// neighbour on that side has a higher number than the cell.
#[derive(Clone, Copy, PartialEq)]
struct Wall(u32);

impl Wall {
    #[inline]
    fn cell(self) -> Cell {
        Cell(self.0 >> 3)
    }

    #[inline]
    fn side(self) -> Side {
        Side(self.0 as u8 & 7)
    }
}

/// `exits` holds, for each cell, the sides that could have a passage.
pub(super) fn carve<T: Topology, O: Observer>(
    carver: Carver<T, O>,
    exits: &[Sides],
) -> Result<(), Cancelled> {
    carve_with_bands(carver, exits, (exits.len() > MOST_CELLS_AT_ONCE).then_some(BAND_CELLS))
}

#[inline]
fn carve_with_bands<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    exits: &[Sides],
    band_cells: Option<u32>,
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    let mut walls = Vec::with_capacity(exits.len() * usize::from(T::SIDES) / 2);
    for (cell, exits) in (0..).map(Cell).zip(exits) {
        for side in 0..T::SIDES {
            if exits.contains(Side(side)) && topology.is_onward(cell, Side(side)) {
                walls.push(Wall(cell.0 << 3 | u32::from(side)));
            }
        }
    }
    carver.dice.shuffle(&mut walls);

    let mut groups = Groups::apart(exits.len());
    if let Some(band_cells) = band_cells {
        settle_in_bands(&mut carver, &mut groups, &mut walls, band_cells.ilog2())?;
    }
    settle(&mut carver, &mut groups, &mut walls, |_| false)
}

/// Settles most of the walls, one band of `2^band_bits` cells after another, and leaves the rest in
/// `walls` in their order. The maze comes out the same as without bands.
///
/// While a group touches no border of its band, no other band can change it, so its first wall is
/// the one that would be opened anyway. Only a wall between two groups at the border has to wait.
fn settle_in_bands<T: Topology, O: Observer>(
    carver: &mut Carver<T, O>,
    groups: &mut Groups,
    walls: &mut Vec<Wall>,
    band_bits: u32,
) -> Result<(), Cancelled> {
    let band_of = |wall: Wall| wall.cell().index() >> band_bits;
    let count = carver.topology.cell_count().div_ceil(1 << band_bits);
    let room = usize::from(T::SIDES) << band_bits >> 1;
    let mut bands: Vec<_> = (0..count).map(|_| Vec::with_capacity(room)).collect();
    // The most by which the numbers of two neighbours differ, and so the width of a border.
    let mut reach = 0;
    for &wall in walls.iter() {
        reach = reach.max(carver.topology.step(wall.cell(), wall.side()).0 - wall.cell().0);
        bands[band_of(wall)].push(wall);
    }
    for (number, band) in (0_u32..).zip(&mut bands) {
        let first_inside = (number << band_bits) + reach;
        let inside_count = (1_u32 << band_bits).saturating_sub(2 * reach);
        settle(carver, groups, band, |cell| cell.0.wrapping_sub(first_inside) >= inside_count)?;
    }
    // Each band's list now has only its waiting walls, in the order that they have in the whole.
    let mut waiting: Vec<_> = bands.iter().map(Vec::as_slice).collect();
    walls.retain(|wall| {
        let band = &mut waiting[band_of(*wall)];
        let waits = band.first() == Some(wall);
        *band = &band[usize::from(waits)..];
        waits
    });
    Ok(())
}

/// Opens each wall that parts two groups, unless both are at a border. Only those stay in `walls`.
/// A group that has a cell at a border has that cell as its root.
#[inline]
fn settle<T: Topology, O: Observer>(
    carver: &mut Carver<T, O>,
    groups: &mut Groups,
    walls: &mut Vec<Wall>,
    is_at_border: impl Fn(Cell) -> bool,
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    let cells_beside = |wall: Wall| [wall.cell(), topology.step(wall.cell(), wall.side())];
    let mut waiting = 0;
    let mut members = [[Cell(0); 2]; BATCH];
    for first in (0..walls.len()).step_by(BATCH) {
        let members = &mut members[..BATCH.min(walls.len() - first)];
        for (pair, &wall) in members.iter_mut().zip(&walls[first..]) {
            *pair = cells_beside(wall);
        }
        groups.climb(members.as_flattened_mut());

        for (index, pair) in (first..).zip(&*members) {
            let (wall, a, b) = (walls[index], groups.root(pair[0]), groups.root(pair[1]));
            let is_at_borders = is_at_border(a) & is_at_border(b);
            walls[waiting] = wall;
            waiting += usize::from(is_at_borders & (a != b));

            let is_a_kept = is_at_border(a) | (!is_at_border(b) & (a > b));
            let (root, other) = select_unpredictable(is_a_kept, (a, b), (b, a));
            // Pointing the two cells straight at the root shortens later searches.
            let [near, far] = cells_beside(wall);
            for cell in [other, near, far] {
                groups.attach_if(!is_at_borders, cell, root);
            }
            carver.link_if(!is_at_borders & (a != b), wall.cell(), wall.side())?;
        }
    }
    walls.truncate(waiting);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Dice, Grid, Layout, Shape, Size, grid::with_topology};

    #[test]
    fn bands_change_nothing_in_the_maze() {
        for &shape in Shape::ALL {
            let grid = Grid::new(shape, Size::new(40, 40)).unwrap();
            let carved = |band_cells| {
                let mut layout = Layout::with_solid(grid, |cell| cell.0 % 37 == 5);
                let (exits, dice, observer) = (layout.exits(), &mut Dice::new(7), &mut ());
                with_topology!(grid, |topology| {
                    let carver = Carver::new(topology, &mut layout, dice, observer);
                    carve_with_bands(carver, &exits, band_cells).unwrap();
                });
                layout
            };
            for band_cells in [16, 256, 1024, 1 << 14] {
                assert!(carved(Some(band_cells)) == carved(None), "{shape} in {band_cells}s");
            }
        }
    }
}
