//! Why settings cannot give a maze.

use crate::maze::{Algorithm, Cancelled, PieceError, PlaceError, Position, Setting, Size};

/// Settings that no maze can meet. Each message names the setting, and what would work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum SettingsError {
    #[error("`size` {size} is out of range: each side is from {least} to {most}")]
    SideLength { size: Size, least: u32, most: u32 },
    #[error(
        "`size` {size} leaves one free cell, and the start and the goal each need their own: use {least} or more"
    )]
    OneCell { size: Size, least: u32 },
    #[error("`size` {size} is too large: {maker} makes at most {most} cells")]
    TooManyCells { size: Size, maker: &'static str, most: usize },
    #[error("`size` for a circle is one number, its rings, from 2 to {most}")]
    Rings { most: u32 },
    #[error("`size` for triangles needs a width of 2 or more: a single column does not join up")]
    TriangleColumn,
    #[error("`size` {0} is not a classic field: use one number from 4 to 10")]
    ClassicFieldSize(Size),
    #[error("`{setting}` is only for {only}")]
    OnlyFor { setting: Setting, only: &'static str },
    #[error("`algorithm` {0} works in whole rows, so it needs `shape` square and no `mask`")]
    NeedsFullSquare(Algorithm),
    #[error("`{setting}` {count} does not fit this maze: use {least} to {most}")]
    Count { setting: Setting, count: u32, least: u32, most: u32 },
    #[error("`{setting}` {at} is on the field's border: use 1,1 to {last}")]
    OnFieldBorder { setting: Setting, at: Position, last: Position },
    #[error("`{setting}` {at} is a corner of the cave, which leads nowhere: use any other tile")]
    InCaveCorner { setting: Setting, at: Position },
    #[error(
        "`mask` covers fewer than two joined cells: use a larger `size`, or a picture with a dark shape"
    )]
    EmptyMask,
    #[error("`size` is too small for the letters to be read: use {least} or more, or leave it out")]
    SmallLetters { least: Size },
    #[error(
        "`size` {size} is out of range for a puzzle: each side is from 4 to 12, or to 16 with no cat"
    )]
    PuzzleSize { size: Size },
    #[error("a puzzle needs a piece: give `cats` 1, `ice`, `keys` 1, `flaps` 1 or `switches` 1")]
    EmptyPuzzle,
    #[error(
        "no puzzle was found in which every piece matters: use a larger `size`, fewer pieces or another `seed`"
    )]
    NoPuzzle,
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for SettingsError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<PieceError> for SettingsError {
    fn from(error: PieceError) -> Self {
        Self::Place(error.into())
    }
}
