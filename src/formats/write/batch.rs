//! Making the mazes of an export on every core, and handing them over in order.

use rayon::prelude::*;

use super::{ExportError, ExportOptions, Format, item::Item, png, worksheet};
use crate::{
    formats::text_mask::text_mask_for_page,
    maze::{
        Age, Book, Grid, Levels, Mask, Maze, Pack, PackError, Point, Progress, Recipe, Settings,
        Shape, pack::limits,
    },
};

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
    Book(Book),
    Pack(Pack),
    /// A maze in the shape of each name, with these settings otherwise. There must be at least one.
    Names {
        settings: Settings,
        names: Vec<String>,
    },
}

/// One maze of a batch: either the maze itself, or what to make it from.
enum Entry<'a> {
    Made(&'a Maze),
    Coded(&'a Recipe),
    Wanted(Settings),
    /// A page of a book, whose maze is the best of several that its settings give.
    Page(&'a Book),
}

impl Batch {
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Several(mazes) => mazes.len(),
            Self::Many { count, .. } => *count,
            Self::Book(book) => book.count,
            Self::Pack(pack) => pack.entries().len(),
            Self::Names { names, .. } => names.len(),
        }
    }

    pub(super) fn age(&self) -> Option<Age> {
        if let Self::Book(book) = self { Some(book.age) } else { None }
    }

    /// Whether one file of this format cannot hold all the mazes.
    pub(crate) fn needs_numbered_files(&self, format: Format) -> bool {
        self.count() > 1 && format.is_picture()
    }

    fn entry(&self, index: usize, options: &ExportOptions) -> Result<Entry<'_>, ExportError> {
        Ok(match self {
            Self::One(maze) => Entry::Made(maze),
            Self::Several(mazes) => Entry::Made(&mazes[index]),
            Self::Many { settings, levels: None, .. } => {
                Entry::Wanted(fitted_to_page(settings.in_batch(index), options)?)
            }
            Self::Many { settings, count, levels: Some(levels) } => {
                let room = if options.format == Format::Pdf {
                    worksheet::room_in_cells(options)
                } else {
                    USUAL_ROOM
                };
                Entry::Wanted(fitted_to_page(
                    settings.rising(*levels, (index, *count), room),
                    options,
                )?)
            }
            Self::Book(book) => Entry::Page(book),
            Self::Pack(pack) => Entry::Coded(pack.entries()[index].code.recipe()),
            Self::Names { settings, names } => {
                let mask = text_mask_for_page(&names[index], options.landscape)?;
                Entry::Wanted(Settings { mask: Some(mask), ..settings.in_batch(index) })
            }
        })
    }

    /// The link that opens all the mazes, if they are a pack and there is a site.
    pub(super) fn link(&self, options: &ExportOptions) -> Option<String> {
        let Self::Pack(pack) = self else { return None };
        Some(options.site.as_ref()?.link(pack.token()))
    }

    /// The grids that the batch uses, found without generating. With each comes whether its maze is
    /// plain (only the walls of one floor), and how many of the mazes it stands for.
    fn grids(&self, options: &ExportOptions) -> Result<Vec<(Grid, bool, usize)>, ExportError> {
        // The last maze stands for all that are to be generated, since none is much larger.
        let (first, each) = match self {
            Self::Many { count, .. } => (count - 1, *count),
            Self::Names { names, .. } => (names.len() - 1, names.len()),
            _ => (0, 1),
        };
        let grid = |index| match self.entry(index, options)? {
            Entry::Made(maze) => Ok((maze.grid(), maze.is_plain(), each)),
            Entry::Coded(recipe) => Ok((recipe.grid, recipe.is_plain(), each)),
            Entry::Page(book) => {
                let settings = book.settings_of(index, worksheet::room_in_book(options));
                Ok((settings.first_candidate()?.grid, settings.is_plain(), each))
            }
            Entry::Wanted(settings) => {
                Ok((settings.first_candidate()?.grid, settings.is_plain(), each))
            }
        };
        (first..self.count()).map(grid).collect()
    }

    /// Refuses what cannot be written, before any long work.
    pub(super) fn check(&self, options: &ExportOptions) -> Result<(), ExportError> {
        let (format, mut cells) = (options.format, 0_usize);
        let is_pack =
            format == Format::Link || (format == Format::Code && !options.title.is_empty());
        if is_pack && self.count() > limits::MOST_MAZES {
            return Err(PackError::TooManyMazes.into());
        }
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
        let passes = if matches!(self, Self::One(_) | Self::Several(_)) { 1 } else { 2 };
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
        let maze = match self.entry(index, options)? {
            Entry::Made(maze) => maze.clone(),
            Entry::Coded(recipe) => build(recipe, progress)?,
            Entry::Wanted(settings) => build(&settings.recipe()?, progress)?,
            Entry::Page(book) => {
                let maze = book.maze(index, worksheet::room_in_book(options))?;
                progress.advance(maze.grid().cell_count() as u64)?;
                maze
            }
        };
        let name = match self {
            Self::Pack(pack) => pack.entries()[index].name.clone(),
            _ => maze.spelled_text().unwrap_or_default().to_owned(),
        };
        let figures = (options.format == Format::Pdf).then(|| maze.figures());
        let level = figures.as_ref().and_then(|figures| figures.difficulty);
        let par =
            figures.and_then(|figures| figures.shortest).filter(|_| maze.is_judged_by_steps());
        let route = options.solution.then(|| maze.shortest_route()).flatten();
        Ok(Item { number: index + 1, maze, name, route, level, par })
    }
}

/// The settings with any letters set again for a page on its side, which has room for longer lines.
fn fitted_to_page(settings: Settings, options: &ExportOptions) -> Result<Settings, ExportError> {
    match settings.mask.as_ref().and_then(Mask::text) {
        Some(text) if options.landscape && settings.size.is_none() => {
            Ok(Settings { mask: Some(text_mask_for_page(text, true)?), ..settings })
        }
        _ => Ok(settings),
    }
}

fn build(recipe: &Recipe, progress: &Progress) -> Result<Maze, ExportError> {
    let cells = recipe.grid.cell_count();
    if cells >= WATCHED_CELLS {
        return Ok(recipe.build_watched(&mut progress.counter())?);
    }
    let maze = recipe.build()?;
    progress.advance(cells as u64)?;
    Ok(maze)
}
