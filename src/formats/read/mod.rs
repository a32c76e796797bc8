//! Reading a maze, whatever its format.

mod decode;
mod ends;
mod json;
mod parsed;
mod picture;
mod report;
mod text;

use std::{fs::File, io::Read, path::Path};

pub use self::report::{Note, ReadError};
use crate::maze::{Code, CodeError, Mask, Maze, Position};

/// Enough for the text of the largest maze that can be generated.
const MOST_BYTES: u64 = 1_000_000_000;

/// A maze that was read, and what had to be assumed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The maze. It may have no route.
    pub maze: Maze,
    /// What its reader should be told.
    pub notes: Vec<Note>,
}

/// How to read a maze. Start from the default and set fields, as later releases add more.
///
/// ```
/// use scurry::{formats::{self, ReadOptions}, maze::Position};
///
/// let mut options = ReadOptions::default();
/// options.to = Some(Position::new(2, 1));
/// let import = formats::read_with(&b"#####\n#S E#\n#####\n"[..], &options)?;
/// assert_eq!(import.maze.figures().shortest, Some(1));
/// # Ok::<(), formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Takes the place of the file's own start.
    pub from: Option<Position>,
    /// Takes the place of the file's own goals.
    pub to: Option<Position>,
}

/// Reads a maze drawn in text, a Moving AI map, a PNG, Scurry's JSON or a code.
pub fn read_with(source: impl Read, options: &ReadOptions) -> Result<Import, ReadError> {
    parse(&load(source, 0)?, options)
}

/// Reads a file, as [`read_with`] does.
pub fn read_file_with(path: &Path, options: &ReadOptions) -> Result<Import, ReadError> {
    parse(&load_file(path)?, options)
}

/// [`read_with`], with no options but the start and the goal.
pub fn read(
    source: impl Read,
    from: Option<Position>,
    to: Option<Position>,
) -> Result<Import, ReadError> {
    read_with(source, &ReadOptions { from, to })
}

/// Reads a file, as [`read`] does.
pub fn read_file(
    path: &Path,
    from: Option<Position>,
    to: Option<Position>,
) -> Result<Import, ReadError> {
    read_file_with(path, &ReadOptions { from, to })
}

/// Reads a PNG as a mask. The maze fills its dark part, and transparency counts as light.
pub fn read_mask(path: &Path) -> Result<Mask, ReadError> {
    parse_mask(&load_file(path)?)
}

pub(crate) fn parse_mask(bytes: &[u8]) -> Result<Mask, ReadError> {
    picture::read_mask(bytes)
}

pub(crate) fn parse(
    bytes: &[u8],
    &ReadOptions { from, to }: &ReadOptions,
) -> Result<Import, ReadError> {
    if picture::is_png(bytes) {
        return picture::read(bytes)?.into_import(from, to);
    }
    let text = decode::text_of(bytes)?;
    if text.len() <= Code::LONGEST_TEXT
        && !text.trim_start().starts_with('{')
        // A long one may be broken after a hyphen, as on a worksheet.
        && text.trim().lines().rev().skip(1).all(|line| line.trim_end().strip_suffix('-').is_some_and(|rest| rest.ends_with(char::is_alphanumeric)))
        && let Some(code) = Code::if_meant(&text)
    {
        let maze = code?.build().map_err(CodeError::from)?;
        return Ok(Import { maze: maze.with_ends(from, to)?, notes: Vec::new() });
    }
    if text.trim_start().starts_with('{') {
        let Import { maze, notes } = json::read(&text)?;
        Ok(Import { maze: maze.with_ends(from, to)?, notes })
    } else {
        text::read(&text)?.into_import(from, to)
    }
}

pub(crate) fn load_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    load(&file, file.metadata()?.len())
}

/// `expected` is the length, where that is known beforehand.
fn load(source: impl Read, expected: u64) -> Result<Vec<u8>, ReadError> {
    let allow = |length| match length {
        ..=MOST_BYTES => Ok(()),
        _ => Err(ReadError::TooManyBytes { most: MOST_BYTES }),
    };
    allow(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize);
    allow(source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}
