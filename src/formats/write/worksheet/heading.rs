//! The words at the top of a worksheet's page, and its number at the foot.

use super::{
    page::{Page, Words},
    slots::{Area, MARGIN},
};
use crate::{
    formats::{ExportOptions, lettering::Typeface, write::item::Item},
    maze::Point,
};

// All lengths in this file are in points.
const TITLE_SIZE: f32 = 20.0;
const TITLE_ROOM: f32 = 32.0;
const TEXT_SIZE: f32 = 11.0;
/// The height of the row for a name and a date, and of the row for the task.
const ROW: f32 = 23.0;

/// The height of the heading over plain mazes.
pub(super) fn height(options: &ExportOptions) -> f32 {
    2.0 * ROW + if options.title.trim().is_empty() { 0.0 } else { TITLE_ROOM }
}

pub(super) fn title(page: &mut Page, area: &mut Area, title: &str) {
    if !title.is_empty() {
        let row = area.take_top(TITLE_ROOM);
        page.write_round(
            row.at(0.5, 0.5),
            Words::new(title, Typeface::bold(page.language), TITLE_SIZE, row.size.x),
        );
    }
}

/// Writes the lines for a name and a date, and the task. A page with cats has its task among its rules.
pub(super) fn blanks_and_task(
    page: &mut Page,
    area: &mut Area,
    items: &[Item],
    options: &ExportOptions,
) {
    let (row, width) = (area.take_top(ROW), area.size.x);
    let words = |key| {
        Words::new(&options.language.say(key), Typeface::plain(options.language), TEXT_SIZE, width)
    };
    for (key, from, to) in [("sheet-name", 0.0, 0.62), ("sheet-date", 0.66, 1.0)] {
        page.write_blank(row.at(from, 0.6), words(key), row.at(to, 0.0).x);
    }
    if items.iter().all(|item| item.maze.cats().is_empty()) {
        page.write_from(area.take_top(ROW).at(0.0, 0.5), words(task(items)));
    }
}

/// The key of the message that says what to do on a page.
pub(super) fn task(items: &[Item]) -> &'static str {
    if items.iter().any(|item| item.maze.is_puzzle()) {
        "sheet-task-puzzle"
    } else if items.iter().any(|item| !item.maze.crumbs().is_empty()) {
        "sheet-task-crumbs"
    } else {
        "sheet-task"
    }
}

/// Writes the page's number, from 0, at its foot, unless it is the only page.
pub(super) fn page_number(page: &mut Page, index: usize, count: usize) {
    if count > 1 {
        let middle = Point::new(page.size.x / 2.0, page.size.y - MARGIN / 2.0 - 2.0);
        page.write_round(
            middle,
            Words::new(
                &format!("{} / {count}", index + 1),
                Typeface::plain(page.language),
                8.0,
                page.size.x,
            ),
        );
    }
}
