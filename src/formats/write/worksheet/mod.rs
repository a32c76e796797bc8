//! Laying out a worksheet or a book: pages of mazes, and their answers packed small at the back.

mod cat_rules;
mod covers;
mod heading;
mod page;
mod qr;
mod slot;
mod slots;
mod story;

use std::cmp::Reverse;

pub(super) use self::page::{Page, Words};
pub(crate) use self::qr::QrSquares;
use self::{
    qr::Qr,
    slot::{CAPTION_DROP, CAPTION_SIZE, Slot, label_room},
    slots::{Area, MILLIMETRES_IN_A_POINT},
    story::Scene,
};
use super::{
    ExportOptions, Warning,
    drawing::{Frame, Paint, draw},
    item::Item,
    notes,
};
use crate::{
    formats::{
        colours,
        lettering::{Lettering, Typeface},
        text_mask::needs_landscape,
    },
    maze::{Age, Maze, Point},
};

/// The most answers on one page.
const MOST_ANSWERS: usize = 12;
/// A pencil line needs corridors this many millimetres wide.
const PENCIL_ROOM: f32 = 3.0;
/// A coin needs cells this many millimetres wide.
const COIN_ROOM: f32 = 20.0;

// The lengths below are in points.
/// The size of a cell in the hardest maze of a set of rising difficulty.
const HARDEST_CELL: f32 = 11.0;
/// The smallest cell in which an answer can still be followed.
const SMALLEST_ANSWER_CELL: f32 = 4.5;
/// The font size of a puzzle's answer.
const ANSWER_SIZE: f32 = 10.0;
/// The thickest wall in a book, whose walls grow with its cells for the sake of small children.
const THICKEST_WALL: f32 = 9.0;

/// A code of typical length, for estimating the size of a QR code before any maze is made.
const USUAL_CODE: &str = "0000-0000-0000-0000-0000";

/// Lays out pages one at a time, and remembers what the user should be warned of.
pub(super) struct Worksheet<'a> {
    options: &'a ExportOptions,
    /// The age that a book was made for, if it was.
    age: Option<Age>,
    title: String,
    /// How many mazes there are in all.
    count: usize,
    /// The characters of the title and the names that the fonts lack.
    missing: String,
    /// The smallest cell of any maze so far, in points.
    narrowest_cell: f32,
    /// The same among the puzzles with a cat.
    narrowest_for_coins: f32,
    /// Whether some maze should have had a QR code, and has none.
    lacks_qr: bool,
}

/// The most columns and rows that fit in one maze's part of a page, with room for a pencil.
pub(super) fn room_in_cells(options: &ExportOptions) -> Point {
    let qr = options.site.as_ref().and_then(|site| Qr::of(&site.link(USUAL_CODE)));
    room_for_maze(options, heading::height(options), qr.as_ref()) * (1.0 / HARDEST_CELL)
}

/// The width and height of a maze's part of a book's page, in millimetres.
pub(super) fn room_in_book(options: &ExportOptions) -> Point {
    room_for_maze(options, story::HEADING_HEIGHT + story::SCENERY_HEIGHT, None)
        * MILLIMETRES_IN_A_POINT
}

/// A maze's room on a page, of whose height other things have `taken` this much.
fn room_for_maze(options: &ExportOptions, taken: f32, qr: Option<&Qr>) -> Point {
    let mut area = Area::of_page(options);
    area.take_top(taken);
    area.slots(options)[0].size - Point::new(0.0, label_room(qr) + CAPTION_DROP)
}

