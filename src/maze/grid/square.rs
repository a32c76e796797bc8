//! The square grid: rows of square cells.

use std::hint::select_unpredictable;

use super::topology::{Topology, cell_in_rows, column_and_row, polygon_edge};
use crate::maze::{Cell, Edge, PerCell, Point, Side, Sides};

/// The offset to each neighbour, in columns and rows, clockwise from the north.
const STEPS: [(i64, i64); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const CORNERS: [Point; 4] =
    [Point::new(-0.5, -0.5), Point::new(0.5, -0.5), Point::new(0.5, 0.5), Point::new(-0.5, 0.5)];

#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub width: u32,
    pub height: u32,
}

impl Square {
    pub const ALL_SIDES: Sides = Sides(0b1111);

    #[inline]
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    #[inline]
    pub fn cell(self, x: u32, y: u32) -> Cell {
        Cell(y * self.width + x)
    }
}

impl Topology for Square {
    const SIDES: u8 = 4;

    #[inline]
    fn cell_count(self) -> u32 {
        self.width * self.height
    }

    #[inline]
    fn neighbour(self, cell: Cell, side: Side) -> Option<Cell> {
        let (x, y) = column_and_row(self.width, cell);
        let (right, down) = STEPS.get(usize::from(side.0))?;
        cell_in_rows(self.width, self.height, x + right, y + down)
    }

    #[inline]
    fn back(self, _: Cell, side: Side) -> Side {
        Side(side.0 ^ 2)
    }

    fn fewest_steps(self, from: Cell, to: Cell) -> u32 {
        let (from, to) = (column_and_row(self.width, from), column_and_row(self.width, to));
        (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as u32
    }

    fn extent(self) -> Point {
        Point::new(self.width as f32, self.height as f32)
    }

    #[inline]
    fn centre(self, cell: Cell) -> Point {
        let (x, y) = column_and_row(self.width, cell);
        Point::new(x as f32 + 0.5, y as f32 + 0.5)
    }

    fn edge(self, cell: Cell, side: Side) -> Option<Edge> {
        polygon_edge(self.centre(cell), &CORNERS, side)
    }

    fn cell_at(self, point: Point) -> Option<Cell> {
        cell_in_rows(self.width, self.height, point.x.floor() as i64, point.y.floor() as i64)
    }

    /// The hot loops wait on this, so it has no division, branch or table.
    #[inline]
    fn step(self, cell: Cell, side: Side) -> Cell {
        let east_or_north = select_unpredictable(side.0 & 1 == 1, 1, self.width.wrapping_neg());
        let offset =
            select_unpredictable(side < Side::SOUTH, east_or_north, east_or_north.wrapping_neg());
        Cell(cell.0.wrapping_add(offset))
    }

    #[inline]
    fn is_onward(self, _: Cell, side: Side) -> bool {
        side == Side::EAST || side == Side::SOUTH
    }

    fn exits(self) -> PerCell<Sides> {
        let mut exits: PerCell<Sides> = vec![Self::ALL_SIDES; self.cell_count() as usize].into();
        for x in 0..self.width {
            exits[self.cell(x, 0)].remove(Side::NORTH);
            exits[self.cell(x, self.height - 1)].remove(Side::SOUTH);
        }
        for y in 0..self.height {
            exits[self.cell(0, y)].remove(Side::WEST);
            exits[self.cell(self.width - 1, y)].remove(Side::EAST);
        }
        exits
    }

    /// The first and last columns need no check. A step off the end of a row lands at the far end
    /// of the next or previous row, where the side to remove is missing anyway.
    #[inline]
    fn cut_off(self, cell: Cell, exits: &mut [Sides]) {
        for side in [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST] {
            if let Some(sides) = exits.get_mut(self.step(cell, side).index()) {
                sides.remove(self.back(cell, side));
            }
        }
    }
}
