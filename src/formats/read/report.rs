//! The notes and errors that reading a maze can give. Lines and columns count from 1.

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
    #[error("{wall:?} is taken for the wall and {floor:?} for the floor; --walls says otherwise")]
    Symbols { wall: char, floor: char },
    #[error("{symbol:?} occurs once, and is taken for the start")]
    StartMark { symbol: char },
    #[error("{symbol:?} occurs once, and is taken for the goal")]
    GoalMark { symbol: char },
    #[error("the ends are taken from the numbers beside the maze")]
    EndsStated,
    #[error("the ends are taken from the marks in the picture")]
    EndsPictured,
    #[error("other coloured marks, such as crumbs, were left out: {count}")]
    MarksIgnored { count: usize },
    #[error("the file does not tell where the ends are, so they are only guessed")]
    EndsUnclear,
    #[error("the picture was straightened, and shows a maze of {width}x{height}")]
    Straightened { width: u32, height: u32 },
    #[error(
        "the maze is not on a square grid, so it was traced onto {width}x{height} tiles, and steps count those"
    )]
    Traced { width: u32, height: u32 },
    #[error("the outer wall has one gap, so the goal is the middle")]
    GoalInMiddle,
}

/// Why a file gives no maze. Lines and columns count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("no maze found: the text has no rows of walls and floor")]
    Unrecognised,
    #[error("no maze found: the file is empty")]
    Empty,
    #[error("no maze found: this is neither text nor a PNG, JPEG, GIF, BMP, WebP or SVG picture")]
    Binary,
    #[error(
        "no maze found: this is a PDF; save its page as a picture, or use the code under the maze"
    )]
    Pdf,
    #[error(
        "no maze found: this is another program's {kind}, and has no plain rows of walls and floor"
    )]
    OtherLayout { kind: &'static str },
    #[error(
        "the rows have {count} different symbols, as a table of wall bits has, which cannot be \
         read: if they are tiles, name the walls with --walls CHARS"
    )]
    ManySymbols { count: usize },
    #[error("cannot tell whether {first:?} or {second:?} is the wall: name it with --walls CHARS")]
    WallsUnclear { first: char, second: char },
    #[error(
        "the file gives its ends as numbers, but not clearly as a column and a row of open \
         tiles: give --from X,Y and --to X,Y"
    )]
    StatedEnds,
    #[error(
        "cannot tell the start and the goal from the picture's coloured marks, of which it has {count}: give --from X,Y and --to X,Y"
    )]
    ColouredMarks { count: usize },
    #[error("too large: a file may have at most {most} bytes")]
    TooManyBytes { most: u64 },
    #[error("too large: {width}x{height} is past the limit of {most} in all and {side} a side")]
    TooLarge { width: usize, height: usize, most: usize, side: usize },
    #[error(
        "line {line}, column {column}: {found:?} is not a wall, floor or mark that fits here; --walls CHARS names the walls of tiles"
    )]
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
    #[error("this is not a PNG, JPEG, GIF, BMP, WebP or SVG picture")]
    NotPicture,
    #[error("the picture is damaged or cut short: {cause}")]
    BadPicture { cause: String },
    #[error("the picture is all of one shade, and has no walls")]
    NoWalls,
    #[error(
        "no maze found in the picture: it needs clear, unbroken walls, all in view, with a way \
         through them"
    )]
    NoGrid,
    #[error(
        "the picture has cats, ice, gates, holes, flaps, bridges or floors, which are read only from JSON or a code"
    )]
    PicturedExtras,
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error(transparent)]
    Code(#[from] crate::maze::CodeError),
    #[error(transparent)]
    Challenge(crate::maze::ChallengeError),
}
