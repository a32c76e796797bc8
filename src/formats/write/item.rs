//! One maze of an export, with all else that a format's writer needs to know about it.

use super::{ExportOptions, Format, Warning, text, tiles};
use crate::maze::{Cell, Level, Maze};

/// One maze of a batch, ready to be written.
pub(super) struct Item {
    /// Its place in the batch, counted from 1.
    pub number: usize,
    pub maze: Maze,
    /// Its name in a pack, or what it spells. It may be empty.
    pub name: String,
    /// A shortest route, if one was asked for and there is one.
    pub route: Option<Vec<Cell>>,
    /// The maze's difficulty. It is measured only for a PDF, which prints it.
    pub level: Option<Level>,
    /// The fewest moves that win a puzzle. It too is measured only for a PDF.
    pub par: Option<usize>,
}

impl Item {
    /// Warnings about what was asked for, or is in the maze, and will not be shown.
    pub fn warnings(&self, options: &ExportOptions) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if options.solution && self.route.is_none() {
            warnings.push(Warning::NoRoute);
        }
        if options.format == Format::Classic
            && !text::classic_shows_all(&self.maze, self.route.as_deref())
        {
            warnings.push(Warning::MarksLeftOut);
        }
        if options.format == Format::Csv && !tiles::csv_shows_all(&self.maze) {
            warnings.push(Warning::CrumbsLeftOut);
        }
        warnings
    }
}
