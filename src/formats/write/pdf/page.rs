//! Where things go on a worksheet's page, in points from its top left.

use super::typesetting::TextLine;
use crate::{
    formats::{
        ExportOptions, Paper, PerPage,
        write::{
            drawing::{Frame, Medium},
            lettering::LINE_HEIGHT,
        },
    },
    maze::{Grid, Point},
};

const MARGIN: f32 = 40.0;
const GUTTER: f32 = 22.0;
const HEADING_SIZE: f32 = 20.0;
const HEADING_ROOM: f32 = 38.0;
const CAPTION_SIZE: f32 = 9.0;
const CAPTION_ROOM: f32 = 16.0;
/// About 25 mm. A tiny maze would look odd blown up to fill the page.
const WIDEST_CELL: f32 = 72.0;

pub(super) struct Page {
    pub size: Point,
    columns: usize,
    /// The top left of the first maze's slot.
    first_slot: Point,
    slot_size: Point,
}

impl Page {
    pub fn new(options: &ExportOptions, has_heading: bool) -> Self {
        let size = match options.paper {
            Paper::A4 => Point::new(595.276, 841.89),
            Paper::Letter => Point::new(612.0, 792.0),
        };
        let columns = match options.per_page {
            PerPage::One | PerPage::Two => 1,
            PerPage::Four | PerPage::Six => 2,
        };
        let first_slot = Point::new(MARGIN, MARGIN + if has_heading { HEADING_ROOM } else { 0.0 });
        let room = size - first_slot - Point::new(MARGIN, MARGIN);
        let share = |room: f32, slots: usize| (room + GUTTER) / slots as f32 - GUTTER;
        let rows = options.per_page.get() / columns;
        let slot_size = Point::new(share(room.x, columns), share(room.y, rows));
        Self { size, columns, first_slot, slot_size }
    }

    pub fn heading(&self) -> TextLine {
        TextLine {
            middle: Point::new(self.size.x / 2.0, MARGIN + HEADING_SIZE),
            size: HEADING_SIZE,
            most_width: self.size.x - 2.0 * MARGIN,
        }
    }

    /// How wide a line of a caption may be, at size 1.
    pub fn caption_room(&self) -> f32 {
        self.slot_size.x / CAPTION_SIZE
    }

    /// Where a maze goes, as large as fits its slot, and where the lines of its caption go under it.
    pub fn slot(&self, index: usize, grid: Grid, lines: usize) -> (Frame, Vec<TextLine>) {
        // A very long caption is set smaller, to leave the maze half of its slot.
        let size = CAPTION_SIZE.min(self.slot_size.y / 2.0 / LINE_HEIGHT / lines.max(1) as f32);
        let drop = |line: usize| CAPTION_ROOM + line as f32 * size * LINE_HEIGHT;
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let stride = self.slot_size + Point::new(GUTTER, GUTTER);
        let corner = self.first_slot + Point::new(column * stride.x, row * stride.y);
        let (room, extent) =
            (self.slot_size - Point::new(0.0, drop(lines.saturating_sub(1))), grid.extent());
        let cell = (room.x / extent.x).min(room.y / extent.y).min(WIDEST_CELL);
        let origin = corner + (room - extent * cell) * 0.5;
        let frame = Frame { medium: Medium::Paper, origin, cell, wall: (cell / 10.0).min(1.6) };
        let middle =
            |line| origin + Point::new(extent.x * cell / 2.0, extent.y * cell + drop(line));
        (
            frame,
            (0..lines)
                .map(|line| TextLine { middle: middle(line), size, most_width: room.x })
                .collect(),
        )
    }
}
