//! Laying out a worksheet or a booklet: pages of mazes, and their answers packed small at the back.

mod heading;
mod page;
mod qr;
mod slots;

use std::cmp::Reverse;

pub(super) use self::page::{Page, Words};
use self::{qr::Qr, slots::Slots};
use super::{
    ExportOptions, Warning,
    drawing::{Frame, Medium, Paint, draw},
    item::Item,
    notes,
};
use crate::{
    formats::{
        colours,
        lettering::{LINE_HEIGHT, Lettering, Weight},
    },
    maze::Point,
};

/// The most answers on one page.
const MOST_ANSWERS: usize = 12;
const MILLIMETRES_IN_A_POINT: f32 = 25.4 / 72.0;
/// A pencil line needs corridors this many millimetres wide.
const PENCIL_ROOM: f32 = 3.0;
// The lengths below are in points.
/// The size of a cell in the hardest maze of a set of rising difficulty.
const HARDEST_CELL: f32 = 11.0;
/// The smallest cell in which an answer can still be followed.
const SMALLEST_ANSWER_CELL: f32 = 3.5;
/// The largest size of a cell. A tiny maze would look odd blown up to fill the page.
const WIDEST_CELL: f32 = 96.0;
/// The height that is kept above a maze for its number.
const LABEL_ROOM: f32 = 20.0;
const CAPTION_SIZE: f32 = 8.0;
/// The distance from the bottom of a maze to the first baseline of its caption.
const CAPTION_DROP: f32 = 13.0;
/// A code of typical length, for estimating the size of a QR code before any maze is made.
const USUAL_CODE: &str = "0000-0000-0000-0000-0000";

/// Lays out pages one at a time, and remembers what the user should be warned of.
pub(super) struct Worksheet<'a> {
    options: &'a ExportOptions,
    title: String,
    /// How many mazes there are in all.
    count: usize,
    /// The characters of the title that the fonts lack.
    missing: String,
    /// The smallest cell of any maze so far, in points.
    narrowest_cell: f32,
    /// Whether some maze should have had a QR code, and has none.
    lacks_qr: bool,
}

/// The most columns and rows that fit in one maze's part of a page, with room for a pencil.
pub(super) fn room_in_cells(options: &ExportOptions) -> Point {
    let slots = Slots::new(options, heading::bottom(options), options.per_page.get());
    let qr = options.site.as_ref().and_then(|site| Qr::of(&site.link(USUAL_CODE)));
    (slots.size - Point::new(0.0, label_room(qr.as_ref()) + CAPTION_DROP)) * (1.0 / HARDEST_CELL)
}

/// The height that is kept above a maze for its label, and for its QR code if it has one.
fn label_room(qr: Option<&Qr>) -> f32 {
    qr.map_or(LABEL_ROOM, |qr| qr.side() + 1.5 * qr::CLEARANCE)
}

