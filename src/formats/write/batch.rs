//! Making the mazes of an export on every core, and handing them over in order.

use rayon::prelude::*;

use super::{ExportError, ExportOptions, Format, Warning, png, text};
use crate::maze::{Cell, Grid, Maze, Progress, Settings, Shape};

/// The most cells in one picture, or in all the mazes of one PDF. Their outlines are held in memory.
const MOST_DRAWN_CELLS: usize = 2_000 * 2_000;
/// Mazes are made this many cells ahead of the writer, at most, which bounds a batch's memory.
const CELLS_AHEAD: usize = 32_000_000;
const MAZES_AHEAD: usize = 256;
/// A maze this large reports progress while it is carved, and a smaller one when it is done.
const WATCHED_CELLS: usize = 1_000_000;

/// The mazes to export.
#[derive(Clone, Debug)]
pub(crate) enum Batch {
    One(Maze),
    /// All follow from the seed, and the first is the one that the settings give.
    Many {
        settings: Settings,
        count: usize,
    },
}

/// One maze of a batch, ready to be written.
pub(super) struct Item {
    /// Counted from 1.
    pub number: usize,
    pub maze: Maze,
    /// A shortest route, if one was asked for and there is one.
    pub route: Option<Vec<Cell>>,
}

impl Item {
    pub fn warnings(&self, options: &ExportOptions) -> impl Iterator<Item = Warning> + use<> {
        let is_unsolved = options.solution && self.route.is_none();
        let is_lossy = options.format == Format::Classic
            && !text::classic_shows_all(&self.maze, self.route.as_deref());
        is_unsolved
            .then_some(Warning::NoRoute)
            .into_iter()
            .chain(is_lossy.then_some(Warning::MarksLeftOut))
    }
}

impl Batch {
    pub(super) fn count(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Many { count, .. } => *count,
        }
    }

    fn grid(&self) -> Result<Grid, ExportError> {
        Ok(match self {
            Self::One(maze) => maze.grid(),
            Self::Many { settings, .. } => settings.first_candidate()?.grid,
        })
    }

    fn has_extras(&self) -> bool {
        match self {
            Self::One(maze) => maze.has_extras(),
            Self::Many { settings, .. } => settings.has_extras(),
        }
    }

    /// Refuses what cannot be written, before any long work.
    pub(super) fn check(&self, options: &ExportOptions) -> Result<(), ExportError> {
        let (grid, format) = (self.grid()?, options.format);
        let drawn_together = match format {
            Format::Text | Format::Classic if grid.shape() != Shape::Square => {
                return Err(ExportError::NotSquare { format });
            }
            Format::Text | Format::Classic if self.has_extras() => {
                return Err(ExportError::Extras { format });
            }
            Format::Text | Format::Classic | Format::Json | Format::Code => 0,
            Format::Svg | Format::Png => 1,
            Format::Pdf => self.count(),
        };
        let cells = grid.cell_count().saturating_mul(drawn_together);
        if cells > MOST_DRAWN_CELLS {
            return Err(ExportError::TooManyCells { format, cells, most: MOST_DRAWN_CELLS });
        }
        if format == Format::Png { png::check_size(grid, options) } else { Ok(()) }
    }

    /// Passes each maze to `prepare` on any thread, and the results to `consume` in order.
    ///
    /// Between them, they must advance `progress` by each maze's cells.
    pub(super) fn for_each<T: Send>(
        &self,
        options: &ExportOptions,
        progress: &Progress,
        prepare: impl Fn(Item) -> Result<T, ExportError> + Sync,
        mut consume: impl FnMut(T) -> Result<(), ExportError>,
    ) -> Result<(), ExportError> {
        let (cells, count) = (self.grid()?.cell_count(), self.count());
        let passes = if matches!(self, Self::One(_)) { 1 } else { 2 };
        progress.begin((cells as u64 * passes).saturating_mul(count as u64));
        let make = |index| {
            let maze = self.maze(index, progress)?;
            let route = options.solution.then(|| maze.shortest_route()).flatten();
            prepare(Item { number: index + 1, maze, route })
        };
        let ahead = (CELLS_AHEAD / cells).clamp(1, MAZES_AHEAD);
        for first in (0..count).step_by(ahead) {
            let indices = first..count.min(first.saturating_add(ahead));
            let made: Vec<_> = indices.into_par_iter().map(make).collect();
            made.into_iter().try_for_each(|result| consume(result?))?;
        }
        Ok(())
    }

    fn maze(&self, index: usize, progress: &Progress) -> Result<Maze, ExportError> {
        // Once cancelled, the rest of the mazes in hand are not even begun.
        progress.advance(0)?;
        let recipe = match self {
            Self::One(maze) => return Ok(maze.clone()),
            Self::Many { settings, .. } => settings.in_batch(index).recipe()?,
        };
        let cells = recipe.grid.cell_count();
        if cells >= WATCHED_CELLS {
            return Ok(recipe.build_watched(&mut progress.counter())?);
        }
        let maze = recipe.build()?;
        progress.advance(cells as u64)?;
        Ok(maze)
    }
}
