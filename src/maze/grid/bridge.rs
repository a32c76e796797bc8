//! The parts of a bridge, for the screen and for paper alike.

use crate::maze::{Cell, Layout, Point};

/// From the middle of a deck to its rails, and to its ends, in cells.
const HALF_WIDTH: f32 = 0.31;
const HALF_LENGTH: f32 = 0.5;

#[derive(Clone, Copy)]
pub(crate) struct Bridge {
    centre: Point,
    /// The way that the passage under it runs.
    across: Point,
}

impl Bridge {
    pub fn on(layout: &Layout, cell: Cell) -> Option<Self> {
        let (grid, side) = (layout.grid(), layout.arches(cell).next()?);
        let centre = grid.centre(cell);
        Some(Self { centre, across: grid.centre(grid.step(cell, side)) - centre })
    }

    fn at(self, across: f32, along: f32) -> Point {
        self.centre + self.across * across + Point::new(-self.across.y, self.across.x) * along
    }

    /// Clockwise.
    fn rectangle(self, from: f32, to: f32) -> [Point; 4] {
        [(from, -HALF_LENGTH), (to, -HALF_LENGTH), (to, HALF_LENGTH), (from, HALF_LENGTH)]
            .map(|(across, along)| self.at(across, along))
    }

    pub fn deck(self) -> [Point; 4] {
        self.rectangle(-HALF_WIDTH, HALF_WIDTH)
    }

    /// The dark that the passage runs into, on either side.
    pub fn shade(self) -> [[Point; 4]; 2] {
        [self.rectangle(-0.56, -HALF_WIDTH), self.rectangle(HALF_WIDTH, 0.56)]
    }

    /// The joints between its planks.
    pub fn joints(self) -> [[Point; 2]; 5] {
        [-0.48, -0.24, 0.0, 0.24, 0.48]
            .map(|along| [-HALF_WIDTH, HALF_WIDTH].map(|across| self.at(across, along)))
    }

    /// Each runs from a corner of the cell, along the deck, to the next corner.
    pub fn rails(self) -> [[Point; 4]; 2] {
        let rail = [(0.5, -0.5), (HALF_WIDTH, -0.42), (HALF_WIDTH, 0.42), (0.5, 0.5)];
        [-1.0, 1.0].map(|sign| rail.map(|(across, along)| self.at(sign * across, along)))
    }
}
