//! The growing tree algorithm. It keeps a list of living cells, which may still have unvisited
//! neighbours, and grows from the newest or from a random one.

use super::carver::Carver;
use crate::maze::{Cancelled, Cell, Observer, Percent, Sides, Step, grid::Topology};

/// Random cells of a larger maze are slow to fetch from a table with a byte for each.
const MOST_CELLS_IN_BYTES: usize = 3_000_000;

/// `exits` holds, for each cell, the sides that could have a passage. `winding` is how often the
/// newest cell is chosen.
pub(super) fn carve<T: Topology, O: Observer>(
    carver: Carver<T, O>,
    exits: &mut [Sides],
    root: Cell,
    winding: Percent,
) -> Result<(), Cancelled> {
    if exits.len() > MOST_CELLS_IN_BYTES {
        grow(carver, &mut Bits::of(exits), root, winding)
    } else {
        grow(carver, exits, root, winding)
    }
}

fn grow<T: Topology, O: Observer>(
    mut carver: Carver<T, O>,
    unvisited: &mut (impl Unvisited + ?Sized),
    root: Cell,
    winding: Percent,
) -> Result<(), Cancelled> {
    let topology = carver.topology;
    let mut living = vec![root];
    unvisited.visit(topology, root);
    while let Some(newest) = living.len().checked_sub(1) {
        let index = if carver.dice.chance(winding.get()) {
            newest
        } else {
            carver.dice.index(living.len())
        };
        let cell = living[index];
        let choices = unvisited.beside(topology, cell);
        if choices.is_empty() {
            living.swap_remove(index);
            carver.report(Step::Drop(cell))?;
        } else {
            let side = carver.dice.side(choices);
            let next = carver.link(cell, side)?;
            unvisited.visit(topology, next);
            living.push(next);
            carver.report(Step::Queue(next))?;
        }
    }
    Ok(())
}

/// A record of the cells that are not in the maze yet.
trait Unvisited {
    /// The sides of `cell` that lead to such cells.
    fn beside(&self, topology: impl Topology, cell: Cell) -> Sides;

    fn visit(&mut self, topology: impl Topology, cell: Cell);
}

/// The answer for each cell, kept up to date. It takes the fewest instructions.
impl Unvisited for [Sides] {
    #[inline]
    fn beside(&self, _: impl Topology, cell: Cell) -> Sides {
        self[cell]
    }

    #[inline]
    fn visit(&mut self, topology: impl Topology, cell: Cell) {
        topology.cut_off(cell, self);
    }
}

/// One bit for each cell, set while it is unvisited. Even a huge maze's bits stay in the cache.
struct Bits(Vec<u64>);

impl Bits {
    /// A cell with no exits is solid, and is never visited.
    fn of(exits: &[Sides]) -> Self {
        let word = |cells: &[Sides]| {
            cells.iter().rfold(0, |word, exits| word << 1 | u64::from(!exits.is_empty()))
        };
        Self(exits.chunks(64).map(word).collect())
    }
}

impl Unvisited for Bits {
    #[inline]
    fn beside(&self, topology: impl Topology, cell: Cell) -> Sides {
        topology.sides_toward(cell, |next| self.0[next.index() / 64] >> (next.0 % 64) & 1 == 1)
    }

    #[inline]
    fn visit(&mut self, _: impl Topology, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Dice, Grid, Layout, Shape, Size, grid::with_topology};

    #[test]
    fn bits_and_bytes_give_the_same_maze() {
        for &shape in Shape::ALL {
            let grid = Grid::new(shape, Size::new(23, 23)).unwrap();
            let [in_bits, in_bytes] = [true, false].map(|is_in_bits| {
                let mut layout = Layout::with_solid(grid, |cell| cell.0 % 37 == 5);
                let (mut exits, dice, observer) = (layout.exits(), &mut Dice::new(7), &mut ());
                let (root, winding) = (Cell(100), Percent::clamped(67));
                with_topology!(grid, |topology| {
                    let carver = Carver::new(topology, &mut layout, dice, observer);
                    match is_in_bits {
                        true => grow(carver, &mut Bits::of(&exits), root, winding).unwrap(),
                        false => grow(carver, &mut *exits, root, winding).unwrap(),
                    }
                });
                layout
            });
            assert!(in_bits == in_bytes && in_bits.dead_ends().count() > 20, "{shape}");
        }
    }
}
