//! `MazeSpec`, which says what maze is wanted, and the code that makes that maze on any thread.
//!
//! Settings are what the player asks for, and may take a search to meet. A recipe is the result of
//! that search, and always builds the same maze. A code is a recipe written as text.

use std::path::PathBuf;

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::{
    Delivery, LevelInfo, Mode, Original, PointedPicture, ScreenShape, StoredMaze, Tweak, Unopened,
    daily_puzzles, for_worker, question::read_or_ask, tweak,
};
use crate::{
    formats::{self, Import},
    game::text::{Explain, Notice, Phrase, phrase},
    maze::{
        Challenge, ChallengeError, Code, CrumbCount, Design, Level, Maze, Progress, Recipe,
        Settings, Shared, Size, Style,
        draft::Draft,
        rules::{self, Move},
    },
    platform::{HAS_FILE_FORMATS, MOST_CELLS, Task, open_file},
};

pub(super) const WELCOME_SEED: &str = "welcome";

/// Where a maze comes from.
#[derive(Clone, Serialize, Deserialize)]
pub enum Source {
    /// The maze is generated from the spec's settings.
    Settings,
    /// The maze is generated from the spec's settings, with the picture in this file as their mask.
    MaskFile(PathBuf),
    /// The maze is generated from these settings, as one of the ladder is. The spec's own settings are
    /// only kept for free play.
    Search(#[serde(with = "for_worker::settings")] Settings),
    /// The maze is built from the recipe of a code, a journey level or a daily.
    Recipe(#[serde(with = "for_worker::recipe")] Recipe),
    File(PathBuf),
    /// The maze is read from a picture, between the ends that the player has pointed at.
    Picture(PointedPicture),
    Maze(#[serde(with = "for_worker::maze")] Maze),
    /// This maze is used, with as many crumbs as the spec's settings say.
    OtherCrumbs(#[serde(with = "for_worker::maze")] Maze),
    /// This maze is played again, with the `LevelInfo` that was already worked out for it.
    #[serde(skip)]
    Again(Maze, Box<LevelInfo>),
    /// The maze comes from a save, with the moves made in it so far. Loading checks those moves.
    Stored(StoredMaze, Vec<Move>),
}

/// A description of the maze to load, and of how it is to be played.
#[derive(Clone, Serialize, Deserialize)]
pub struct MazeSpec {
    pub source: Source,
    pub mode: Mode,
    #[serde(with = "for_worker::settings")]
    pub settings: Settings,
    /// Another player's win to race against. Loading checks that its moves do win.
    pub challenge: Option<Challenge>,
    /// What to tell the player once the maze has opened.
    pub remark: Option<Phrase>,
}

/// The result of loading a spec.
#[derive(Serialize, Deserialize)]
pub struct Loaded {
    #[serde(with = "for_worker::maze")]
    pub maze: Maze,
    /// The facts about the maze, or the fault that keeps it from being played.
    pub level: Result<LevelInfo, Fault>,
    pub notices: Vec<Notice>,
    /// The picture that the maze was read from, if any.
    pub original: Option<Original>,
}

/// Why a file's maze goes to the editor before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    /// The file did not show where the mouse and the cheese are, so they were guessed.
    UnclearEnds,
    NoRoute,
}

impl Fault {
    /// What must be mended in a maze that was read from a file, if anything.
    pub fn of(import: &Import) -> Option<Self> {
        let is_shut = || Draft::of(&import.maze).is_ok() && import.maze.shortest_route().is_none();
        if import.has_guessed_ends() {
            Some(Self::UnclearEnds)
        } else {
            is_shut().then_some(Self::NoRoute)
        }
    }
}

impl Task for MazeSpec {
    type Output = Result<Loaded, Unopened>;

    fn run(self, progress: &Progress) -> Self::Output {
        self.load(progress)
    }

    fn unfinished(_was_cancelled: bool) -> Self::Output {
        Err(phrase!("work-failed").into())
    }
}

impl MazeSpec {
    /// The maze of a first launch. It is small, so that a child can win it.
    pub fn welcome(screen: ScreenShape) -> Self {
        let (size, difficulty) = (Some(screen.turn(Size::new(7, 5))), Some(Level::clamped(1)));
        Self::free(
            Source::Settings,
            Settings { size, difficulty, seed: WELCOME_SEED.into(), ..Settings::default() },
        )
    }

    /// A spec for free play, with no challenge.
    pub fn free(source: Source, settings: Settings) -> Self {
        Self { source, mode: Mode::Free, settings, challenge: None, remark: None }
    }

    /// The maze that `mode` calls for. Only the records know a pack's mazes, so see `Records::spec_for`.
    pub fn for_mode(mode: Mode, settings: Settings) -> Self {
        let source = match mode {
            Mode::Free | Mode::Pack(_) => {
                return Self::free(Source::Settings, tweak::reseeded(&settings));
            }
            Mode::Journey(level) => Source::Recipe(level.code().recipe().clone()),
            Mode::Daily(date) => {
                Source::Recipe(Recipe::daily(date.year(), date.month(), date.day()))
            }
            Mode::DailyPuzzle(date) => Source::Recipe(daily_puzzles::recipe(date)),
            Mode::Ladder(rung) => Source::Search(rung.settings()),
        };
        Self { mode, ..Self::free(source, settings) }
    }

    /// The spec for a maze that was shared as a code, with settings to match it.
    pub fn shared(recipe: &Recipe, settings: &Settings) -> Self {
        Self::free(Source::Recipe(recipe.clone()), tweak::like(recipe, settings.level()))
    }

    /// The spec for a code or a challenge in `text`, which may be a link or hold other words too.
    pub fn from_code(text: &str, settings: &Settings) -> Result<Self, Phrase> {
        let text = &text[..text.floor_char_boundary(Code::LONGEST_TEXT)];
        let Shared { code, challenge, is_first_of_several } =
            text.parse().map_err(|error: ChallengeError| error.explain())?;
        let remark = is_first_of_several.then(|| phrase!("first-of-several-codes"));
        Ok(Self { challenge, remark, ..Self::shared(code.recipe(), settings) })
    }

    /// The spec that starts the current maze once more.
    pub fn again(maze: &Maze, level: &LevelInfo) -> Self {
        let source = Source::Again(maze.clone(), level.clone().into());
        Self { mode: level.mode, ..Self::free(source, level.settings.clone()) }
    }

    /// Whether both generate the same maze from settings, for the same mode.
    pub(super) fn is_same_search(&self, other: &Self) -> bool {
        let is_same_source = match (&self.source, &other.source) {
            (Source::Settings, Source::Settings) => true,
            (Source::Search(ours), Source::Search(theirs)) => ours == theirs,
            _ => false,
        };
        is_same_source && (self.mode, &self.settings) == (other.mode, &other.settings)
    }

    /// About how many cells loading touches, which decides whether it is done in the background.
    /// `usize::MAX` stands for work that cannot be estimated.
    pub fn work(&self) -> usize {
        match &self.source {
            Source::Settings if self.settings.style == Style::Puzzle => usize::MAX,
            // Settings that fail do so at once.
            Source::Settings => self.settings.first_candidate().map_or(0, |recipe| recipe.work()),
            Source::Recipe(recipe) => recipe.work(),
            Source::OtherCrumbs(maze) if maze.needs_state_search() => usize::MAX,
            Source::Maze(maze) => maze.parts().work_to_solve(),
            Source::OtherCrumbs(maze) => {
                maze.recipe().map_or(maze.grid().cell_count(), Recipe::work)
            }
            Source::Again(..) => 0,
            Source::Stored(maze, moves) => maze.work_to_restore().saturating_add(moves.len()),
            Source::Search(_) | Source::File(_) | Source::Picture(_) | Source::MaskFile(_) => {
                usize::MAX
            }
        }
    }

    /// Makes the maze, checks any moves that came with it, and works out its `LevelInfo`.
    pub fn load(self, progress: &Progress) -> Result<Loaded, Unopened> {
        let Self { source, mode, mut settings, challenge, remark } = self;
        let (mut notices, mut original) = (Vec::from_iter(remark.map(Notice::Passing)), None);
        let mut fault = None;
        let mut read = |file: &[u8], ends| -> Result<Maze, Unopened> {
            let import = read_or_ask(file, ends)?;
            (original, fault) = (Original::of(file, &import), Fault::of(&import));
            if fault.is_none() {
                notices.extend(import.notes.iter().map(|note| Notice::Passing(note.explain())));
            }
            Ok(import.maze)
        };
        let maze = match &source {
            Source::Settings => generate(&settings, progress)?,
            Source::Search(settings) => generate(settings, progress)?,
            // A browser's page always sends these to a worker. Saying so drops their code from it.
            Source::MaskFile(_) | Source::File(_) | Source::Picture(_) if !HAS_FILE_FORMATS => {
                return Err(phrase!("work-failed").into());
            }
            Source::MaskFile(path) => {
                let mask = open_file(path).and_then(|file| formats::parse_mask(&file));
                let mask = mask.map_err(|error| error.explain())?;
                settings = Tweak::Mask(Some(mask)).apply(&settings);
                generate(&settings, progress)?
            }
            Source::Recipe(recipe) => build(recipe, progress)?,
            Source::File(path) => {
                let file = open_file(path).map_err(|error| error.explain())?;
                if let Some(delivery) = Delivery::in_file(&file) {
                    return Err(Unopened::Delivery(delivery?));
                }
                read(&file, [None, None])?
            }
            Source::Picture(picture) => read(&picture.file(), picture.ends)?,
            Source::Maze(maze) | Source::Again(maze, _) => maze.clone(),
            Source::OtherCrumbs(maze) => match maze.recipe() {
                Some(recipe) if !matches!(recipe.design, Design::Spelled(_)) => {
                    build(&Recipe { crumbs: settings.crumbs, ..recipe.clone() }, progress)?
                }
                recipe => (maze.clone().with_scattered_crumbs(settings.crumbs))
                    .map(|maze| if recipe.is_some() { maze.with_code() } else { maze })
                    .map_err(|error| error.explain())?,
            },
            Source::Stored(maze, _) => {
                maze.restore(|recipe| build(recipe, progress))?.with_letters(settings.mask.as_ref())
            }
        };
        if let Some(fault) = fault {
            return Ok(Loaded { maze, level: Err(fault), notices, original });
        }
        check_playable(maze.grid().cell_count())?;
        // A saved run must be legal in this maze, and not yet won.
        if let Source::Stored(_, moves) = &source {
            let is_over = |turn: &rules::Turn| turn.state.is_won(&maze);
            rules::play(&maze, moves)
                .filter(|turns| !turns.last().is_some_and(is_over))
                .ok_or(phrase!("run-unusable"))?;
        }
        if let Some(challenge) = &challenge {
            challenge.check(&maze).map_err(|error| error.explain())?;
        }
        // A puzzle that was opened sets the panel up for more puzzles like it.
        if mode == Mode::Free
            && maze.is_puzzle()
            && matches!(source, Source::Recipe(_) | Source::File(_) | Source::Maze(_))
        {
            settings = tweak::like_puzzle(&maze);
        }
        // The panel's fog and crumb controls change the maze in play, so they must show its values.
        if mode == Mode::Free {
            settings.fog = maze.has_fog();
            settings.crumbs = CrumbCount::clamped(maze.crumbs().len() as u32);
        }
        if let Source::Again(_, level) = source {
            return Ok(Loaded { maze, level: Ok(*level), notices, original });
        }
        let mut level = LevelInfo::measure(&maze, mode, settings, challenge, progress)
            .ok_or(phrase!("no-route"))?;
        // Nobody chose a level for a maze that was opened, so the panel shows the maze's own.
        let was_opened = matches!(source, Source::Recipe(_) | Source::File(_) | Source::Picture(_))
            || (matches!(source, Source::Maze(_)) && level.settings.seed.is_empty());
        if was_opened && !level.settings.classic && level.rating.is_some() {
            level.settings.difficulty = level.rating;
        }
        Ok(Loaded { maze, level: Ok(level), notices, original })
    }
}

/// Searches for a recipe that meets the settings, and builds its maze.
fn generate(settings: &Settings, progress: &Progress) -> Result<Maze, Phrase> {
    check_playable(settings.first_candidate().map_or(0, |recipe| recipe.grid.cell_count()))?;
    let recipe = settings.recipe_watched(progress).map_err(|error| error.explain())?;
    build(&recipe, progress)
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
