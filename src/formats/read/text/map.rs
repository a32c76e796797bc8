//! Maps from the Moving AI pathfinding benchmarks, in which letters are terrain and not marks.

use super::rows::{Row, numbered};
use crate::formats::read::{
    ReadError,
    parsed::{Marks, ParsedMaze, square_grid},
};

/// How many lines are searched for the header, which leaves room for a title above it.
const LINES_BEFORE_HEADER: usize = 8;

/// The line number of the `type octile` header, if the text has one.
pub(super) fn find_header(text: &str) -> Option<usize> {
    let is_header = |row: &Row| value_of("type", *row).is_some_and(|kind| is(kind, "octile"));
    numbered(text).take(LINES_BEFORE_HEADER).find(is_header).map(|row| row.line)
}

/// Reads a map whose `type octile` header is on line `header`.
pub(super) fn read(text: &str, header: usize) -> Result<ParsedMaze, ReadError> {
    let mut rows = numbered(text).skip(header).filter(|row| !row.text.trim().is_empty());
    let (mut width, mut height, mut line) = (None, None, header);
    for row in rows.by_ref() {
        line = row.line;
        let number = |name| value_of(name, row)?.parse::<usize>().ok();
        match (number("width"), number("height")) {
            (None, None) if is(row.text, "map") => break,
            (None, None) => return Err(ReadError::MapHeader { line }),
            found => (width, height) = (found.0.or(width), found.1.or(height)),
        }
    }
    let (width, height) = width.zip(height).ok_or(ReadError::MapHeader { line })?;
    let grid = square_grid(width, height)?;

    // This grows as rows arrive, so that a header alone cannot claim much memory.
    let mut solid = Vec::new();
    for _ in 0..height {
        let row = rows.next().ok_or(ReadError::MapHeader { line: line + 1 })?;
        line = row.line;
        read_row(row, width, &mut solid)?;
    }
    match rows.next() {
        Some(extra) => Err(ReadError::MapHeader { line: extra.line }),
        None => Ok(ParsedMaze::of_tiles(grid, |cell| solid[cell.index()], Marks::default())),
    }
}

fn read_row(row: Row, width: usize, solid: &mut Vec<bool>) -> Result<(), ReadError> {
    let before = solid.len();
    for (index, terrain) in row.text.chars().enumerate() {
        match terrain.to_ascii_uppercase() {
            '.' | 'G' | 'S' => solid.push(false),
            // Water cannot be entered from land.
            '@' | 'O' | 'T' | 'W' => solid.push(true),
            blank if blank.is_whitespace() => {}
            _ => return Err(row.unexpected(index, terrain)),
        }
    }
    match solid.len() - before {
        found if found == width => Ok(()),
        found => Err(ReadError::RowLength { line: row.line, found, expected: width }),
    }
}

/// The value in a header line such as `width 40`, if the line has this name.
fn value_of<'a>(name: &str, row: Row<'a>) -> Option<&'a str> {
    let (key, value) = row.text.trim().split_once(char::is_whitespace)?;
    is(key, name).then_some(value.trim())
}

fn is(text: &str, word: &str) -> bool {
    text.trim().eq_ignore_ascii_case(word)
}
