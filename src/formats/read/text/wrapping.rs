//! Taking a maze out of what wraps it: a Markdown code block, or a program's list of rows.
//!
//! The maze is returned as a text of its own. Its lines keep their numbers where they can, so that
//! errors point into the original.

use std::ops::Range;

/// A list with fewer rows than this, or a row with fewer tiles, is not taken for a maze.
const LEAST_SIDE: usize = 3;
/// Several lists with rows as short as this give each cell's four walls, and are not tiles.
const WALLS_OF_A_CELL: usize = 4;
const MOST_FENCES: usize = 20;

/// The contents of each fenced Markdown code block.
pub fn fenced(text: &str) -> Vec<String> {
    let lines = text.lines().enumerate();
    let fences =
        lines.filter(|(_, line)| ["```", "~~~"].iter().any(|fence| line.trim().starts_with(fence)));
    let fences: Vec<_> = fences.map(|(number, _)| number).take(2 * MOST_FENCES).collect();
    let inside = |pair: &[usize]| {
        let lines = text.lines().take(pair[1]).enumerate();
        lines.flat_map(|(number, line)| [if number > pair[0] { line } else { "" }, "\n"]).collect()
    };
    fences.chunks_exact(2).map(inside).collect()
}

/// A possible row of a list.
struct Item {
    /// Its bytes in the text, without the brackets or quotes round it.
    place: Range<usize>,
    tiles: usize,
}

/// The rows of the largest list, whether they are in brackets or in quotes.
pub(super) fn listed(text: &str) -> Option<String> {
    let items = [bracketed(text), quoted(text)];
    let lists = items.iter().flat_map(|items| {
        items.chunk_by(|a, b| only_parts_rows(&text[a.place.end + 1..b.place.start - 1]))
    });
    let lists: Vec<_> = lists.filter(|list| list.len() >= LEAST_SIDE).collect();
    let area = |list: &[Item]| list.iter().map(|item| item.tiles).sum::<usize>();
    let list = lists.iter().rev().max_by_key(|list| area(list))?;
    if list[0].tiles <= WALLS_OF_A_CELL && lists.len() > 1 {
        return None;
    }
    let (mut rows, mut done) = (String::new(), 0);
    for Item { place, .. } in *list {
        let breaks = text[done..place.start].matches('\n').count();
        rows.extend(std::iter::repeat_n('\n', breaks.max(usize::from(done > 0))));
        let row = &text[place.clone()];
        rows.extend(row.strip_suffix("\\n").unwrap_or(row).lines());
        done = place.end;
    }
    Some(rows)
}

/// The possible rows in brackets: those with no other brackets inside.
fn bracketed(text: &str) -> Vec<Item> {
    let (mut items, mut opened) = (Vec::new(), None);
    for (at, bracket) in text.match_indices(['[', ']', '{', '}', '(', ')']) {
        let start = std::mem::replace(&mut opened, "[{(".contains(bracket).then_some(at + 1));
        if let Some(start) = start.filter(|_| opened.is_none()) {
            let row = &text[start..at];
            let tiles = row.split_terminator(',').count().max(row.split_whitespace().count());
            if tiles >= LEAST_SIDE {
                items.push(Item { place: start..at, tiles });
            }
        }
    }
    items
}

/// The possible rows in quotes. A quotation must end on the line where it begins.
fn quoted(text: &str) -> Vec<Item> {
    let (mut items, mut opened) = (Vec::new(), None);
    for (at, sign) in text.match_indices(['"', '\'', '\n']) {
        match opened {
            _ if sign == "\n" => opened = None,
            None => opened = Some((at + 1, sign)),
            Some((start, quote)) if quote == sign => {
                let (row, place) = (&text[start..at], start..at);
                let is_row = row.trim().chars().count() >= LEAST_SIDE;
                if is_row {
                    items.push(Item { place, tiles: row.chars().count() });
                }
                opened = None;
            }
            Some(_) => {}
        }
    }
    items
}

/// Whether the text between two rows is only punctuation and comments, so that they are in the same
/// list.
fn only_parts_rows(between: &str) -> bool {
    between.lines().all(|line| {
        let code = line.split(['#', '/']).next().unwrap_or_default();
        code.chars().all(|found| found.is_whitespace() || ",;+\\\"".contains(found))
    })
}
