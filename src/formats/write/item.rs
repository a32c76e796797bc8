//! One maze on its way to a writer.

use super::{ExportOptions, Format, Warning, text, tiles};
use crate::maze::{Cell, Level, Maze};

/// One maze of a batch, ready to be written.
pub(super) struct Item {
    /// Counted from 1.
    pub number: usize,
    pub maze: Maze,
    /// A shortest route, if one was asked for and there is one.
    pub route: Option<Vec<Cell>>,
    /// Only for a PDF.
    pub level: Option<Level>,
}

impl Item {
    /// What the format cannot show of it.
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
