//! What is known about the current maze besides its walls: its mode, its name in the records, its
//! shortest route, and its par, which is the number of steps to aim for.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{JourneyLevel, PackLevel, Place, Rung, StoredMaze, for_worker};
use crate::maze::{Cell, Challenge, Code, Level, Maze, Progress, Settings, stable_hash};

/// Rating a larger maze would add seconds to loading it.
const MOST_RATED_CELLS: usize = 1_024 * 1_024;

/// Why this maze is being played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Free play, in a maze that the player set up or opened.
    Free,
    /// A level of the journey, which is the game's fixed series of mazes.
    Journey(JourneyLevel),
    Daily(NaiveDate),
    DailyPuzzle(NaiveDate),
    /// A puzzle of the ladder, the endless series that follows the player's skill.
    Ladder(Rung),
    /// A maze of a pack, which is a set of mazes that someone has put together.
    Pack(PackLevel),
}

impl Mode {
    pub fn date(self) -> Option<NaiveDate> {
        match self {
            Self::Daily(date) | Self::DailyPuzzle(date) => Some(date),
            Self::Free | Self::Journey(_) | Self::Ladder(_) | Self::Pack(_) => None,
        }
    }
}

/// The key of a maze in the records: its code, or `#` and a hash of its cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MazeName(String);

impl MazeName {
    pub fn code(&self) -> Option<Code> {
        self.0.parse().ok()
    }
}

impl From<&Code> for MazeName {
    fn from(code: &Code) -> Self {
        Self(code.to_string())
    }
}

impl From<&StoredMaze> for MazeName {
    fn from(stored: &StoredMaze) -> Self {
        match stored {
            StoredMaze::Code(code) => code.into(),
            StoredMaze::Cells(cells) => Self(format!("#{:016x}", cells.hash())),
        }
    }
}

/// A hash of a maze's walls and ends. It is the same with or without fog, crumbs or a code, since
/// the way through one such maze gives away the way through the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WallsHash(u64);

impl WallsHash {
    fn of(maze: &Maze) -> Self {
        let (grid, start) = (maze.grid(), maze.start());
        let ends = maze.goals().iter().chain([&start]).map(|cell| cell.index() as u32);
        let numbers = ends.chain([grid.width(), grid.shape() as u32]).flat_map(u32::to_le_bytes);
        let walls = grid.cells().map(|cell| maze.layout().open_sides(cell).bits());
        // A number of 53 bits is exact in every program that reads JSON.
        Self(stable_hash(walls.chain(numbers)) >> 11)
    }
}

/// Facts about the current maze. This resource is replaced whenever the `Maze` resource is.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct LevelInfo {
    pub mode: Mode,
    /// The scenery that the maze is shown in.
    pub place: Place,
    /// The free-play settings that the panel shows with this maze.
    #[serde(with = "for_worker::settings")]
    pub settings: Settings,
    /// The maze in the form that saves hold it.
    pub stored: StoredMaze,
    pub name: MazeName,
    pub walls: WallsHash,
    /// The maze's measured difficulty, which may differ from what its settings asked for.
    pub rating: Option<Level>,
    /// A shortest route.
    #[serde(with = "for_worker::route")]
    pub route: Arc<[Cell]>,
    /// The steps to aim for.
    pub par: usize,
    /// Another player's recorded win to race against, if the maze was opened from one.
    pub challenge: Option<Challenge>,
    has_fog: bool,
    /// Caches the answer of the method of the same name. Clones share it, so a background job can
    /// fill it in.
    #[serde(skip)]
    unseen_par: Arc<OnceLock<usize>>,
}

impl LevelInfo {
    /// Solves and rates the maze. Returns `None` if it has no route.
    pub(super) fn measure(
        maze: &Maze,
        mode: Mode,
        settings: Settings,
        challenge: Option<Challenge>,
        progress: &Progress,
    ) -> Option<Self> {
        let route = maze.shortest_route_watched(progress)?;
        // Only free play and the ladder show a rating.
        let is_rated = matches!(mode, Mode::Free | Mode::Ladder(_))
            && maze.grid().cell_count() <= MOST_RATED_CELLS;
        let rating = is_rated.then(|| maze.figures_along(Some(&route)).difficulty).flatten();
        // Nobody can know the shortest route in fog, so par there is what a simulated explorer
        // manages.
        let par =
            if maze.has_fog() { maze.explorer_steps(&route) as usize } else { route.len() - 1 };
        let stored = StoredMaze::of(maze);
        Some(Self {
            mode,
            place: Place::of(maze, mode, &settings),
            settings,
            name: MazeName::from(&stored),
            walls: WallsHash::of(maze),
            rating,
            stored,
            route: route.into(),
            par,
            challenge,
            has_fog: maze.has_fog(),
            unseen_par: default(),
        })
    }

    /// The par for a player who cannot see the whole maze, as in fog or in first person. The first
    /// call may take long.
    pub fn unseen_par(&self, maze: &Maze) -> usize {
        let explore = || maze.explorer_steps(&self.route) as usize;
        *self.unseen_par.get_or_init(|| if self.has_fog { self.par } else { explore() })
    }

    /// The par for play from above, or wholly in first person. It is `None` while the first-person
    /// par is still being worked out.
    pub fn known_par(&self, is_first_person: bool) -> Option<usize> {
        if is_first_person && !self.has_fog {
            self.unseen_par.get().copied()
        } else {
            Some(self.par)
        }
    }

    /// Whether this is the maze of a first launch, or one made from it by the panel's sliders.
    pub fn is_welcome(&self) -> bool {
        self.mode == Mode::Free && self.settings.seed == super::spec::WELCOME_SEED
    }

    pub fn fewest_steps(&self) -> usize {
        self.route.len() - 1
    }
}
