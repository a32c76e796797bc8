//! Turning a wish for a maze into a run that is ready to play. This may happen on any thread.

use std::path::PathBuf;

use super::{
    clock::Clock,
    course::{Course, Mode},
    daily,
    explain::Explain,
    phrase::{Notice, Phrase, phrase},
    run::Run,
    save::SavedRun,
    tweak::{self, Tweak},
};
use crate::{
    formats,
    maze::{Algorithm, Maze, Progress, Recipe, Settings},
};

/// The most cells that the game plays. The file commands take more.
pub const MOST_CELLS: usize = 4_096 * 4_096;

/// Where a maze comes from.
#[derive(Clone)]
pub enum Source {
    /// The order's settings.
    Settings,
    /// Those settings, with this picture as their mask.
    MaskFile(PathBuf),
    /// A code, a journey level or a daily maze.
    Recipe(Recipe),
    File(PathBuf),
    Maze(Maze),
    /// A fresh run of a maze that is already surveyed.
    Again(Maze, Box<Course>),
    Saved(Box<SavedRun>),
}

#[derive(Clone)]
pub struct Order {
    pub source: Source,
    pub mode: Mode,
    pub settings: Settings,
}

/// A filled order.
pub struct Delivery {
    pub maze: Maze,
    pub course: Course,
    pub run: Run,
    pub clock: Clock,
    pub notices: Vec<Notice>,
}

impl Order {
    pub fn free(source: Source, settings: Settings) -> Self {
        Self { source, mode: Mode::Free, settings }
    }

    /// The maze that `mode` calls for.
    pub fn for_mode(mode: Mode, settings: Settings) -> Self {
        match mode {
            Mode::Free => Self::free(Source::Settings, tweak::reseeded(&settings)),
            Mode::Journey(stage) => {
                Self { source: Source::Recipe(stage.code().recipe().clone()), mode, settings }
            }
            Mode::Daily(date) => {
                Self { source: Source::Recipe(daily::recipe(date)), mode, settings }
            }
        }
    }

    /// A maze from a code, with settings to match.
    pub fn shared(recipe: &Recipe, settings: &Settings) -> Self {
        Self::free(Source::Recipe(recipe.clone()), tweak::like(recipe, settings.level()))
    }

    pub fn resume(saved: SavedRun) -> Self {
        Self {
            mode: saved.mode,
            settings: saved.settings.clone(),
            source: Source::Saved(saved.into()),
        }
    }

    /// About how many cells filling the order touches.
    pub(super) fn cells(&self) -> usize {
        match &self.source {
            // Settings that fail do so at once.
            Source::Settings => {
                self.settings.first_candidate().map_or(0, |recipe| work_of(&recipe))
            }
            Source::Recipe(recipe) => work_of(recipe),
            Source::Maze(maze) => maze.grid().cell_count(),
            Source::Again(..) => 0,
            Source::Saved(saved) => {
                saved.maze.work_to_restore().saturating_add(saved.moves.count() * 10)
            }
            Source::File(_) | Source::MaskFile(_) => usize::MAX,
        }
    }

    pub(super) fn fill(self, progress: &Progress) -> Result<Delivery, Phrase> {
        let Self { source, mode, mut settings } = self;
        let mut notices = Vec::new();
        let maze = match &source {
            Source::Settings => generate(&settings, progress, &mut notices)?,
            Source::MaskFile(path) => {
                let mask = formats::read_mask(path).map_err(|error| error.explain())?;
                settings = Tweak::Mask(Some(mask)).apply(&settings);
                generate(&settings, progress, &mut notices)?
            }
            Source::Recipe(recipe) => build(recipe, progress)?,
            Source::File(path) => {
                let import =
                    formats::read_file(path, None, None).map_err(|error| error.explain())?;
                notices.extend(import.notes.iter().map(|note| Notice::Passing(note.explain())));
                import.maze
            }
            Source::Maze(maze) | Source::Again(maze, _) => maze.clone(),
            Source::Saved(saved) => saved.maze.restore(|recipe| build(recipe, progress))?,
        };
        check_playable(maze.grid().cell_count())?;
        let (run, clock) = match &source {
            Source::Saved(saved) => saved.restore(&maze).ok_or(phrase!("run-unusable"))?,
            _ => (Run::new(&maze), Clock::default()),
        };
        let course = match source {
            Source::Again(_, course) => *course,
            _ => Course::survey(&maze, mode, settings).ok_or(phrase!("no-route"))?,
        };
        Ok(Delivery { maze, course, run, clock, notices })
    }
}

/// A random walk takes time by the square of the longer side, however narrow the maze is.
pub(super) fn work_of(recipe: &Recipe) -> usize {
    let walks =
        matches!(recipe.design.algorithm(), Some(Algorithm::AldousBroder | Algorithm::Wilson));
    let longer_side = recipe.grid.width().max(recipe.grid.height()) as usize;
    recipe.grid.cell_count().max(if walks { 8 * longer_side * longer_side } else { 0 })
}

fn generate(
    settings: &Settings,
    progress: &Progress,
    notices: &mut Vec<Notice>,
) -> Result<Maze, Phrase> {
    let recipe = settings.recipe().map_err(|error| error.explain())?;
    let maze = build(&recipe, progress)?;
    let picture = settings.mask.as_ref().filter(|mask| mask.outline().is_none());
    if let Some(parts @ 2..) = picture.map(|mask| mask.cut(recipe.grid).1) {
        notices.push(Notice::Passing(phrase!("mask-parts", parts = parts)));
    }
    Ok(maze)
}

fn build(recipe: &Recipe, progress: &Progress) -> Result<Maze, Phrase> {
    check_playable(recipe.grid.cell_count())?;
    progress.begin(recipe.grid.cell_count() as u64);
    recipe.build_watched(&mut progress.counter()).map_err(|error| error.explain())
}

fn check_playable(cells: usize) -> Result<(), Phrase> {
    if cells <= MOST_CELLS {
        Ok(())
    } else {
        Err(phrase!("too-large-to-play", cells = cells, most = MOST_CELLS))
    }
}
