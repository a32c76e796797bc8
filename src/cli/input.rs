//! The maze file that a command is given.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Failure, console};
use crate::{
    formats,
    maze::{Maze, Position},
};

#[derive(clap::Args)]
pub(super) struct Input {
    /// A maze in text, a Moving AI map, a PNG or Scurry's JSON; - reads standard input
    file: PathBuf,
    #[command(flatten)]
    ends: Ends,
}

impl Input {
    pub fn read(&self) -> Result<Maze, Failure> {
        read(&self.file, self.ends)
    }
}

#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
pub(super) struct Ends {
    /// The start's column and row on a square grid, counted from 0 at the top left
    #[arg(long, value_name = "X,Y")]
    pub from: Option<Position>,
    /// The goal's column and row
    #[arg(long, value_name = "X,Y")]
    pub to: Option<Position>,
}

/// Whether the path stands for standard input or output.
pub(super) fn is_dash(path: &Path) -> bool {
    path == "-"
}

/// Reads a maze, and passes on whatever had to be assumed.
pub(super) fn read(file: &Path, Ends { from, to }: Ends) -> Result<Maze, Failure> {
    let (name, import) = if is_dash(file) {
        ("standard input".into(), formats::read(io::stdin().lock(), from, to))
    } else {
        (file.to_string_lossy(), formats::read_file(file, from, to))
    };
    let import = import.map_err(|error| Failure::new(format_args!("{name}: {error}")))?;
    import.notes.iter().for_each(|note| console::say("note", note));
    Ok(import.maze)
}
