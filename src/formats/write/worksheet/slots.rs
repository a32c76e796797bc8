//! Sharing out a page among its mazes.

use crate::{
    formats::{ExportOptions, Paper},
    maze::Point,
};

// In points.
pub(super) const MARGIN: f32 = 36.0;
const GUTTER: Point = Point::new(22.0, 12.0);

#[derive(Clone, Copy)]
pub(super) struct Slots {
    pub size: Point,
    pub count: usize,
    first: Point,
    columns: usize,
}

pub(super) fn paper_size(options: &ExportOptions) -> Point {
    let (short, long) = match options.paper {
        Paper::A4 => (595.276, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    if options.landscape { Point::new(long, short) } else { Point::new(short, long) }
}

impl Slots {
    /// `count` of them, from `top` down.
    pub fn new(options: &ExportOptions, top: f32, count: usize) -> Self {
        let (fewer, more) = (count.isqrt(), count / count.isqrt());
        Self::grid(options, top, if options.landscape { (more, fewer) } else { (fewer, more) })
    }

    pub fn grid(options: &ExportOptions, top: f32, (columns, rows): (usize, usize)) -> Self {
        let first = Point::new(MARGIN, top);
        let room = paper_size(options) - first - Point::new(MARGIN, MARGIN) + GUTTER;
        Self {
            size: Point::new(room.x / columns as f32, room.y / rows as f32) - GUTTER,
            count: columns * rows,
            first,
            columns,
        }
    }

    /// The top left of one.
    pub fn corner(self, index: usize) -> Point {
        let (column, row, stride) =
            (index % self.columns, index / self.columns, self.size + GUTTER);
        self.first + Point::new(column as f32 * stride.x, row as f32 * stride.y)
    }
}
