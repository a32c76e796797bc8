//! One maze's part of a page: its label, the maze itself, and the caption under it.

use super::{
    page::{Page, Words},
    qr::{self, Qr},
    slots::Area,
};
use crate::{
    formats::{
        Language, colours,
        lettering::{LINE_HEIGHT, Typeface},
        write::{
            drawing::{Frame, Medium, Paint},
            item::Item,
        },
    },
    maze::{Level, Point},
};

// All lengths in this file are in points.
/// The largest size of a cell. A tiny maze would look odd blown up to fill the page.
const WIDEST_CELL: f32 = 120.0;
/// The height that is kept above a maze for its number.
const LABEL_ROOM: f32 = 22.0;
/// The distance from a label's baseline down to its maze.
const LABEL_LIFT: f32 = 9.0;
const LABEL_GAP: f32 = 10.0;
pub(super) const CAPTION_SIZE: f32 = 8.0;
/// The distance from the bottom of a maze to the first baseline of its caption.
pub(super) const CAPTION_DROP: f32 = 15.0;
const DOT_RADIUS: f32 = 2.4;
const DOT_PITCH: f32 = 6.6;
/// The width of a difficulty label, with its ten dots and the longest name of a level.
const LEVEL_ROOM: f32 = 125.0;

/// The height that is kept above a maze for its label, and for its QR code if it has one.
pub(super) fn label_room(qr: Option<&Qr>) -> f32 {
    qr.map_or(LABEL_ROOM, |qr| qr.side() + 1.5 * qr::CLEARANCE)
}

/// Where a maze and its words go.
pub(super) struct Slot {
    area: Area,
    /// The maze's own place, whose walls have the thickness for a worksheet.
    pub frame: Frame,
    /// The maze's width and height.
    size: Point,
    caption_size: f32,
}

impl Slot {
    /// Places the maze in the middle of `area`, as large as fits under its label and above a caption of
    /// this many `lines` at `font_size`. A very long caption is set smaller, to leave the maze half of the room.
    pub fn new(area: Area, item: &Item, qr: Option<&Qr>, (lines, font_size): (usize, f32)) -> Self {
        let caption_size = font_size.min(area.size.y * 0.4 / LINE_HEIGHT / lines.max(1) as f32);
        let mut room = area;
        room.take_top(label_room(qr));
        room.take_bottom(CAPTION_DROP + (lines as f32 - 1.0) * caption_size * LINE_HEIGHT);
        let extent = item.maze.grid().extent();
        let cell = (room.size.x / extent.x).min(room.size.y / extent.y).min(WIDEST_CELL);
        let origin = room.corner + (room.size - extent * cell) * 0.5;
        let frame = Frame {
            medium: Medium::Paper,
            origin,
            cell,
            wall: (cell / 10.0).min(1.2 + cell / 40.0),
        };
        Self { area, frame, size: extent * cell, caption_size }
    }

    /// Writes the maze's number and `name` above it, and then its level if that is given. It leaves room
    /// at the right for `qr`, and returns the x at which the label ends.
    pub fn write_label(
        &self,
        page: &mut Page,
        (number, name): (usize, &str),
        level: Option<(Level, Language)>,
        qr: Option<&Qr>,
    ) -> f32 {
        let number =
            Words::new(&number.to_string(), Typeface::bold(page.language), 14.0, f32::INFINITY);
        let others = number.width()
            + 2.0 * LABEL_GAP
            + level.map_or(0.0, |_| LEVEL_ROOM)
            + qr.map_or(0.0, Qr::side);
        let name = Words::new(
            name,
            Typeface::bold(page.language),
            16.0,
            (self.area.size.x - others).max(20.0),
        );
        // A long label begins to the left of a narrow maze.
        let left = self
            .frame
            .origin
            .x
            .min(self.area.at(1.0, 0.0).x - others - name.width())
            .max(self.area.corner.x);
        let y = self.frame.origin.y - LABEL_LIFT;
        let mut end = page.write_from(Point::new(left, y), number) + LABEL_GAP;
        if !name.text.is_empty() {
            end = page.write_from(Point::new(end, y), name) + LABEL_GAP;
        }
        if let Some((level, language)) = level {
            write_level(page, level, Point::new(end, y - 1.0), language);
            end += LEVEL_ROOM;
        }
        end
    }

    /// Draws the QR code above the maze's right corner, but not before the x of `label_end`.
    pub fn draw_qr(&self, page: &mut Page, qr: &Qr, label_end: f32) {
        let right = (self.frame.origin.x + self.size.x).max(label_end + qr.side());
        qr.draw(
            page,
            Point::new(right - qr.side(), self.frame.origin.y - 1.5 * qr::CLEARANCE - qr.side()),
        );
    }

    /// Writes the caption under the maze. Returns the top left and bottom right of its first line,
    /// which is where a link can go.
    pub fn write_caption(&self, page: &mut Page, lines: &[String]) -> [Point; 2] {
        let size = self.caption_size;
        let middle =
            Point::new(self.area.at(0.5, 0.0).x, self.frame.origin.y + self.size.y + CAPTION_DROP);
        let typeface = Typeface::plain(page.language);
        let words = |line: &String| Words::new(line, typeface, size, self.area.size.x);
        for (row, line) in lines.iter().enumerate() {
            page.write_round(
                middle + Point::new(0.0, row as f32 * size * LINE_HEIGHT),
                words(line),
            );
        }
        let half = lines.first().map_or(0.0, |line| words(line).width() / 2.0);
        [middle - Point::new(half, size), middle + Point::new(half, size / 4.0)]
    }
}

/// Draws a maze's difficulty: ten dots with one filled for each level, and the level's name.
fn write_level(page: &mut Page, level: Level, start: Point, language: Language) {
    let dot = |index: u32| {
        let middle = start + Point::new(DOT_RADIUS + index as f32 * DOT_PITCH, -3.4);
        (0..=16_u8)
            .map(|piece| middle + Point::heading(f32::from(piece) / 16.0) * DOT_RADIUS)
            .collect()
    };
    page.draw(colours::WORDS, Paint::Fill, (0..level.get()).map(dot).collect());
    page.draw(colours::WORDS, Paint::Stroke { width: 0.5 }, (0..10).map(dot).collect());
    let name = Words::new(
        &language.say(&format!("level-{level}")),
        Typeface::plain(page.language),
        9.0,
        48.0,
    );
    page.write_from(start + Point::new(10.0 * DOT_PITCH + 4.0, 0.0), name);
}
