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

// docs/architecture.md says what each of these is for.
mod carve;
#[doc(hidden)]
pub(crate) mod code;
#[doc(hidden)]
pub(crate) mod dice;
mod distances;
#[doc(hidden)]
pub(crate) mod draft;
mod generate;
pub(crate) mod grid;
mod mask;
mod model;
pub(crate) mod observe;
#[doc(hidden)]
pub(crate) mod pack;
#[doc(hidden)]
pub(crate) mod pieces;
mod rate;
pub(crate) mod rules;
mod solve;
mod values;

pub use self::{
    carve::Algorithm,
    code::{ChallengeError, Code, CodeError},
    generate::{Settings, SettingsError},
    grid::{Cell, Grid, Shape},
    mask::{Mask, Outline},
    model::{Ends, Maze, PlaceError, Style},
    pack::PackError,
    pieces::{Axis, Cat, Gate, PieceError},
    rate::Figures,
    solve::{Solution, Solver},
    values::{
        BadValue, Bounded, CatCount, CrateCount, CrumbCount, FlapCount, FloorCount, HoleCount,
        KeyCount, Level, Percent, Position, Setting, Size, SwitchCount, UnknownName,
    },
};
pub(crate) use self::{
    code::{Challenge, Shared},
    dice::Dice,
    distances::{UNREACHABLE, distances},
    generate::{Age, Book, random_seed},
    grid::{Bridge, Edge, Layout, PerCell, Point, Side, Sides},
    mask::Letters,
    model::{Corridors, Design, Parts, Recipe, locate},
    observe::{Cancelled, Observer, Progress, Step},
    pack::{Pack, PackEntry},
    pieces::{Behaviour, Piece, PieceIndex, PieceKind, Pieces},
    solve::TurnSearch,
    values::{Levels, named_enum},
};
#[cfg(feature = "game")]
pub(crate) use self::{
    dice::stable_hash,
    generate::{CLASSIC_FIELD_SIDES, MOST_PUZZLE_CRUMBS, puzzle_sides, random_number},
    model::work_to_solve,
    rules::Rule,
    solve::{Deed, Idea},
};
