//! Mazes: making them, solving them, measuring them and naming them with codes.
//!
//! [`Settings`] say what you want, and [`Settings::generate`] makes the [`Maze`]. Its [`Code`]
//! rebuilds it anywhere. Nothing here does I/O or needs Bevy.
//!
//! ```
//! use scurry::maze::{Code, Level, Settings, Shape, Size, Solver};
//!
//! let mut settings = Settings::default();
//! settings.shape = Shape::Hex;
//! settings.size = Some(Size::new(12, 9));
//! settings.difficulty = Some(Level::try_from(7)?);
//! settings.seed = "cheddar".into();
//! let maze = settings.generate()?;
//!
//! let route = Solver::AStar.solve(&maze).route().ok_or("no route")?;
//! assert_eq!(route[0], maze.start());
//! assert_eq!(maze.figures().shortest, Some(route.len() - 1));
//!
//! let shared = maze.code().ok_or("no code")?.to_string();
//! assert_eq!(shared.parse::<Code>()?.build()?, maze);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bridge;
mod carve;
mod cell;
#[doc(hidden)]
pub(crate) mod code;
mod corridors;
mod daily;
#[doc(hidden)]
pub(crate) mod dice;
mod difficulty;
#[doc(hidden)]
pub(crate) mod draft;
mod ends;
mod error;
mod explorer;
mod figures;
#[doc(hidden)]
pub(crate) mod geometry;
mod grid;
mod keys;
mod layout;
mod mask;
mod model;
mod names;
pub(crate) mod observe;
mod parts;
#[doc(hidden)]
pub(crate) mod pieces;
mod puzzle;
mod recipe;
mod rising;
pub(crate) mod rules;
mod settings;
mod solve;
mod tiles;
mod values;
mod ways;

pub(crate) use self::{
    bridge::Bridge,
    cell::{PerCell, Side, Sides},
    code::{Challenge, Shared},
    dice::Dice,
    geometry::{Edge, Point},
    layout::Layout,
    mask::Letters,
    model::locate,
    names::named_enum,
    observe::{Cancelled, Observer, Progress, Step},
    parts::Parts,
    pieces::{MOST_CATS, PieceLists},
    recipe::{Design, Recipe},
    settings::random_seed,
    solve::{MOST_STATES, TurnSearch, UNREACHABLE, distances},
    values::Levels,
};
pub use self::{
    carve::Algorithm,
    cell::Cell,
    code::{ChallengeError, Code, CodeError},
    ends::Ends,
    error::SettingsError,
    figures::Figures,
    grid::{Grid, Shape},
    mask::{Mask, Outline},
    model::{Maze, PlaceError, Style},
    names::UnknownName,
    pieces::{Axis, Cat, Gate, PieceError},
    settings::Settings,
    solve::{Solution, Solver},
    values::{
        BadValue, Bounded, CatCount, CrumbCount, FloorCount, HoleCount, KeyCount, Level, Percent,
        Position, Size,
    },
};
#[cfg(feature = "game")]
pub(crate) use self::{
    corridors::Corridors,
    dice::stable_hash,
    pieces::Rule,
    puzzle::{MOST_PUZZLE_CRUMBS, puzzle_sides},
    recipe::CLASSIC_FIELD_SIDES,
};
