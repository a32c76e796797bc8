//! The words at the top of a worksheet's page, and the label over each maze.

use super::{
    Page, Words,
    slots::{MARGIN, paper_size},
};
use crate::{
    formats::{
        ExportOptions, Language, colours,
        lettering::Weight,
        write::{drawing::Paint, item::Item},
    },
    maze::{Level, Point},
};

// All lengths in this file are in points.
const TITLE_SIZE: f32 = 20.0;
const TITLE_ROOM: f32 = 32.0;
const TEXT_SIZE: f32 = 11.0;
/// How far down a page of answers its heading ends.
pub(super) const ANSWERS_BOTTOM: f32 = MARGIN + TITLE_ROOM;
/// The distance from a label's baseline down to its maze.
const LABEL_LIFT: f32 = 7.0;
const DOT_RADIUS: f32 = 2.4;
const DOT_PITCH: f32 = 6.6;
/// The width of a difficulty label, with its ten dots and the longest name of a level.
pub(super) const LEVEL_ROOM: f32 = 125.0;

/// How far down a page of mazes its heading ends, and the mazes begin.
pub(super) fn bottom(options: &ExportOptions) -> f32 {
    MARGIN + 46.0 + if options.title.trim().is_empty() { 0.0 } else { TITLE_ROOM }
}

fn titled(title: &str, options: &ExportOptions) -> Page {
    let mut page = Page::new(paper_size(options));
    let words = Words::new(title, Weight::Bold, TITLE_SIZE, page.size.x - 2.0 * MARGIN);
    page.write_round(Point::new(page.size.x / 2.0, MARGIN + 0.8 * TITLE_SIZE), words);
    page
}

/// A new page with the heading for answers.
pub(super) fn for_answers(title: &str, options: &ExportOptions) -> Page {
    let parts = [title, &options.language.say("answers")];
    titled(&parts[usize::from(title.is_empty())..].join(" · "), options)
}

/// A new page for `items`, with the title, lines for a name and a date, the task and the page
/// number. `count` is the number of mazes in the whole worksheet.
pub(super) fn for_puzzles(
    title: &str,
    items: &[Item],
    count: usize,
    options: &ExportOptions,
) -> Page {
    let mut page = titled(title, options);
    let (width, baseline) = (page.size.x - 2.0 * MARGIN, bottom(options) - 32.0);
    let words = |key| Words::new(&options.language.say(key), Weight::Plain, TEXT_SIZE, width);
    for (key, from, to) in [("sheet-name", 0.0, 0.62), ("sheet-date", 0.66, 1.0)] {
        let end = page.write_from(Point::new(MARGIN + from * width, baseline), words(key));
        let line = [end + 5.0, MARGIN + to * width].map(|x| Point::new(x, baseline + 2.0));
        page.draw(colours::WORDS, Paint::Stroke { width: 0.6 }, vec![line.to_vec()]);
    }
    let task = match items.iter().all(|item| item.maze.crumbs().is_empty()) {
        _ if items.iter().any(|item| item.maze.is_puzzle()) => "sheet-task-puzzle",
        true => "sheet-task",
        false => "sheet-task-crumbs",
    };
    page.write_from(Point::new(MARGIN, baseline + 21.0), words(task));

    let each = options.per_page.get();
    if let Some(first) = items.first().filter(|_| count > each) {
        let number = format!("{} / {}", first.number.div_ceil(each), count.div_ceil(each));
        let middle = Point::new(page.size.x / 2.0, page.size.y - MARGIN / 2.0 - 2.0);
        page.write_round(middle, Words::new(&number, Weight::Plain, 8.0, width));
    }
    page
}

/// Writes a maze's number above its top left `corner`. Returns the x at which the rest of its label
/// can begin.
pub(super) fn number(page: &mut Page, item: &Item, corner: Point) -> f32 {
    let words = Words::new(&item.number.to_string(), Weight::Bold, 14.0, f32::INFINITY);
    page.write_from(corner - Point::new(0.0, LABEL_LIFT), words) + 10.0
}

/// Draws a maze's difficulty: ten dots with one filled for each level, and the level's name.
pub(super) fn level(page: &mut Page, level: Level, start: Point, language: Language) {
    let start = start - Point::new(0.0, LABEL_LIFT + 1.0);
    let dot = |index: u32| {
        let middle = start + Point::new(DOT_RADIUS + index as f32 * DOT_PITCH, -3.4);
        (0..=16_u8)
            .map(|piece| middle + Point::heading(f32::from(piece) / 16.0) * DOT_RADIUS)
            .collect()
    };
    page.draw(colours::WORDS, Paint::Fill, (0..level.get()).map(dot).collect());
    page.draw(colours::WORDS, Paint::Stroke { width: 0.5 }, (0..10).map(dot).collect());
    let name = Words::new(&language.say(&format!("level-{level}")), Weight::Plain, 9.0, 48.0);
    page.write_from(start + Point::new(10.0 * DOT_PITCH + 4.0, 0.0), name);
}
