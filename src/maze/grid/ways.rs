//! How a search steps from cell to cell, in a fast form and a general one.
//!
//! A flat maze, with one floor and no bridges, answers from its shape alone, which is fastest. Any
//! other needs its [`Layout`].

use crate::maze::{
    Cell, Layout, Side, Sides,
    grid::{Topology, with_topology},
};

/// When judging how far apart two cells look, each floor between them counts as this many cells.
const FLOOR_GAP: f32 = 6.0;

/// The questions that a search asks about moving through a maze.
pub(crate) trait Ways: Copy {
    /// The sides by which the cell can be left.
    fn open(self, layout: &Layout, cell: Cell) -> Sides;

    /// The cell that an open side leads to.
    fn step(self, cell: Cell, side: Side) -> Cell;

    /// The side that leads back to `cell`, from the cell that `side` leads to.
    fn back(self, cell: Cell, side: Side) -> Side;

    /// A lower bound on the steps between two cells.
    fn fewest_steps(self, from: Cell, to: Cell) -> u32;

    /// How far apart two cells look: the straight distance, whatever walls are between them.
    fn gap(self, from: Cell, to: Cell) -> f32;
}

impl<T: Topology> Ways for T {
    #[inline]
    fn open(self, layout: &Layout, cell: Cell) -> Sides {
        layout.rooms[cell].open()
    }

    #[inline]
    fn step(self, cell: Cell, side: Side) -> Cell {
        Topology::step(self, cell, side)
    }

    #[inline]
    fn back(self, cell: Cell, side: Side) -> Side {
        Topology::back(self, cell, side)
    }

    #[inline]
    fn fewest_steps(self, from: Cell, to: Cell) -> u32 {
        Topology::fewest_steps(self, from, to)
    }

    #[inline]
    fn gap(self, from: Cell, to: Cell) -> f32 {
        self.centre(from).distance(self.centre(to))
    }
}

impl Ways for &Layout {
    fn open(self, layout: &Layout, cell: Cell) -> Sides {
        layout.open_sides(cell)
    }

    fn step(self, cell: Cell, side: Side) -> Cell {
        Layout::step(self, cell, side)
    }

    fn back(self, cell: Cell, side: Side) -> Side {
        self.grid().back(cell, side)
    }

    fn fewest_steps(self, from: Cell, to: Cell) -> u32 {
        let (from, to) = (self.grid().split(from), self.grid().split(to));
        let level =
            with_topology!(self.grid(), |topology| Ways::fewest_steps(topology, from.1, to.1));
        // A step under a bridge covers two cells.
        from.0.abs_diff(to.0) + if self.has_bridges() { level / 2 } else { level }
    }

    fn gap(self, from: Cell, to: Cell) -> f32 {
        let (from, to) = (self.grid().split(from), self.grid().split(to));
        let level = with_topology!(self.grid(), |topology| topology.gap(from.1, to.1));
        level + FLOOR_GAP * from.0.abs_diff(to.0) as f32
    }
}

/// Runs `$body` with `$ways` bound to the fastest [`Ways`] through a `&Layout`.
macro_rules! with_ways {
    ($layout:expr, |$ways:ident| $body:expr) => {
        if $layout.is_flat() {
            $crate::maze::grid::with_topology!($layout.grid(), |$ways| $body)
        } else {
            let $ways = $layout;
            $body
        }
    };
}
pub(crate) use with_ways;
