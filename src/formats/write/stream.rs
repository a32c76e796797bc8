//! Writing mazes one after another to a stream, each through its format's own writer.

use std::io::{self, BufWriter, Write};

use super::{
    Batch, ExportError, ExportOptions, Format, Warning, item::Item, json, pdf, png,
    report::Warnings, svg, text, tiles,
};
use crate::maze::{Cell, Code, Maze, Progress};

/// Writes one maze, and returns any warnings for the user. It does its own buffering.
pub fn write(
    maze: &Maze,
    options: &ExportOptions,
    mut out: impl Write,
) -> Result<Vec<Warning>, ExportError> {
    export_to_stream(&Batch::One(maze.clone()), options, &mut out, &Progress::default())
}

/// Writes a square maze in the `text` form with any route, and not only a shortest one.
pub(crate) fn write_text(
    maze: &Maze,
    route: Option<&[Cell]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    text::write(maze, route, out, &Progress::default()).map_err(|error| match error {
        ExportError::Io(error) => error,
        other => io::Error::other(other),
    })
}

/// Writes every maze of a batch, one after another.
pub(crate) fn export_to_stream(
    mazes: &Batch,
    options: &ExportOptions,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<Vec<Warning>, ExportError> {
    mazes.check(options)?;
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let warnings = write_batch(mazes, options, &mut out, progress)?;
    out.flush()?;
    Ok(warnings)
}

/// Writes a batch that has already been checked, to a stream that is already buffered.
pub(super) fn write_batch(
    mazes: &Batch,
    options: &ExportOptions,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<Vec<Warning>, ExportError> {
    if mazes.needs_numbered_files(options.format) {
        return Err(ExportError::NeedsFiles { format: options.format });
    }
    let (mut warnings, mut puzzles) = (Warnings::default(), Vec::new());
    mazes.for_each(options, progress, Ok, |item| {
        warnings.extend(item.warnings(options));
        let (maze, route) = (&item.maze, item.route.as_deref());
        if item.number > 1 && options.format.is_text() {
            writeln!(out)?;
        }
        match options.format {
            Format::Text => text::write(maze, route, out, progress)?,
            Format::Classic => text::write_classic(maze, route, out, progress)?,
            Format::Tiles | Format::Csv => {
                tiles::write(maze, route, options.format, out, progress)?
            }
            Format::Json => json::write(maze, route, out, progress)?,
            Format::Svg | Format::Png => write_picture(&item, options, out, progress)?,
            Format::Code => write_code(maze, out, progress)?,
            // A PDF is written once all its mazes are made, since the answers come after them.
            Format::Pdf => puzzles.push(item),
        }
        Ok(())
    })?;
    if !puzzles.is_empty() {
        warnings.extend(pdf::write(&puzzles, options, out, progress)?);
    }
    Ok(warnings.into())
}

fn write_code(maze: &Maze, out: &mut dyn Write, progress: &Progress) -> Result<(), ExportError> {
    let (cells, most) = (maze.grid().cell_count(), Code::MOST_SPELLED_CELLS);
    progress.advance(cells as u64)?;
    Ok(writeln!(out, "{}", maze.code().ok_or(ExportError::NoCode { cells, most })?)?)
}

pub(super) fn write_picture(
    item: &Item,
    options: &ExportOptions,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let write = if options.format == Format::Svg { svg::write } else { png::write };
    write(&item.maze, item.route.as_deref(), options, out, progress)
}
