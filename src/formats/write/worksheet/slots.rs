//! Dividing a worksheet's page into equal slots, one for each maze. All lengths are in points.

use crate::{
    formats::{ExportOptions, Paper},
    maze::Point,
};

// The bare paper on each side of a page.
pub(super) const MARGIN: f32 = 36.0;
/// The space between slots, across and down.
const GUTTER: Point = Point::new(22.0, 12.0);

/// A grid of equal slots on a page.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    /// The width and height of each slot.
    pub size: Point,
    pub count: usize,
    /// The top left of the first slot.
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
    /// `count` slots that fill the page from `top` down, in a grid that suits its orientation.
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

    /// The top left of the slot with this index, counted in reading order.
    pub fn corner(self, index: usize) -> Point {
        let (column, row, stride) =
            (index % self.columns, index / self.columns, self.size + GUTTER);
        self.first + Point::new(column as f32 * stride.x, row as f32 * stride.y)
    }
}
