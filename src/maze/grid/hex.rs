//! Rows of hexagons with a corner at the top. Odd rows lie half a cell to the right.

use super::topology::{Topology, cell_in_rows, column_and_row, polygon_edge};
use crate::maze::{Cell, Edge, Point, Side};

/// The distance from a hexagon's centre to a corner, when neighbours' centres are 1 apart.
const RADIUS: f32 = 0.577_350_26;
const ROW_HEIGHT: f32 = 1.5 * RADIUS;
const CORNERS: [Point; 6] = [
    Point::new(0.0, -RADIUS),
    Point::new(0.5, -RADIUS / 2.0),
    Point::new(0.5, RADIUS / 2.0),
    Point::new(0.0, RADIUS),
    Point::new(-0.5, RADIUS / 2.0),
    Point::new(-0.5, -RADIUS / 2.0),
];
/// The offset to each neighbour, in half columns and rows, clockwise from the north-east.
const STEPS: [(i64, i64); 6] = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)];

#[derive(Clone, Copy)]
pub(crate) struct Hex {
    pub width: u32,
    pub height: u32,
}

impl Hex {
    /// The cell's position with columns counted in halves, so that the shift of odd rows is a whole
    /// number.
    #[inline]
    fn half_column_and_row(self, cell: Cell) -> (i64, i64) {
        let (x, y) = column_and_row(self.width, cell);
        (2 * x + (y & 1), y)
    }

    #[inline]
    fn centre_of(half_column: i64, row: i64) -> Point {
        Point::new(half_column as f32 / 2.0 + 0.5, row as f32 * ROW_HEIGHT + RADIUS)
    }
}

impl Topology for Hex {
    const SIDES: u8 = 6;

    fn cell_count(self) -> u32 {
        self.width * self.height
    }

    #[inline]
    fn neighbour(self, cell: Cell, side: Side) -> Option<Cell> {
        let (half_column, row) = self.half_column_and_row(cell);
        let (right, down) = STEPS.get(usize::from(side.0))?;
        cell_in_rows(self.width, self.height, (half_column + right) >> 1, row + down)
    }

    #[inline]
    fn back(self, _: Cell, side: Side) -> Side {
        Side((side.0 + 3) % 6)
    }

    fn fewest_steps(self, from: Cell, to: Cell) -> u32 {
        let (from, to) = (self.half_column_and_row(from), self.half_column_and_row(to));
        let rows = from.1.abs_diff(to.1);
        (rows + from.0.abs_diff(to.0).saturating_sub(rows) / 2) as u32
    }

    fn extent(self) -> Point {
        let shift = if self.height > 1 { 0.5 } else { 0.0 };
        Point::new(self.width as f32 + shift, self.height as f32 * ROW_HEIGHT + RADIUS / 2.0)
    }

    #[inline]
    fn centre(self, cell: Cell) -> Point {
        let (half_column, row) = self.half_column_and_row(cell);
        Self::centre_of(half_column, row)
    }

    fn edge(self, cell: Cell, side: Side) -> Option<Edge> {
        polygon_edge(self.centre(cell), &CORNERS, side)
    }

    /// A point lies in the hexagon whose centre is nearest, so this compares the nearest centre in
    /// the row above the point with the nearest in the row below.
    fn cell_at(self, point: Point) -> Option<Cell> {
        let upper_row = ((point.y - RADIUS) / ROW_HEIGHT).floor() as i32;
        let [upper, lower] = [0, 1].map(|down| {
            let row = i64::from(upper_row) + down;
            let column = i64::from((point.x - (row & 1) as f32 / 2.0).floor() as i32);
            (Self::centre_of(2 * column + (row & 1), row).distance(point), column, row)
        });
        let (_, column, row) = if upper.0 < lower.0 { upper } else { lower };
        cell_in_rows(self.width, self.height, column, row)
    }
}
