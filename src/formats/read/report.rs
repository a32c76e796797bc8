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
    #[error("this is a pack of several mazes, and only the first was read")]
    FirstOfPack,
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
    #[error("the file does not tell where the ends are, so they are only guessed")]
    EndsUnclear,
    #[error("the picture was straightened, and shows a maze of {width}x{height}")]
    Straightened { width: u32, height: u32 },
    #[error(
        "the maze is not on a square grid, so it was traced onto {width}x{height} tiles, and steps count those"
    )]
    Traced { width: u32, height: u32 },
    #[error("the outer wall has one gap, so the goal is the room in the middle")]
    GoalInMiddle,
}

/// What a file leaves open. Giving the start and the goal settles most of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum Doubt {
    #[error(
        "the picture's marks and figures do not make one clear start and goal: {POINT_AT_ENDS}"
    )]
    Marks,
    #[error(
        "the gaps in the outer wall ({count}) do not show the start and the goal: {POINT_AT_ENDS}"
    )]
    Gaps { count: usize },
    #[error("the picture shows more than one maze, and its ends choose one: {POINT_AT_ENDS}")]
    SeveralMazes,
    #[error("one side of the maze has no wall, so its start and goal are unclear: {POINT_AT_ENDS}")]
    OpenSide,
    #[error(
        "the picture has faint lines, which may be walls: take a clearer one, or read without them by giving the ends as --from X,Ypx and --to X,Ypx"
    )]
    FaintLines,
    #[error("what look like the start and the goal lie side by side: {POINT_AT_ENDS}")]
    Stub,
    #[error("the start and the goal point at the same spot of the maze")]
    SameSpot,
    #[error(
        "no route was found, but the walls or the ends may have been misread: point just inside \
         the maze with --from X,Ypx and --to X,Ypx, or take a clearer picture"
    )]
    NoRoute,
    #[error(
        "the file gives its ends as numbers, but not clearly as a column and a row of open \
         tiles: give --from X,Y and --to X,Y"
    )]
    StatedEnds,
}

impl ReadError {
    /// Whether the file may still give a maze, once its start and goal have been pointed at.
    pub(crate) fn may_be_settled_by_pointing(&self) -> bool {
        match self {
            // Only a text states its ends in numbers, and a text has nothing to point at.
            Self::Unsure(doubt) => *doubt != Doubt::StatedEnds,
            other => matches!(other, Self::NoGrid),
        }
    }
}

const POINT_AT_ENDS: &str = "give them in pixels, with --from X,Ypx and --to X,Ypx";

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
    #[error(
        "no maze found: this is neither UTF-8 text nor a PNG, JPEG, GIF, BMP, WebP or SVG picture"
    )]
    Binary,
    #[error("no maze found: this is a PDF; save it as JPEG, or use the code under the maze")]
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
    #[error(transparent)]
    Unsure(#[from] Doubt),
    #[error("a point in pixels needs a picture, and this is none: give its column and row as X,Y")]
    NoPixels,
    #[error("the point {at} is outside the picture, which is {width}x{height} pixels")]
    OffPicture { at: Position, width: u32, height: u32 },
    #[error("the maze's symbols are in an old encoding: save it as UTF-8")]
    NotUtf8,
    #[error("this is a {kind} picture, which cannot be read: save it as JPEG")]
    OtherPicture { kind: &'static str },
    #[error("this is a progress file, and no maze: load it under Share and print in the game")]
    ProgressFile,
    #[error("this is a level of Sokoban, whose boxes are no part of a maze")]
    Sokoban,
    #[error("the SVG is too complex: {limit}")]
    ComplexSvg { limit: String },
    #[error(
        "line {line}, column {column}: {found:?} is no wall, floor or mark that Scurry knows: mend it if it is a slip, as another game's pieces cannot be read"
    )]
    RareCharacter { line: usize, column: usize, found: char },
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
        "the picture has crumbs, a puzzle's pieces (such as cats or ice), gates, bridges or floors, which are read only from JSON or a code"
    )]
    PicturedExtras,
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error(transparent)]
    Code(#[from] crate::maze::CodeError),
    #[error(transparent)]
    Challenge(crate::maze::ChallengeError),
    #[error(transparent)]
    Pack(#[from] crate::maze::PackError),
}
