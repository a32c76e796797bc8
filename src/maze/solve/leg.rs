//! What the solvers share: the leg, which is the stretch of a route that one search finds, and the
//! way back along it.

use super::Solution;
use crate::maze::{Cell, Layout, PerCell, Side, grid::Ways};

/// One stretch of a route to search for, such as from the start to the first crumb.
#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub layout: &'a Layout,
    pub from: Cell,
    /// The cells that end the leg, of which any one will do. They must be sorted.
    pub goals: &'a [Cell],
}

impl Leg<'_> {
    #[inline]
    pub fn ends_at(&self, cell: Cell) -> bool {
        match self.goals {
            [only] => *only == cell,
            several => several.binary_search(&cell).is_ok(),
        }
    }
}

/// The way back from each cell that a search has reached, in a byte a cell.
pub(super) struct WaysBack {
    origin: Cell,
    /// For each cell, the number of the side that leads back, plus one. Using 0 for a cell not yet
    /// reached lets a large table start as untouched zero pages.
    sides: PerCell<u8>,
}

impl WaysBack {
    pub fn new(leg: Leg) -> Self {
        let mut ways = Self { origin: leg.from, sides: leg.layout.grid().table(0) };
        ways.set(leg.from, Side(0));
        ways
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.sides[cell] != 0
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, side: Side) {
        self.sides[cell] = side.0 + 1;
    }

    /// The route from the leg's first cell to `end`, which the search must have reached.
    pub fn route_to(&self, ways: impl Ways, end: Cell) -> Solution {
        let back = |&cell: &Cell| {
            (cell != self.origin).then(|| ways.step(cell, Side(self.sides[cell] - 1)))
        };
        let mut route: Vec<_> = std::iter::successors(Some(end), back).collect();
        route.reverse();
        Solution::Route(route)
    }
}
