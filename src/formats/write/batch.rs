//! Making the mazes of an export on every core, and handing them over in order.

use rayon::prelude::*;

use super::{ExportError, ExportOptions, Format, item::Item, png, worksheet};
use crate::maze::{Grid, Levels, Maze, Point, Progress, Settings, Shape};

/// The most cells in one picture, or in all the mazes of one PDF. Their outlines are held in memory.
const MOST_DRAWN_CELLS: usize = 2_000 * 2_000;
/// Mazes are made this many cells ahead of the writer, at most, which bounds a batch's memory.
const CELLS_AHEAD: usize = 32_000_000;
const MAZES_AHEAD: usize = 256;
/// A maze this large reports progress while it is carved, and a smaller one when it is done.
const WATCHED_CELLS: usize = 1_000_000;

/// The columns and rows that a set of rising difficulty may grow to, when no page limits it.
const USUAL_ROOM: Point = Point::new(48.0, 30.0);

/// The mazes to export.
#[derive(Clone, Debug)]
pub(crate) enum Batch {
    One(Maze),
    /// Mazes that are already made. There must be at least one.
    Several(Vec<Maze>),
    /// `count` mazes still to be generated, all from the settings' seed. With `levels` they rise in
    /// difficulty through that range. Without, the first is the one that the settings give.
    Many {
        settings: Settings,
        count: usize,
        levels: Option<Levels>,
    },
}

/// One maze of a batch: either the maze itself, or the settings to generate it from.
enum Entry<'a> {
    Made(&'a Maze),
    Wanted(Settings),
}

impl Batch {
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Several(mazes) => mazes.len(),
            Self::Many { count, .. } => *count,
        }
    }

    /// Whether one file of this format cannot hold all the mazes.
    pub(crate) fn needs_numbered_files(&self, format: Format) -> bool {
        self.count() > 1 && format.is_picture()
    }

    fn entry(&self, index: usize, options: &ExportOptions) -> Entry<'_> {
        match self {
            Self::One(maze) => Entry::Made(maze),
            Self::Several(mazes) => Entry::Made(&mazes[index]),
            Self::Many { settings, levels: None, .. } => Entry::Wanted(settings.in_batch(index)),
            Self::Many { settings, count, levels: Some(levels) } => {
                let room = if options.format == Format::Pdf {
                    worksheet::room_in_cells(options)
                } else {
                    USUAL_ROOM
                };
                Entry::Wanted(settings.rising(*levels, (index, *count), room))
            }
        }
    }

    /// The grids that the batch uses, found without generating. With each comes whether its maze is
    /// plain (only the walls of one floor), and how many of the mazes it stands for.
    fn grids(&self, options: &ExportOptions) -> Result<Vec<(Grid, bool, usize)>, ExportError> {
        // The last maze stands for all that are to be generated, since none is larger.
        let (first, each) =
            if let Self::Many { count, .. } = self { (count - 1, *count) } else { (0, 1) };
        let grid = |index| match self.entry(index, options) {
            Entry::Made(maze) => Ok((maze.grid(), maze.is_plain(), each)),
            Entry::Wanted(settings) => {
                Ok((settings.first_candidate()?.grid, settings.is_plain(), each))
            }
        };
        (first..self.count()).map(grid).collect()
    }

    /// Refuses what cannot be written, before any long work.
    pub(super) fn check(&self, options: &ExportOptions) -> Result<(), ExportError> {
        let (format, mut cells) = (options.format, 0_usize);
        for (grid, is_plain, count) in self.grids(options)? {
            cells = match format {
                _ if format.is_text() && grid.shape() != Shape::Square => {
                    return Err(ExportError::NotSquare { format });
                }
                _ if format.is_text() && !is_plain => return Err(ExportError::Extras { format }),
                Format::Svg | Format::Png => grid.cell_count(),
                Format::Pdf => cells.saturating_add(grid.cell_count().saturating_mul(count)),
                _ => 0,
            };
            if cells > MOST_DRAWN_CELLS {
                return Err(ExportError::TooManyCells { format, cells, most: MOST_DRAWN_CELLS });
            } else if format == Format::Png {
                png::check_size(grid, options)?;
            }
        }
        Ok(())
    }

    /// Passes each maze to `prepare` on any thread, and the results to `consume` in order.
    ///
    /// Between them, `prepare` and `consume` must advance `progress` by each maze's cells.
    pub(super) fn for_each<T: Send>(
        &self,
        options: &ExportOptions,
        progress: &Progress,
        prepare: impl Fn(Item) -> Result<T, ExportError> + Sync,
        mut consume: impl FnMut(T) -> Result<(), ExportError>,
    ) -> Result<(), ExportError> {
        let (grids, count) = (self.grids(options)?, self.count());
        let cells = grids.iter().map(|(grid, ..)| grid.cell_count()).max().unwrap_or(1);
        // A maze that must be generated counts twice: once as it is made, and once as it is
        // written.
        let passes = if matches!(self, Self::Many { .. }) { 2 } else { 1 };
        progress.begin((cells as u64 * passes).saturating_mul(count as u64));
        let make = |index| prepare(self.item(index, options, progress)?);
        let ahead = (CELLS_AHEAD / cells).clamp(1, MAZES_AHEAD);
        for first in (0..count).step_by(ahead) {
            let indices = first..count.min(first.saturating_add(ahead));
            let made: Vec<_> = indices.into_par_iter().map(make).collect();
            for result in made {
                consume(result?)?;
            }
        }
        Ok(())
    }

    /// The maze with this index, generated if need be, with its route and level if they are wanted.
    pub(super) fn item(
        &self,
        index: usize,
        options: &ExportOptions,
        progress: &Progress,
    ) -> Result<Item, ExportError> {
        // Advancing by 0 checks for cancellation, so that waiting mazes are not even begun.
        progress.advance(0)?;
        let maze = match self.entry(index, options) {
            Entry::Made(maze) => maze.clone(),
            Entry::Wanted(settings) => make(&settings, progress)?,
        };
        let level = if options.format == Format::Pdf { maze.figures().difficulty } else { None };
        let route = options.solution.then(|| maze.shortest_route()).flatten();
        Ok(Item { number: index + 1, maze, route, level })
    }
}

fn make(settings: &Settings, progress: &Progress) -> Result<Maze, ExportError> {
    let recipe = settings.recipe()?;
    let cells = recipe.grid.cell_count();
    if cells >= WATCHED_CELLS {
        return Ok(recipe.build_watched(&mut progress.counter())?);
    }
    let maze = recipe.build()?;
    progress.advance(cells as u64)?;
    Ok(maze)
}
