//! Finding the rows of a maze among titles, blank lines and other mazes.

use super::{
    captions::{is_blank, is_caption, is_filler},
    form::Form,
    symbols::{is_bar, is_post},
};
use crate::formats::{
    mark::Mark,
    read::{
        Note, ReadError,
        parsed::{LONGEST_SIDE, Location, square_grid},
    },
};

/// More skipped lines than this are not worth listing.
const MOST_NOTES: usize = 5;

/// One line of the text, with its number for error messages.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// The line's number, counted from 1.
    pub line: usize,
    pub text: &'a str,
}

impl Row<'_> {
    /// The line and column of the character with this index.
    pub fn place(self, index: usize) -> Location {
        Location { line: self.line, column: index + 1 }
    }

    pub fn unexpected(self, index: usize, found: char) -> ReadError {
        ReadError::Character { line: self.line, column: index + 1, found }
    }

    pub fn misaligned(self, index: usize) -> ReadError {
        ReadError::Misaligned { line: self.line, column: index + 1 }
    }

    /// The indices of the characters that pass `test`.
    pub fn find_all(self, test: impl Fn(char) -> bool) -> impl Iterator<Item = usize> {
        self.text.chars().enumerate().filter(move |&(_, found)| test(found)).map(|(index, _)| index)
    }

    fn walls(self, form: Form) -> usize {
        self.find_all(|character| form.is_wall(character)).count()
    }
}

pub(super) fn numbered(text: &str) -> impl Iterator<Item = Row<'_>> {
    (1..).zip(text.lines()).map(|(line, text)| Row { line, text })
}

/// The rows of the first maze, of which there is at least one, and notes on what was left out.
pub(super) fn find(text: &str, form: Form) -> Result<(Vec<Row<'_>>, Vec<Note>), ReadError> {
    let (mut rows, mut notes) = (Vec::<Row>::new(), Vec::new());
    // What has come since the last row: captions, and lines of spaces that may be open floor.
    let mut between = Vec::<Row>::new();
    let mut skip = |captions: &[Row]| {
        let captions = captions.iter().filter(|row| !is_blank(row.text));
        notes.extend(captions.take(MOST_NOTES).map(|row| Note::LineSkipped { line: row.line }));
    };
    let mut next_maze = None;
    for row in numbered(text) {
        // With this many lines, the size check fails and ends the search with its error.
        if rows.len() + between.len() > 2 * LONGEST_SIDE {
            square_grid(row.text.len(), row.line)?;
        }
        if is_blank(row.text) || is_caption(row.text, form, rows.is_empty()) {
            between.push(row);
            continue;
        }
        if let Some(last) = rows.last().filter(|_| !between.is_empty()) {
            let width = last.text.trim_end().chars().count();
            between.retain(|row| !is_blank(row.text) || row.text.chars().count() >= width);
            let is_apart = last.line + between.len() + 1 < row.line;
            if is_apart && begins_another(&rows, row, form) {
                next_maze = Some(Note::MoreMazes { line: row.line });
                break;
            }
            // Inside a maze, a caption is a mistake. It is kept, so that an error can point at it.
            rows.append(&mut between);
        }
        if rows.is_empty() {
            rows = take_rows_of_marks(&mut between, row);
        }
        skip(&between);
        between.clear();
        rows.push(row);
    }
    if let (None, Some(&last)) = (rows.first(), between.last()) {
        rows = take_rows_of_marks(&mut between, last);
    }
    skip(&between);
    notes.extend(next_maze);
    if rows.is_empty() { Err(ReadError::Unrecognised) } else { Ok((rows, notes)) }
}

/// Whether the blank line before `next` separates two mazes, because the rows on both sides of it
/// are outer walls.
fn begins_another(rows: &[Row], next: Row, form: Form) -> bool {
    let [top, .., last] = rows else { return false };
    match form {
        Form::Underscores => !next.text.contains(is_bar),
        Form::Lines => [last, &next].iter().all(|row| row.text.contains(is_post)),
        Form::Tiles => {
            let is_border = |row: &Row| row.walls(form) * 4 >= top.walls(form) * 3;
            rows.len() > 2 && is_border(last) && is_border(&next)
        }
    }
}

/// Takes back the last captions that are really rows of the maze. A line of marks alone looks like
/// a title such as `SEE`, but is a row if it is exactly as wide as the row `below`.
fn take_rows_of_marks<'a>(captions: &mut Vec<Row<'a>>, below: Row) -> Vec<Row<'a>> {
    let is_mark = |character| Mark::from_letter(character).is_some();
    let width = below.text.chars().count();
    let is_row = |row: &&Row| {
        row.text.contains(is_mark)
            && row.text.chars().all(|character| is_mark(character) || is_filler(character))
            && row.text.chars().count() == width
    };
    captions.split_off(captions.len() - captions.iter().rev().take_while(is_row).count())
}
