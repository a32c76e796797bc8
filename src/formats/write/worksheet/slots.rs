//! Sharing out the room on a worksheet's page. All lengths are in points.

use crate::{
    formats::{ExportOptions, Paper},
    maze::Point,
};

/// The bare paper on each side of a page.
pub(super) const MARGIN: f32 = 36.0;
pub(super) const MILLIMETRES_IN_A_POINT: f32 = 25.4 / 72.0;
/// The space between slots, across and down.
const GUTTER: Point = Point::new(22.0, 12.0);

pub(super) fn paper_size(options: &ExportOptions) -> Point {
    let (short, long) = match options.paper {
        Paper::A4 => (595.276, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    if options.landscape { Point::new(long, short) } else { Point::new(short, long) }
}

/// A rectangle of a page that is still free. Headings and rules take strips from its sides, and the mazes
/// get what is left.
#[derive(Clone, Copy)]
pub(super) struct Area {
    /// Its top left.
    pub corner: Point,
    pub size: Point,
}

impl Area {
    /// All of a page that is inside its margins.
    pub fn of_page(options: &ExportOptions) -> Self {
        let margin = Point::new(MARGIN, MARGIN);
        Self { corner: margin, size: paper_size(options) - margin * 2.0 }
    }

    /// The point that is these shares of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        self.corner + Point::new(across * self.size.x, down * self.size.y)
    }

    pub fn take_top(&mut self, height: f32) -> Self {
        let strip = Self { size: Point::new(self.size.x, height), ..*self };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self { corner: self.at(0.0, 1.0), size: Point::new(self.size.x, height) }
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        let strip = Self { size: Point::new(width, self.size.y), ..*self };
        self.corner.x += width;
        self.size.x -= width;
        strip
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.size.x -= width;
        Self { corner: self.at(1.0, 0.0), size: Point::new(width, self.size.y) }
    }

    /// A slot for each of a page's mazes, in a grid that suits the way that the page is turned.
    pub fn slots(self, options: &ExportOptions) -> Vec<Self> {
        let count = options.per_page.get();
        let (fewer, more) = (count.isqrt(), count / count.isqrt());
        self.grid(if options.landscape { (more, fewer) } else { (fewer, more) })
    }

    /// Equal parts of the area, in reading order.
    pub fn grid(self, (columns, rows): (usize, usize)) -> Vec<Self> {
        let room = self.size + GUTTER;
        let stride = Point::new(room.x / columns as f32, room.y / rows as f32);
        let part = |index: usize| {
            let offset = Point::new(
                (index % columns) as f32 * stride.x,
                (index / columns) as f32 * stride.y,
            );
            Self { corner: self.corner + offset, size: stride - GUTTER }
        };
        (0..columns * rows).map(part).collect()
    }
}