impl<'a> Worksheet<'a> {
    pub fn new(options: &'a ExportOptions, count: usize, age: Option<Age>) -> Self {
        let (title, missing) = Lettering::new(Typeface::OF_NAMES).printable(options.title.trim());
        let (narrowest_cell, narrowest_for_coins) = (f32::INFINITY, f32::INFINITY);
        Self {
            options,
            age,
            title,
            count,
            missing,
            narrowest_cell,
            narrowest_for_coins,
            lacks_qr: false,
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Lays out a book's cover, with a QR code for `link` if there is one.
    pub fn cover(&self, link: Option<String>) -> Page {
        covers::cover(&self.title, link.as_deref().and_then(Qr::of), self.age, self.options)
    }

    pub fn certificate(&self) -> Page {
        covers::certificate(&self.title, self.count, self.age, self.options)
    }

    /// Lays out one page of mazes to solve, each with its number, difficulty, code and rules.
    pub fn puzzles(&mut self, items: &[Item]) -> Page {
        let each = self.options.per_page.get();
        let is_turned = each == 1 && items.iter().any(|item| needs_landscape(&item.maze));
        let options = &ExportOptions {
            landscape: self.options.landscape || is_turned,
            ..self.options.clone()
        };
        let (mut page, mut area) = (Page::new(options), Area::of_page(options));
        let index = items.first().map_or(0, |first| (first.number - 1) / each);
        let pages = self.count.div_ceil(each);
        heading::page_number(&mut page, index, pages);
        if options.is_book {
            let scene = Scene::of_page(index, pages);
            scene.write_heading(&mut page, &mut area, items, options);
            // The scenery gives way to the rules of a cat puzzle, and to the room for its coins.
            if items.iter().all(|item| item.maze.cats().is_empty()) {
                scene.draw_scenery(&mut page, &mut area);
            }
        } else {
            heading::title(&mut page, &mut area, &self.title);
            heading::blanks_and_task(&mut page, &mut area, items, options);
            if let [item] = items
                && each == 1
                && leaves_room_for_scenery(item, area)
            {
                Scene::of_page(index, pages).draw_scenery(&mut page, &mut area);
            }
        }
        cat_rules::add(&mut page, &mut area, items, options);
        for (item, place) in items.iter().zip(area.slots(options)) {
            self.add_maze(&mut page, item, place);
        }
        page
    }

    fn link_of(&self, item: &Item) -> Option<String> {
        Some(self.options.site.as_ref()?.link(item.maze.code()?))
    }

    fn qr_of(&self, item: &Item, place: Area) -> Option<Qr> {
        Qr::of(&self.link_of(item)?).filter(|qr| qr.side() < 0.4 * place.size.y)
    }

    /// The lines under a maze: its code, and its rules unless the page tells them elsewhere.
    fn caption(&self, item: &Item, place: Area) -> Vec<String> {
        let (lettering, room) =
            (Lettering::new(Typeface::plain(self.options.language)), place.size.x / CAPTION_SIZE);
        // A name maze's code fills several lines, and nobody would type it.
        let code = item.maze.code().filter(|_| item.maze.spelled_text().is_none());
        let code = Vec::from_iter(code.map(|code| code.to_string()));
        // A code is easier to copy from one line, even if that is set a little smaller.
        let fits = lettering.width(&code.concat()) < 1.4 * room;
        let mut caption = lettering.wrap(&code, if fits { f32::INFINITY } else { room });
        if !self.options.is_book && item.maze.cats().is_empty() {
            caption.extend(lettering.wrap(&[notes::rules([&item.maze], self.options)], room));
        }
        caption
    }

    fn add_maze(&mut self, page: &mut Page, item: &Item, place: Area) {
        let (options, qr, caption) =
            (self.options, self.qr_of(item, place), self.caption(item, place));
        self.lacks_qr |= options.site.is_some() && qr.is_none();
        let slot = Slot::new(place, item, qr.as_ref(), (caption.len(), CAPTION_SIZE));
        let mut frame = slot.frame;
        if let Some(wall) = options.wall_width {
            frame.wall = (wall.get() as f32).min(frame.cell / 3.0);
        } else if options.is_book {
            frame.wall = (frame.cell / 10.0).min(THICKEST_WALL);
        }
        self.narrowest_cell = self.narrowest_cell.min(frame.cell);
        if !item.maze.cats().is_empty() {
            self.narrowest_for_coins = self.narrowest_for_coins.min(frame.cell);
        }
        // Gaps in the outer wall would invite a child to go round the outside.
        let maze =
            if options.is_book { item.maze.clone().without_doors() } else { item.maze.clone() };
        page.layers.extend(draw(&maze, None, frame));
        if maze.spelled_text().is_some() {
            ring_ends(page, &maze, frame);
        }

        let (name, missing) = Lettering::new(Typeface::OF_NAMES).printable(&item.name);
        self.missing.extend(
            missing.chars().filter(|&lacking| !self.missing.contains(lacking)).collect::<Vec<_>>(),
        );
        let par = item.par.map(|par| options.language.say_counting("sheet-par", par));
        let label: Vec<_> =
            [Some(name), par].into_iter().flatten().filter(|part| !part.is_empty()).collect();
        // A book's pages differ in kind, so their levels rise and fall, and would only worry a child.
        let level =
            item.level.filter(|_| self.age.is_none()).map(|level| (level, options.language));
        let label_end =
            slot.write_label(page, (item.number, &label.join(" · ")), level, qr.as_ref());
        if let Some(qr) = qr {
            slot.draw_qr(page, &qr, label_end);
        }
        let first_line = slot.write_caption(page, &caption);
        page.links.extend(
            self.link_of(item).filter(|_| !caption.is_empty()).map(|link| (first_line, link)),
        );
    }

    /// Lays out the pages of answers, with as many on each as can still be followed.
    pub fn answers(&self, items: &[Item]) -> impl Iterator<Item = Page> {
        let (options, lettering) =
            (self.options, Lettering::new(Typeface::plain(self.options.language)));
        let parts = [self.title.as_str(), &options.language.say("answers")];
        let title = parts[usize::from(self.title.is_empty())..].join(" · ");
        let headed = move || {
            let (mut page, mut area) = (Page::new(options), Area::of_page(options));
            heading::title(&mut page, &mut area, &title);
            (page, area)
        };
        // The best arrangement is legible, then takes the fewest pages, and then has the largest
        // cells. Positive floats sort in the same order as their bits.
        let merit = |places: &Vec<Area>| {
            let cells = items
                .iter()
                .map(|item| Slot::new(places[0], item, None, (0, ANSWER_SIZE)).frame.cell);
            let least = cells.fold(f32::INFINITY, f32::min);
            let pages = items.len().div_ceil(places.len());
            ((least >= SMALLEST_ANSWER_CELL).then_some(Reverse(pages)), least.to_bits())
        };
        let (_, area) = headed();
        let grids = (1..=4)
            .flat_map(|columns| (1..=MOST_ANSWERS / columns).map(move |rows| (columns, rows)));
        let places = grids.map(|grid| area.grid(grid)).max_by_key(merit).unwrap_or(vec![area]);

        items.chunks(places.len()).map(move |on_page| {
            let (mut page, _) = headed();
            for (item, &place) in on_page.iter().zip(&places) {
                let route = item.route.as_deref();
                let caption = lettering
                    .wrap(&notes::answer(&item.maze, route, options), place.size.x / ANSWER_SIZE);
                let slot = Slot::new(place, item, None, (caption.len(), ANSWER_SIZE));
                page.layers.extend(draw(&item.maze, route, slot.frame));
                slot.write_caption(&mut page, &caption);
                slot.write_label(&mut page, (item.number, ""), None, None);
            }
            page
        })
    }

    /// The warnings about the pages that have been laid out so far.
    pub fn warnings(self) -> Vec<Warning> {
        let [pencil, coins] = [self.narrowest_cell, self.narrowest_for_coins]
            .map(|cell| cell * MILLIMETRES_IN_A_POINT);
        let warnings = [
            (pencil < PENCIL_ROOM).then_some(Warning::SmallCells { millimetres: pencil }),
            (coins < COIN_ROOM).then_some(Warning::SmallForCoins { millimetres: coins.floor() }),
            (!self.missing.is_empty())
                .then_some(Warning::MissingCharacters { characters: self.missing }),
            self.lacks_qr.then_some(Warning::NoQrCode),
        ];
        warnings.into_iter().flatten().collect()
    }
}

/// Whether this is a name maze, and as large in `area` with scenery under it as without.
fn leaves_room_for_scenery(item: &Item, mut area: Area) -> bool {
    let cell_in = |area| Slot::new(area, item, None, (0, CAPTION_SIZE)).frame.cell;
    let whole = cell_in(area);
    area.take_bottom(story::SCENERY_HEIGHT);
    item.maze.spelled_text().is_some() && cell_in(area) >= whole
}

/// Draws a bold ring round the mouse and the cheese, which are hard to find among a name's small cells.
fn ring_ends(page: &mut Page, maze: &Maze, frame: Frame) {
    let ring = |&cell| {
        let middle = frame.origin + maze.grid().centre(cell) * frame.cell;
        let turns = (0..=32_u8).map(|piece| f32::from(piece) / 32.0);
        turns.map(|turn| middle + Point::heading(turn) * (1.15 * frame.cell)).collect()
    };
    let rings = [maze.start()].iter().chain(maze.goals().first()).map(ring).collect();
    page.draw(colours::ROUTE, Paint::Stroke { width: frame.cell / 4.0 }, rings);
}
