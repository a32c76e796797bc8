//! The warnings and errors that writing mazes can give.

use std::{io, mem::discriminant};

use super::Format;
use crate::{
    formats::BadMaskText,
    maze::{Cancelled, PackError, SettingsError},
};

/// Something about a finished export that may not be what was wanted.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum Warning {
    #[error(
        "cells are {millimetres:.1} mm wide, which is too small for a pencil: \
         use a smaller maze, or fewer on a page"
    )]
    SmallCells { millimetres: f32 },
    #[error(
        "a cat puzzle's cells are {millimetres:.0} mm wide, which is too small for coins: use a smaller puzzle, or one on an upright page"
    )]
    SmallForCoins { millimetres: f32 },
    #[error("the font lacks {characters:?}, so the page has a question mark for each")]
    MissingCharacters { characters: String },
    #[error("the maze has no route, so no solution is shown")]
    NoRoute,
    #[error(
        "classic corridors show only walls, so the route, crumbs, or a start or goal that is \
         not the usual one were left out: the text format shows them"
    )]
    MarksLeftOut,
    #[error(
        "a table holds one goal and no crumbs, so the rest were left out: --format tiles shows them"
    )]
    CrumbsLeftOut,
    #[error("a maze has no code that is short enough for a QR code, so it has none")]
    NoQrCode,
}

/// Keeps the first warning of each kind, since a batch would repeat it for every maze.
#[derive(Default)]
pub(super) struct Warnings(Vec<Warning>);

impl Extend<Warning> for Warnings {
    fn extend<I: IntoIterator<Item = Warning>>(&mut self, warnings: I) {
        for warning in warnings {
            if self.0.iter().all(|known| discriminant(known) != discriminant(&warning)) {
                self.0.push(warning);
            }
        }
    }
}

impl From<Warnings> for Vec<Warning> {
    fn from(warnings: Warnings) -> Self {
        warnings.0
    }
}

/// Why mazes could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum ExportError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Settings(SettingsError),
    #[error("--format {format} is for square grids: use json, svg, png or pdf")]
    NotSquare { format: Format },
    #[error(
        "--format {format} cannot hold a puzzle's pieces (such as cats or ice), gates, bridges or floors: give --format json, svg, png or pdf, or -o with such a file"
    )]
    Extras { format: Format },
    #[error("--format {format} draws at most {most} cells, and this is {cells}: use text or json")]
    TooManyCells { format: Format, cells: usize, most: usize },
    #[error("the picture would be too large: use --cell-size {most} or less, or --format svg")]
    CellSize { most: u32 },
    #[error("--format {format} holds one maze a file: with --count, give -o FILE to be numbered")]
    NeedsFiles { format: Format },
    #[error(
        "a maze that was not generated has a code only up to {most} cells, and this is {cells}: use json"
    )]
    NoCode { cells: usize, most: usize },
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    Name(#[from] BadMaskText),
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for ExportError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<SettingsError> for ExportError {
    fn from(error: SettingsError) -> Self {
        match error {
            SettingsError::Cancelled => Self::Cancelled,
            other => Self::Settings(other),
        }
    }
}
