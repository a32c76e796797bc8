//! The mouse, cheese and crumbs as simple shapes in one flat colour each, by which the picture
//! reader can find them again.
//!
//! A figure fits a circle of diameter 1 round the origin. Its parts run clockwise, and its holes
//! the other way.

use super::Line;
use crate::maze::{Cell, Grid, Point};

/// A figure that is fewer pixels across than this may have no pixel of its pure colour.
pub(super) const FEWEST_PIXELS: f32 = 10.0;

/// The diameter of the largest circle in a cell, in cells.
pub(super) fn width_of(grid: Grid, cell: Cell) -> f32 {
    let reaches = grid.edges(cell).map(|(_, edge)| edge.at(0.5).distance(grid.centre(cell)));
    2.0 * reaches.fold(f32::INFINITY, f32::min)
}

/// A figure, scaled to the diameter `size` and moved to `centre`.
pub(super) fn placed(figure: &[Line], centre: Point, size: f32) -> impl Iterator<Item = Line> {
    figure.iter().map(move |part| part.iter().map(|&point| centre + point * size).collect())
}

pub(super) fn mouse() -> Vec<Line> {
    let snout = polygon(&[(-0.22, 0.17), (0.22, 0.17), (0.0, 0.44)]);
    let ears = [-0.23, 0.23].map(|x| disc(x, -0.2, 0.17));
    let eyes = [-0.1, 0.1].map(|x| hole(x, 0.07, 0.04));
    [disc(0.0, 0.04, 0.26), snout].into_iter().chain(ears).chain(eyes).collect()
}

pub(super) fn cheese() -> Vec<Line> {
    let wedge = polygon(&[(-0.4, 0.02), (0.22, -0.34), (0.4, -0.1), (0.4, 0.27), (-0.4, 0.27)]);
    vec![wedge, hole(0.21, -0.08, 0.07), hole(0.1, 0.15, 0.05), hole(-0.2, 0.13, 0.06)]
}

pub(super) fn crumb() -> Vec<Line> {
    vec![polygon(&[(0.0, -0.28), (0.28, 0.0), (0.0, 0.28), (-0.28, 0.0)])]
}

/// A plain square, which stands in for any figure in a cell of a few pixels.
pub(super) fn block() -> Vec<Line> {
    vec![rectangle(Point::new(-0.35, -0.35), Point::new(0.35, 0.35))]
}

pub(super) fn rectangle(from: Point, to: Point) -> Line {
    polygon(&[(from.x, from.y), (to.x, from.y), (to.x, to.y), (from.x, to.y)])
}

pub(super) fn polygon(corners: &[(f32, f32)]) -> Line {
    corners.iter().chain(corners.first()).map(|&(x, y)| Point::new(x, y)).collect()
}

pub(super) fn disc(x: f32, y: f32, radius: f32) -> Line {
    const CORNERS: u8 = 24;
    let turns = (0..=CORNERS).map(|corner| f32::from(corner % CORNERS) / f32::from(CORNERS));
    turns.map(|turns| Point::new(x, y) + Point::heading(turns) * radius).collect()
}

pub(super) fn hole(x: f32, y: f32, radius: f32) -> Line {
    disc(x, y, radius).into_iter().rev().collect()
}
