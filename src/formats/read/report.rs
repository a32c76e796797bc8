//! What reading can assume, and how it can fail. Lines and columns count from 1.

use std::io;

use crate::maze::{PlaceError, Position};

/// Something that was assumed or left out in reading a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum Note {
    #[error("no start is marked and the border has no gap for it, so it is the top left, {at}")]
    StartAssumed { at: Position },
    #[error("no goal is marked and the border has no gap for it, so it is the bottom right, {at}")]
    GoalAssumed { at: Position },
    #[error("line {line} is not part of the maze, and was skipped")]
    LineSkipped { line: usize },
    #[error("another maze begins on line {line}, and only the first was read")]
    MoreMazes { line: usize },
    #[error("the file's code does not rebuild this maze, so it was dropped")]
    CodeDropped,
}

/// Why a file gives no maze. Lines and columns count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("no maze found: expected one drawn in text, a Moving AI map, a PNG or Scurry's JSON")]
    Unrecognised,
    #[error("too large: a file may have at most {most} bytes")]
    TooManyBytes { most: u64 },
    #[error("too large: {width}x{height} is past the limit of {most} in all and {side} a side")]
    TooLarge { width: usize, height: usize, most: usize, side: usize },
    #[error("line {line}, column {column}: {found:?} is not a wall, floor or mark that fits here")]
    Character { line: usize, column: usize, found: char },
    #[error("line {line}, column {column}: this is out of line with the rest of the maze")]
    Misaligned { line: usize, column: usize },
    #[error("line {line}: this row has {found} tiles, where the others have {expected}")]
    RowLength { line: usize, found: usize, expected: usize },
    #[error("line {line}: a map has \"height N\", \"width N\" and \"map\", then that many rows")]
    MapHeader { line: usize },
    #[error(
        "two starts, at line {first_line}, column {first_column} and line {line}, column \
         {column}: remove one, or choose with --from"
    )]
    TwoStarts { first_line: usize, first_column: usize, line: usize, column: usize },
    #[error(
        "cannot tell the start and the goal from the border's unmarked gaps ({count}): \
         give --from X,Y and --to X,Y"
    )]
    Gaps { count: usize },
    #[error("line {line}, column {column}: the JSON is broken, or a value is of the wrong kind")]
    JsonSyntax { line: usize, column: usize },
    #[error("the JSON has no \"{field}\", which a Scurry maze needs")]
    JsonMissing { field: &'static str },
    #[error("the JSON's \"{field}\" has {value}, which does not fit the rest of the maze")]
    JsonValue { field: &'static str, value: String },
    #[error("this is from a newer version of Scurry (file version {version}): update to open it")]
    Newer { version: u64 },
    #[error("this is not a PNG picture, or it is damaged or cut short")]
    BadPng,
    #[error("the picture has no dark walls on a light ground")]
    NoWalls,
    #[error(
        "the picture is not a walled maze on a regular square grid: other shapes, photographs \
         and pictures with lettering cannot be read"
    )]
    NoGrid,
    #[error(
        "the picture has cats, ice, gates, holes, bridges or floors, which are read only from JSON or a code"
    )]
    PicturedExtras,
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error(transparent)]
    Code(#[from] crate::maze::CodeError),
}
