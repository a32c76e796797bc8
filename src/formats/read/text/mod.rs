//! Reading mazes that are drawn in text. The rows are taken out of whatever wraps them, the file's
//! own symbols are translated into the standard ones, and then the reader for their form (tiles,
//! lines or underscores) does the rest.

mod captions;
mod census;
mod form;
mod labels;
mod legend;
mod lines;
mod map;
mod polarity;
mod rows;
mod spacing;
mod stated_ends;
mod symbols;
mod tidy;
mod tiles;
mod underscores;
mod wrapping;

pub(super) use self::wrapping::fenced;
use self::{
    census::Census,
    form::Form,
    legend::Legend,
    polarity::Solid,
    stated_ends::StatedEnds,
    symbols::{is_floor, is_solid, looks_solid},
};
use super::{ReadError, ReadOptions, parsed::ParsedMaze};

/// With more different symbols than this, a block of rows is a table of numbers.
const MOST_SYMBOLS: usize = 8;

/// A symbol that occurs no more often than this is a piece or a slip, and not a wall.
const MOST_PIECES: usize = 2;

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<ParsedMaze, ReadError> {
    if let Some(header) = map::find_header(text) {
        return map::read(text, header);
    }
    // A title that did not decode is harmless. Most of the lines are the maze itself.
    let undecoded = text.lines().filter(|line| line.contains(char::REPLACEMENT_CHARACTER)).count();
    if 2 * undecoded > text.lines().filter(|line| !line.trim().is_empty()).count() {
        return Err(ReadError::NotUtf8);
    }
    let text = tidy::tidied(text);
    // Take the first Markdown code block that holds a maze. If none does, report the largest
    // block's error. With no blocks, read the whole text.
    let mut fenced = wrapping::fenced(&text);
    let first = fenced.iter().find_map(|inside| read_unfenced(inside, options).ok());
    fenced.sort_by_key(|inside| inside.trim().len());
    first.map_or_else(|| read_unfenced(fenced.last().map_or(&text, |largest| largest), options), Ok)
}

/// Reads a text with no Markdown round it. Its rows may be bare, or in a program's list.
fn read_unfenced(text: &str, options: &ReadOptions) -> Result<ParsedMaze, ReadError> {
    let (ends, text) = StatedEnds::take_from(text);
    let bare = || read_rows(&labels::as_marks(&text), options);
    let mut parsed = match wrapping::listed(&text) {
        None => bare(),
        Some(rows) if 4 * rows.trim().len() >= text.len() => read_rows(&rows, options),
        // A list that is so small a part of the text may only be some quoted words in a title.
        Some(rows) => read_rows(&rows, options).or_else(|_| bare()),
    }?;
    ends.apply(&mut parsed, options);
    Ok(parsed)
}

/// Works out what the symbols mean, and reads the rows with that meaning.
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
        _ if form != Form::Tiles => {
            return read_by(Legend::of_lines(form, &census), form)
                .map_err(|error| true_cause(error, text, &census));
        }
        (_, None) => read_usual(text, form),
        (_, Some(pair)) => {
            let is_swapped = looks_solid(pair.1) && !looks_solid(pair.0);
            let (wall, floor) = if is_swapped { (pair.1, pair.0) } else { pair };
            match floor {
                _ if is_solid(wall) && is_solid(floor) => as_tiles(wall, ' '),
                // Floor symbols with few blanks are open ground, with a few rocks or none.
                ' ' if is_floor(wall) && !census.has_blank_floor => as_tiles('#', wall),
                ' ' if wall == '.' && census.is_open_ground(text) => as_tiles('#', wall),
                ' ' => as_tiles(wall, floor),
                '.' if looks_solid(wall) => as_tiles(wall, floor),
                // Either symbol could be the wall, so read it one way and judge the result.
                _ => as_tiles(wall, floor).and_then(|parsed: ParsedMaze| {
                    let unclear = ReadError::WallsUnclear { first: wall, second: floor };
                    let is_marked = !parsed.marks.starts.is_empty()
                        && parsed.layout.grid().cell_count() <= polarity::MOST_TILES;
                    let (chosen, other) = match polarity::judge(&parsed, looks_solid(wall), options)
                    {
                        Some(Solid::Wall) if !is_marked => return Ok(parsed),
                        Some(Solid::Wall) => (parsed, as_tiles(floor, wall).ok()),
                        Some(Solid::Floor) => (as_tiles(floor, wall)?, Some(parsed)),
                        None => return Err(unclear),
                    };
                    let is_plain = looks_solid(wall) && chosen.gaps.is_empty();
                    match other {
                        Some(other) if !is_plain && polarity::is_contradicted(&chosen, &other) => {
                            Err(unclear)
                        }
                        _ => Ok(chosen),
                    }
                }),
            }
        }
    };
    outcome.map_err(|error| match census::symbols_in_block(text) {
        count if count > MOST_SYMBOLS => ReadError::ManySymbols { count },
        _ => true_cause(error, text, &census),
    })
}

/// Finds what lies behind an unknown character, so that `--walls` is offered only where it can help.
fn true_cause(error: ReadError, text: &str, census: &Census) -> ReadError {
    let ReadError::Character { line, column, found } = error else { return error };
    let is_sokoban = ['#', '$', '.'].iter().all(|&symbol| text.contains(symbol))
        && census.has_blank_floor
        && census.counts.iter().all(|(symbol, _)| "#@+$*.".contains(*symbol));
    match found {
        char::REPLACEMENT_CHARACTER => ReadError::NotUtf8,
        _ if is_sokoban => ReadError::Sokoban,
        _ if census.count(found) <= MOST_PIECES => ReadError::RareCharacter { line, column, found },
        _ => error,
    }
}

/// Reads a drawing whose symbols are the standard ones.
fn read_usual(text: &str, form: Form) -> Result<ParsedMaze, ReadError> {
    let (rows, notes) = rows::find(text, form)?;
    let parsed = match form {
        Form::Tiles => tiles::read(&rows),
        Form::Lines => lines::read(&rows),
        Form::Underscores => underscores::read(&rows),
    }?;
    Ok(ParsedMaze { notes, ..parsed })
}
