//! Where a flat thing lies in a picture, perspective included.

use crate::maze::{Point, Position};

/// A projective map from a flat thing's own units, such as a maze's cells, to a picture's pixels.
/// It is stored as the three rows of its matrix.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement([[f32; 3]; 3]);

impl Placement {
    /// The identity, which leaves every point where it is.
    pub(super) const SAME: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// The map that takes the unit square to these corners, which go clockwise from the top left.
    ///
    /// This is the usual closed form of the homography from a square to a quadrilateral.
    pub(super) fn onto([a, b, c, d]: [Point; 4]) -> Self {
        // `skew` is zero for a parallelogram, and then so are the perspective terms.
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let [across, down] =
            [cross(skew, bottom), cross(right, skew)].map(|part| part / cross(right, bottom));
        let (x_axis, y_axis) = (b - a + b * across, d - a + d * down);
        Self([[x_axis.x, y_axis.x, a.x], [x_axis.y, y_axis.y, a.y], [across, down, 1.0]])
    }

    /// This map, changed to take points that are measured from `origin` in steps of `unit`.
    pub(super) fn measured(self, origin: Point, unit: Point) -> Self {
        Self(self.0.map(|[x, y, one]| [x * unit.x, y * unit.y, x * origin.x + y * origin.y + one]))
    }

    /// This map, for a copy of the picture that is this many `times` as large.
    pub(super) fn enlarged(self, times: f32) -> Self {
        let [x, y, depth] = self.0;
        Self([x.map(|part| part * times), y.map(|part| part * times), depth])
    }

    /// The map back from the picture. It is the matrix's adjugate, since scale does not matter.
    pub fn inverse(&self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        Self([0, 1, 2].map(|row| {
            [0, 1, 2].map(|column| {
                at(column + 1, row + 1) * at(column + 2, row + 2)
                    - at(column + 1, row + 2) * at(column + 2, row + 1)
            })
        }))
    }

    /// The point of the flat thing that lies at the middle of a pixel.
    pub fn point_at(&self, Position { x, y }: Position) -> Point {
        self.inverse().apply(Point::new(x as f32 + 0.5, y as f32 + 0.5))
    }

    pub fn apply(&self, point: Point) -> Point {
        let [x, y, depth] = self.0.map(|[x, y, one]| x * point.x + y * point.y + one);
        Point::new(x / depth, y / depth)
    }

    /// About how many pixels long one unit is at this point.
    pub fn scale_at(&self, point: Point) -> f32 {
        let length = |step| self.apply(point + step).distance(self.apply(point));
        length(Point::new(1.0, 0.0)).max(length(Point::new(0.0, 1.0)))
    }
}

/// Positive if `b` is clockwise of `a` on the screen.
pub(super) fn cross(a: Point, b: Point) -> f32 {
    a.x * b.y - a.y * b.x
}