impl<'a> Worksheet<'a> {
    pub fn new(options: &'a ExportOptions, count: usize) -> Self {
        let (title, missing) = Lettering::new(Weight::Bold).printable(options.title.trim());
        Self { options, title, count, missing, narrowest_cell: f32::INFINITY, lacks_qr: false }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Lays out one page of mazes to solve, each with its number, difficulty, code and rules.
    pub fn puzzles(&mut self, items: &[Item]) -> Page {
        let (options, lettering) = (self.options, Lettering::new(Weight::Plain));
        let slots = Slots::new(options, heading::bottom(options), options.per_page.get());
        let mut page = heading::for_puzzles(&self.title, items, self.count, options);
        for (index, item) in items.iter().enumerate() {
            let code = item.maze.code();
            let link = options.site.as_ref().zip(code.as_ref()).map(|(site, code)| site.link(code));
            let qr = link.as_deref().and_then(Qr::of).filter(|qr| qr.side() < 0.4 * slots.size.y);
            self.lacks_qr |= options.site.is_some() && qr.is_none();

            // A code is easier to copy from one line, even if that is set a little smaller.
            let code = Vec::from_iter(code.map(|code| code.to_string()));
            let room = slots.size.x / CAPTION_SIZE;
            let fits = lettering.width(&code.concat()) < 1.4 * room;
            let mut caption = lettering.wrap(&code, if fits { f32::INFINITY } else { room });
            caption.extend(lettering.wrap(&[notes::rules(&item.maze, options)], room));

            let slot = Slot {
                corner: slots.corner(index),
                size: slots.size,
                label: label_room(qr.as_ref()),
            };
            let frame =
                slot.frame(item, caption.len(), options.wall_width.map(|width| width.get() as f32));
            self.narrowest_cell = self.narrowest_cell.min(frame.cell);
            page.layers.extend(draw(&item.maze, None, frame));
            let [first, last] = slot.write_caption(&mut page, item, frame, &caption);
            let end = heading::number(&mut page, item, frame.origin);
            if let Some(level) = item.level {
                heading::level(&mut page, level, Point::new(end, frame.origin.y), options.language);
            }
            if let Some(qr) = qr {
                let right = (frame.origin.x + frame.cell * item.maze.grid().extent().x)
                    .max(end + heading::LEVEL_ROOM + qr.side());
                let side = Point::new(qr.side(), qr.side());
                let corner = Point::new(right, frame.origin.y - 1.5 * qr::CLEARANCE) - side;
                page.draw(colours::WORDS, Paint::Fill, qr.shapes(corner));
                if let Some(link) = &link {
                    page.links.push(([corner, corner + side], link.clone()));
                }
            }
            if let Some(link) = link {
                page.links.push(([first, last], link));
            }
        }
        page
    }

    /// Lays out the pages of answers, with as many on each as can still be followed.
    pub fn answers(&self, items: &[Item]) -> impl Iterator<Item = Page> {
        let (options, lettering) = (self.options, Lettering::new(Weight::Plain));
        let slot = |slots: Slots, index| Slot {
            corner: slots.corner(index),
            size: slots.size,
            label: LABEL_ROOM,
        };
        // The best arrangement is legible, then takes the fewest pages, and then has the largest
        // cells. Positive floats sort in the same order as their bits.
        let merit = |&slots: &Slots| {
            let cells = items.iter().map(|item| slot(slots, 0).frame(item, 0, None).cell);
            let least = cells.fold(f32::INFINITY, f32::min);
            let pages = items.len().div_ceil(slots.count);
            ((least >= SMALLEST_ANSWER_CELL).then_some(Reverse(pages)), least.to_bits())
        };
        let grid = |grid| Slots::grid(options, heading::ANSWERS_BOTTOM, grid);
        let grids = (1..=4)
            .flat_map(|columns| (1..=MOST_ANSWERS / columns).map(move |rows| (columns, rows)));
        let slots = grids.map(grid).max_by_key(merit).unwrap_or(grid((1, 1)));
        items.chunks(slots.count).map(move |on_page| {
            let mut page = heading::for_answers(&self.title, options);
            for (index, item) in on_page.iter().enumerate() {
                let (slot, route) = (slot(slots, index), item.route.as_deref());
                let caption = lettering
                    .wrap(&notes::answer(&item.maze, route, options), slot.size.x / CAPTION_SIZE);
                let frame = slot.frame(item, caption.len(), None);
                page.layers.extend(draw(&item.maze, route, frame));
                slot.write_caption(&mut page, item, frame, &caption);
                heading::number(&mut page, item, frame.origin);
            }
            page
        })
    }

    /// The warnings about the pages that have been laid out so far.
    pub fn warnings(self) -> Vec<Warning> {
        let millimetres = self.narrowest_cell * MILLIMETRES_IN_A_POINT;
        let warnings = [
            (millimetres < PENCIL_ROOM).then_some(Warning::SmallCells { millimetres }),
            (!self.missing.is_empty())
                .then_some(Warning::MissingCharacters { characters: self.missing }),
            self.lacks_qr.then_some(Warning::NoQrCode),
        ];
        warnings.into_iter().flatten().collect()
    }
}

/// One maze's part of a page.
struct Slot {
    corner: Point,
    size: Point,
    /// The height that the maze's label takes from the top.
    label: f32,
}

impl Slot {
    /// A very long caption is set smaller, to leave the maze half of its slot.
    fn caption_size(&self, lines: usize) -> f32 {
        CAPTION_SIZE.min(self.size.y * 0.4 / LINE_HEIGHT / lines.max(1) as f32)
    }

    /// Places the maze in the middle of the slot, as large as fits above a caption of this many
    /// `lines`. `wall` is the thickness of wall that was asked for, if any.
    fn frame(&self, item: &Item, lines: usize, wall: Option<f32>) -> Frame {
        let caption = CAPTION_DROP + (lines as f32 - 1.0) * self.caption_size(lines) * LINE_HEIGHT;
        let (room, extent) =
            (self.size - Point::new(0.0, self.label + caption), item.maze.grid().extent());
        let cell = (room.x / extent.x).min(room.y / extent.y).min(WIDEST_CELL);
        let origin = self.corner + Point::new(0.0, self.label) + (room - extent * cell) * 0.5;
        let wall = wall.map_or((cell / 10.0).min(1.2 + cell / 40.0), |wall| wall.min(cell / 3.0));
        Frame { medium: Medium::Paper, origin, cell, wall }
    }

    /// Writes the caption under the maze. Returns the top left and bottom right of its first line,
    /// which is where a link can go.
    fn write_caption(
        &self,
        page: &mut Page,
        item: &Item,
        frame: Frame,
        lines: &[String],
    ) -> [Point; 2] {
        let (size, bottom) = (
            self.caption_size(lines.len()),
            frame.origin.y + frame.cell * item.maze.grid().extent().y,
        );
        let middle = Point::new(self.corner.x + self.size.x / 2.0, bottom + CAPTION_DROP);
        let words = |line: &String| Words::new(line, Weight::Plain, size, self.size.x);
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
