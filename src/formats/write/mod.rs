//! Writing mazes, to a stream or to files.
//!
//! Each format's writer advances the progress by the cells of the maze that it writes.

mod batch;
mod drawing;
mod files;
mod item;
mod json;
mod notes;
mod options;
mod pdf;
mod png;
mod preview;
mod report;
mod stream;
mod svg;
mod text;
mod tiles;
mod worksheet;

#[cfg(target_family = "wasm")]
pub(crate) use self::files::{Destination, export_to};
pub(crate) use self::{
    batch::Batch,
    files::{ExportFailure, Exported, export, with_free_numbers},
    png::thumbnail,
    preview::{page_count, page_preview},
    stream::{export_to_stream, write_text},
    text::text_columns,
    worksheet::QrSquares,
};
pub use self::{
    options::{CellSize, ExportOptions, Format, Paper, PerPage, WallWidth},
    report::{ExportError, Warning},
    stream::write,
};
