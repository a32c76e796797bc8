//! Mazes drawn in text. The rows are taken out of whatever wraps them, the file's own symbols are
//! put into the usual ones, and the reader for their form does the rest.

mod captions;
mod census;
mod labels;
mod legend;
mod lines;
mod map;
mod polarity;
mod rows;
mod stated_ends;
mod symbols;
mod tidy;
mod tiles;
mod underscores;
mod wrapping;

use self::{
    census::Census,
    legend::Legend,
    polarity::Solid,
    stated_ends::StatedEnds,
    symbols::{is_bar, is_box_drawing, is_dash, is_floor, is_post, is_solid, looks_solid},
};
use super::{ReadError, ReadOptions, parsed::ParsedMaze};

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
        let mut has_lines = false;
        let lines = text.lines().take(SAMPLE / 100).filter(|line| !captions::has_word(line));
        for character in lines.flat_map(str::chars).take(SAMPLE) {
            has_lines |= is_bar(character) || is_box_drawing(character);
            match character {
                '_' => underscores += 1,
                _ if is_solid(character) => solid += 1,
                _ if is_bar(character) || is_post(character) => bars += 1,
                _ if is_dash(character) => dashes += 1,
                _ => {}
            }
        }
        // Dashes alone may be a rule under a title, and solid cells may fill most of a line drawing.
        if bars == 0 || (dashes == 0 && !has_lines) || solid > 2 * (bars + dashes + underscores) {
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

/// With more different symbols than this, a block of rows is a table of numbers.
const MOST_SYMBOLS: usize = 8;

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<ParsedMaze, ReadError> {
    if let Some(header) = map::find_header(text) {
        return map::read(text, header);
    }
    let text = tidy::tidied(text);
    let mut fenced = wrapping::fenced(&text);
    let first = fenced.iter().find_map(|inside| read_unfenced(inside, options).ok());
    fenced.sort_by_key(|inside| inside.trim().len());
    first.map_or_else(|| read_unfenced(fenced.last().map_or(&text, |largest| largest), options), Ok)
}

fn read_unfenced(text: &str, options: &ReadOptions) -> Result<ParsedMaze, ReadError> {
    let (ends, text) = StatedEnds::take_from(text);
    let bare = || read_rows(&labels::as_marks(&text), options);
    let mut parsed = match wrapping::listed(&text) {
        None => bare(),
        Some(rows) if 4 * rows.trim().len() >= text.len() => read_rows(&rows, options),
        // It may only be some words of a title.
        Some(rows) => read_rows(&rows, options).or_else(|_| bare()),
    }?;
    ends.apply(&mut parsed, options);
    Ok(parsed)
}

fn read_rows(text: &str, options: &ReadOptions) -> Result<ParsedMaze, ReadError> {
    let form = if options.walls.is_some() { Form::Tiles } else { Form::of(text) };
    let census = Census::of(text, form);
    let read_by = |legend: Legend, form| {
        let is_row = |line: &str| census.is_row(line);
        let mut parsed = read_usual(&legend.apply(text, is_row), form)?;
        parsed.notes.extend(legend.notes);
        Ok(parsed)
    };
    let as_tiles = |wall, floor| read_by(Legend::of_tiles(wall, floor, &census), Form::Tiles);
    let outcome = match (&options.walls, census.pair()) {
        (Some(walls), _) => return read_by(Legend::with_walls(walls, &census), Form::Tiles),
        _ if form != Form::Tiles => return read_by(Legend::of_lines(form, &census), form),
        (_, None) => read_usual(text, form),
        (_, Some(pair)) => {
            let is_swapped = looks_solid(pair.1) && !looks_solid(pair.0);
            let (wall, floor) = if is_swapped { (pair.1, pair.0) } else { pair };
            match floor {
                _ if is_solid(wall) && is_solid(floor) => as_tiles(wall, ' '),
                // Open ground with a few rocks, or none.
                ' ' if is_floor(wall) && !census.has_blank_floor => as_tiles('#', wall),
                ' ' if wall == '.' && census.is_open_ground(text) => as_tiles('#', wall),
                ' ' => as_tiles(wall, floor),
                '.' if looks_solid(wall) => as_tiles(wall, floor),
                _ => as_tiles(wall, floor).and_then(|parsed: ParsedMaze| {
                    match polarity::judge(&parsed, looks_solid(wall), options) {
                        Some(Solid::Wall) => Ok(parsed),
                        Some(Solid::Floor) => as_tiles(floor, wall),
                        None => Err(ReadError::WallsUnclear { first: wall, second: floor }),
                    }
                }),
            }
        }
    };
    outcome.map_err(|error| match census::symbols_in_block(text) {
        count if count > MOST_SYMBOLS => ReadError::ManySymbols { count },
        _ => error,
    })
}

/// Reads a drawing that has the usual symbols.
fn read_usual(text: &str, form: Form) -> Result<ParsedMaze, ReadError> {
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
