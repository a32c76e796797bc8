//! Rows of triangles. The top left one points up.

use super::topology::{Topology, cell_in_rows, column_and_row, polygon_edge};
use crate::maze::{Cell, Edge, Point, Side};

/// Half the length of a triangle's side. This size leaves about as much room inside a triangle as
/// inside a square.
const HALF: f32 = 0.8;
const ROW_HEIGHT: f32 = HALF * 1.732_050_8;

// Both tables describe a triangle that points up, starting from its base. Half a turn, which
// negates them, gives one that points down.
const STEPS: [(i64, i64); 3] = [(0, 1), (-1, 0), (1, 0)];
const CORNERS: [Point; 3] = [
    Point::new(HALF, ROW_HEIGHT / 3.0),
    Point::new(-HALF, ROW_HEIGHT / 3.0),
    Point::new(0.0, -ROW_HEIGHT * 2.0 / 3.0),
];

#[derive(Clone, Copy)]
pub(crate) struct Triangle {
    pub width: u32,
    pub height: u32,
}

/// 1 for a triangle that points up, and -1 for one that points down.
#[inline]
fn orientation(x: i64, y: i64) -> i64 {
    1 - 2 * ((x + y) & 1)
}

#[inline]
fn centre_of(x: i64, y: i64) -> Point {
    Point::new(
        (x + 1) as f32 * HALF,
        (y as f32 + 0.5 + orientation(x, y) as f32 / 6.0) * ROW_HEIGHT,
    )
}

impl Topology for Triangle {
    const SIDES: u8 = 3;

    fn cell_count(self) -> u32 {
        self.width * self.height
    }

    #[inline]
    fn neighbour(self, cell: Cell, side: Side) -> Option<Cell> {
        let (x, y) = column_and_row(self.width, cell);
        let (right, down) = STEPS.get(usize::from(side.0))?;
        let sign = orientation(x, y);
        cell_in_rows(self.width, self.height, x + sign * right, y + sign * down)
    }

    #[inline]
    fn back(self, _: Cell, side: Side) -> Side {
        side
    }

    fn fewest_steps(self, from: Cell, to: Cell) -> u32 {
        super::Square::new(self.width, self.height).fewest_steps(from, to)
    }

    fn extent(self) -> Point {
        Point::new((self.width + 1) as f32 * HALF, self.height as f32 * ROW_HEIGHT)
    }

    #[inline]
    fn centre(self, cell: Cell) -> Point {
        let (x, y) = column_and_row(self.width, cell);
        centre_of(x, y)
    }

    fn edge(self, cell: Cell, side: Side) -> Option<Edge> {
        let (x, y) = column_and_row(self.width, cell);
        polygon_edge(
            centre_of(x, y),
            &CORNERS.map(|corner| corner * orientation(x, y) as f32),
            side,
        )
    }

    /// Each upright strip of width [`HALF`] crosses two triangles of a row, and the point lies in
    /// the one whose centre is nearer.
    fn cell_at(self, point: Point) -> Option<Cell> {
        let strip = i64::from((point.x / HALF).floor() as i32);
        let y = i64::from((point.y / ROW_HEIGHT).floor() as i32);
        let is_left = centre_of(strip - 1, y).distance(point) < centre_of(strip, y).distance(point);
        cell_in_rows(self.width, self.height, strip - i64::from(is_left), y)
    }
}
