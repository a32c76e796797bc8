//! Writing mazes one after another to a stream, each through its format's own writer.

use std::io::{self, BufWriter, Write};

use super::{
    Batch, ExportError, ExportOptions, Format, Warning, item::Item, json, pdf, png,
    report::Warnings, svg, text, tiles,
};
use crate::maze::{Cell, Code, Maze, Pack, PackEntry, PackError, Progress, pack::limits};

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
    let (mut warnings, mut puzzles, mut entries) = (Warnings::default(), Vec::new(), Vec::new());
    // A list of codes is a pack already, so only one with a title or names must be gathered first.
    let is_pack = !options.title.is_empty() || matches!(mazes, Batch::Pack(_));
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
            Format::Code if !is_pack => writeln!(out, "{}", code_of(maze, progress)?)?,
            Format::Code | Format::Link => {
                entries.push(PackEntry { code: code_of(maze, progress)?, name: item.name })
            }
            // A PDF is written once all its mazes are made, since the answers come after them.
            Format::Pdf => puzzles.push(item),
        }
        Ok(())
    })?;
    if !puzzles.is_empty() {
        warnings.extend(pdf::write(
            &puzzles,
            (mazes.link(options), mazes.age()),
            options,
            out,
            progress,
        )?);
    } else if !entries.is_empty() {
        write_pack(&Pack::new(&options.title, entries)?, options, out)?;
    }
    Ok(warnings.into())
}

fn code_of(maze: &Maze, progress: &Progress) -> Result<Code, ExportError> {
    let (cells, most) = (maze.grid().cell_count(), Code::MOST_SPELLED_CELLS);
    progress.advance(cells as u64)?;
    maze.code().ok_or(ExportError::NoCode { cells, most })
}

fn write_pack(
    pack: &Pack,
    options: &ExportOptions,
    out: &mut dyn Write,
) -> Result<(), ExportError> {
    if options.format == Format::Code {
        return Ok(write!(out, "{pack}")?);
    }
    let link = options.site.as_ref().map_or_else(|| pack.token(), |site| site.link(pack.token()));
    if link.len() > limits::LONGEST_LINK {
        return Err(PackError::LongLink.into());
    }
    Ok(writeln!(out, "{link}")?)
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
