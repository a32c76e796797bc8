//! Reading text mazes whose walls are whole tiles. The tiles may be packed, spaced out, two
//! characters wide, or separated as in a spreadsheet.

use super::{
    rows::Row,
    spacing::Spacing,
    symbols::{SEPARATORS, is_floor, is_padding, is_solid},
};
use crate::{
    formats::{
        mark::Mark,
        read::{
            ReadError,
            parsed::{Marks, ParsedMaze, cell_near, square_grid},
        },
    },
    maze::Grid,
};

/// A character that is not blank.
#[derive(Clone, Copy)]
struct Symbol {
    /// The number of its field where tiles are separated, and otherwise the same as `index`.
    slot: usize,
    /// Its place in the line, in characters.
    index: usize,
    character: char,
}

fn symbols(row: Row, separator: Option<char>) -> impl Iterator<Item = Symbol> {
    let mut field = 0;
    row.text.chars().enumerate().filter_map(move |(index, character)| {
        let is_separator = Some(character) == separator;
        field += usize::from(is_separator);
        let slot = if separator.is_some() { field } else { index };
        (!is_separator && !is_padding(character)).then_some(Symbol { slot, index, character })
    })
}

fn separator_in(row: Row) -> Option<char> {
    let inside = row.text.trim().trim_end_matches(SEPARATORS);
    SEPARATORS.into_iter().find(|&separator| inside.contains(separator))
}

pub(super) fn read(rows: &[Row]) -> Result<ParsedMaze, ReadError> {
    let separator = separator_in(rows[0]);
    let slots = rows.iter().flat_map(|&row| symbols(row, separator)).map(|symbol| symbol.slot);
    let mut spacing = Spacing::of(slots).ok_or(ReadError::Unrecognised)?;
    if separator.is_some() {
        spacing.step = 1;
    } else if spacing.step == 1 && is_paired(rows, spacing) {
        spacing.step = 2;
    }
    check_rows(rows, separator, spacing)?;
    let grid = square_grid(spacing.intervals() + 1, rows.len())?;
    Ok(fill(grid, rows, separator, spacing))
}

/// Refuses unknown characters, and rows whose length would leave a way round the outside.
fn check_rows(rows: &[Row], separator: Option<char>, spacing: Spacing) -> Result<(), ReadError> {
    let mut lengths = Vec::with_capacity(rows.len());
    // In a table that spells out its floor, an empty field is a missing value.
    let has_zeros = separator.is_some() && rows.iter().any(|row| row.text.contains('0'));
    let mut has_blank_floor = !rows.iter().any(|row| row.text.contains(['.', '0']));
    for &row in rows {
        let (mut last_slot, mut length, mut count) = (None, 0, 0);
        for symbol in symbols(row, separator) {
            let Symbol { slot, index, character } = symbol;
            let is_known = is_solid(character)
                || is_floor(character)
                || Mark::from_letter(character).is_some();
            if !is_known || last_slot.replace(slot) == Some(slot) {
                return Err(row.unexpected(index, character));
            }
            let tiles_so_far = spacing.split(slot).0 + 1;
            count += usize::from(tiles_so_far > length);
            length = tiles_so_far;
        }
        has_blank_floor |= count < length && !has_zeros;
        lengths.push(if has_zeros { count } else { length });
    }

    let longest = spacing.intervals() + 1;
    let mut sorted = lengths.clone();
    let usual = *sorted.select_nth_unstable(rows.len() / 2).1;
    // Where floor is blank, a short row has only lost its trailing spaces. It is still a mistake
    // for one row to be longer than all others, or for the top or bottom to be mostly missing, unless
    // spaces pad every row to one length.
    let is_lone = lengths.iter().filter(|&&length| length == longest).count() == 1;
    let is_padded_evenly = has_blank_floor
        && separator.is_none()
        && rows.iter().all(|row| row.text.chars().count() == rows[0].text.chars().count());
    let is_wrong = |y: usize, length: usize| {
        let is_stub = (y == 0 || y + 1 == rows.len()) && 2 * length < usual;
        !is_padded_evenly
            && length != usual
            && (!has_blank_floor || is_lone && length == longest || is_stub)
    };
    match lengths.iter().enumerate().find(|&(y, &length)| is_wrong(y, length)) {
        Some((y, &found)) => {
            Err(ReadError::RowLength { line: rows[y].line, found, expected: usual })
        }
        None => Ok(()),
    }
}

/// Whether tiles are two characters wide: there are walls, and all come in aligned pairs.
fn is_paired(rows: &[Row], spacing: Spacing) -> bool {
    let pairs_up = |row: &Row| {
        let mut walls = row.find_all(is_solid).map(|index| index - spacing.first);
        while let Some(left) = walls.next() {
            if left % 2 == 1 || walls.next() != Some(left + 1) {
                return false;
            }
        }
        true
    };
    rows.iter().all(pairs_up) && rows.iter().any(|row| row.text.contains(is_solid))
}

fn fill(grid: Grid, rows: &[Row], separator: Option<char>, spacing: Spacing) -> ParsedMaze {
    let (mut solid, mut marks) = (grid.table(false), Marks::default());
    for (y, &row) in rows.iter().enumerate() {
        for Symbol { slot, index, character } in symbols(row, separator) {
            let cell = cell_near(grid, spacing.split(slot).0, y);
            solid[cell] = is_solid(character);
            if let Some(mark) = Mark::from_letter(character) {
                marks.add(mark, cell, row.place(index));
            }
        }
    }
    ParsedMaze::of_tiles(grid, |cell| solid[cell], marks)
}
