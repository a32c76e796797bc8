//! The shapes that draw a bridge, for the screen and for paper alike. A bridge is a cell that
//! carries one passage over another.

use crate::maze::{Cell, Layout, Point};

/// The distance from the middle of a deck to its rails, in cells.
const HALF_WIDTH: f32 = 0.31;
/// The distance from the middle of a deck to its ends, in cells.
const HALF_LENGTH: f32 = 0.5;

/// Where one bridge lies, and which way it faces.
#[derive(Clone, Copy)]
pub(crate) struct Bridge {
    centre: Point,
    /// The direction of the passage under the bridge, as a vector one cell long.
    across: Point,
}

impl Bridge {
    /// The bridge on `cell`, if it has one.
    pub fn on(layout: &Layout, cell: Cell) -> Option<Self> {
        let (grid, side) = (layout.grid(), layout.arches(cell).next()?);
        let centre = grid.centre(cell);
        Some(Self { centre, across: grid.centre(grid.step(cell, side)) - centre })
    }

    /// The point that is this far across the deck and this far along it, from its middle.
    fn at(self, across: f32, along: f32) -> Point {
        self.centre + self.across * across + Point::new(-self.across.y, self.across.x) * along
    }

    /// The corners, clockwise, of a strip as long as the deck and between two distances across it.
    fn rectangle(self, from: f32, to: f32) -> [Point; 4] {
        [(from, -HALF_LENGTH), (to, -HALF_LENGTH), (to, HALF_LENGTH), (from, HALF_LENGTH)]
            .map(|(across, along)| self.at(across, along))
    }

    /// The corners of the deck, which is the surface that the upper passage runs on.
    pub fn deck(self) -> [Point; 4] {
        self.rectangle(-HALF_WIDTH, HALF_WIDTH)
    }

    /// The shadows on either side of the deck, where the lower passage goes under it.
    pub fn shade(self) -> [[Point; 4]; 2] {
        [self.rectangle(-0.56, -HALF_WIDTH), self.rectangle(HALF_WIDTH, 0.56)]
    }

    /// The lines between the deck's planks.
    pub fn joints(self) -> [[Point; 2]; 5] {
        [-0.48, -0.24, 0.0, 0.24, 0.48]
            .map(|along| [-HALF_WIDTH, HALF_WIDTH].map(|across| self.at(across, along)))
    }

    /// The two rails. Each runs from a corner of the cell, along the deck, to the next corner.
    pub fn rails(self) -> [[Point; 4]; 2] {
        let rail = [(0.5, -0.5), (HALF_WIDTH, -0.42), (HALF_WIDTH, 0.42), (0.5, 0.5)];
        [-1.0, 1.0].map(|sign| rail.map(|(across, along)| self.at(sign * across, along)))
    }
}
