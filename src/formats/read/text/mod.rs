//! Mazes drawn in text: telling which form one is in, and what the forms share.

mod captions;
mod lines;
mod map;
mod rows;
mod symbols;
mod tiles;
mod underscores;

use self::symbols::{is_bar, is_dash, is_post, is_solid};
use super::{ReadError, parsed::ParsedMaze};

/// How many characters are counted to tell the form.
const SAMPLE: usize = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `#` and the like, for whole tiles.
    Tiles,
    /// `+--+` or box drawing, with rows of posts between the rows of cells.
    Lines,
    /// `|_ _|`, with each row's floor drawn in the row itself.
    Underscores,
}

impl Form {
    /// The form whose walls are commonest, so that a title cannot mislead.
    fn of(text: &str) -> Self {
        let (mut solid, mut bars, mut dashes, mut underscores) = (0, 0, 0, 0);
        // The plus of a matrix's `1.0e+00` is not a post.
        let is_drawn = |line: &&str| !(captions::has_word(line) || line.contains("+00"));
        let lines = text.lines().take(SAMPLE / 100).filter(is_drawn);
        for character in lines.flat_map(str::chars).take(SAMPLE) {
            match character {
                '_' => underscores += 1,
                _ if is_solid(character) => solid += 1,
                _ if is_bar(character) || is_post(character) => bars += 1,
                _ if is_dash(character) => dashes += 1,
                _ => {}
            }
        }
        // Dashes alone may be a rule under a title, and solid cells may fill most of a line drawing.
        if bars == 0 || solid > 2 * (bars + dashes + underscores) {
            Self::Tiles
        } else if underscores > dashes {
            Self::Underscores
        } else {
            Self::Lines
        }
    }

    fn is_wall(self, character: char) -> bool {
        match self {
            Self::Tiles => is_solid(character),
            Self::Lines => is_bar(character) || is_dash(character) || is_post(character),
            Self::Underscores => is_bar(character) || character == '_',
        }
    }
}

pub(super) fn read(text: &str) -> Result<ParsedMaze, ReadError> {
    if let Some(header) = map::find_header(text) {
        return map::read(text, header);
    }
    let form = Form::of(text);
    let (rows, notes) = rows::find(text, form)?;
    let parsed = match form {
        Form::Tiles => tiles::read(&rows),
        Form::Lines => lines::read(&rows),
        Form::Underscores => underscores::read(&rows),
    }?;
    Ok(ParsedMaze { notes, ..parsed })
}

/// Evenly spaced places: the columns or rows where tiles or posts are.
#[derive(Clone, Copy)]
struct Spacing {
    first: usize,
    last: usize,
    /// 0 where there is only one place.
    step: usize,
}

impl Spacing {
    /// The widest spacing that includes all of `places`.
    fn of(mut places: impl Iterator<Item = usize>) -> Option<Self> {
        let origin = places.next()?;
        let alone = Self { first: origin, last: origin, step: 0 };
        Some(places.fold(alone, |Self { first, last, step }, place| Self {
            first: first.min(place),
            last: last.max(place),
            step: if step == 1 { 1 } else { common_divisor(step, place.abs_diff(origin)) },
        }))
    }

    /// The spaces between the first place and the last.
    fn intervals(self) -> usize {
        (self.last - self.first) / self.step.max(1)
    }

    /// Which interval `place` is in, and how far into it.
    fn split(self, place: usize) -> (usize, usize) {
        let (offset, step) = (place.saturating_sub(self.first), self.step.max(1));
        (offset / step, offset % step)
    }
}

fn common_divisor(mut first: usize, mut second: usize) -> usize {
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first
}
