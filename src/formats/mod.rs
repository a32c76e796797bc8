//! Reading and writing mazes as text, JSON, SVG, PNG and PDF.
//!
//! [`read()`] tells the format from the content, and [`read_with`] does so with [`ReadOptions`].
//! [`write()`] takes the format from its [`ExportOptions`].
//!
//! ```
//! use scurry::formats::{self, ExportOptions, Format};
//!
//! let drawing = "\
//! +--+--+--+
//! |S    |E |
//! +--+  +  +
//! |        |
//! +--+--+--+
//! ";
//! let maze = formats::read(drawing.as_bytes(), None, None)?.maze;
//! assert_eq!(maze.figures().shortest, Some(4));
//!
//! let mut options = ExportOptions::default();
//! options.format = Format::Png;
//! let mut picture = Vec::new();
//! formats::write(&maze, &options, &mut picture)?;
//! assert_eq!(formats::read(&picture[..], None, None)?.maze, maze);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atomic;
mod class_list;
mod colours;
mod json_version;
mod language;
mod lettering;
mod limits;
mod line_breaks;
mod mark;
mod read;
mod site;
mod text_mask;
mod write;

#[cfg(target_family = "wasm")]
pub(crate) use self::write::{Destination, export_to};
pub(crate) use self::{
    atomic::{file_to_replace, if_supported, write_atomically},
    class_list::{BadClassList, MOST_NAMES, class_list},
    line_breaks::break_lines,
    read::{
        PictureFormat, Placement, Question, STRAIGHTENED_MARGIN, load, load_file, own_jpeg_pixels,
        pack_in, parse, parse_mask, straightened, text_of, with_route,
    },
    write::{
        Batch, ExportFailure, Exported, QrSquares, export, export_to_stream, page_count,
        page_preview, text_columns, thumbnail, with_free_numbers, write_text,
    },
};
pub use self::{
    language::Language,
    read::{
        Doubt, Import, Note, ReadError, ReadOptions, read, read_file, read_file_with, read_mask,
        read_with,
    },
    site::{BadSite, Site},
    text_mask::{BadMaskText, text_mask},
    write::{
        CellSize, ExportError, ExportOptions, Format, Paper, PerPage, WallWidth, Warning, write,
    },
};
