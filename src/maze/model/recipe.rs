//! Recipes: everything needed to rebuild one maze, with no search.
//!
//! A code, the text by which players share a maze, is a recipe written out. So what a recipe builds
//! must never change.

use super::{Ends, Parts, Style};
use crate::maze::{Algorithm, CrumbCount, Grid, KeyCount, Level, Mask, Percent, Position, Setting};

/// The instructions that always build the same maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub grid: Grid,
    pub seed: u32,
    pub design: Design,
    /// Where the start is, or `None` to leave that to `ends` or the design.
    pub from: Option<Position>,
    /// Where the goal is, or `None` to leave that to `ends` or the design.
    pub to: Option<Position>,
    /// How [`Design::Corridors`] chooses the start and the goal. Any other design has its ends in
    /// `from` and `to`, and sets this only to [`Ends::Farthest`], which moves them once it is
    /// built.
    pub ends: Option<Ends>,
    pub crumbs: CrumbCount,
    pub fog: bool,
}

/// How the walls are made. A classic design is its style's simpler form, with rules of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Design {
    /// Thin walls, carved by any algorithm.
    Corridors(Corridors),
    /// Thin walls on a square grid, carved by the backtracker with no options.
    ClassicCorridors,
    /// Open ground with scattered obstacles.
    Field(Field),
    /// Solid rock with some tiles opened.
    Cave(Cave),

    /// A maze that is spelled out part by part, such as one that was drawn or read from a file. A
    /// generated puzzle is spelled out too, so that the search which found it is free to change.
    Spelled(Box<Parts>),
}

/// The end of the maze that the carving starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Start,
    Goal,
}

/// The part of a recipe that shapes corridors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corridors {
    pub algorithm: Algorithm,
    pub root: Root,
    /// How often the growing tree algorithm goes on from its newest cell. More gives longer
    /// corridors.
    pub winding: Percent,
    /// The share of dead ends that are opened to make loops.
    pub loops: Percent,
    /// The area to fill, in place of the whole grid.
    pub mask: Option<Mask>,
    pub keys: KeyCount,
    /// How often corridors cross over each other.
    pub bridges: Percent,
}

/// The part of a recipe that shapes a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// How many tiles inside the border are solid.
    pub obstacles: u32,
    /// The difficulty of a classic field, which its score needs. It is `None` for any other field.
    pub classic: Option<Level>,
}

/// The part of a recipe that shapes a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cave {
    /// How many tiles inside the border are open.
    pub open: u32,
    /// How much the tunnels wind. It is `None` for a classic cave, which has only scattered gaps.
    pub twist: Option<Level>,
}

impl Corridors {
    /// Corridors carved by this algorithm, with no loops, mask, keys or bridges.
    pub fn plain(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            root: Root::Start,
            winding: Percent::clamped(50),
            loops: Percent::default(),
            mask: None,
            keys: KeyCount::default(),
            bridges: Percent::default(),
        }
    }
}

impl Design {
    pub fn style(&self) -> Style {
        match self {
            Self::Corridors(_) | Self::ClassicCorridors => Style::Corridors,
            Self::Field(_) => Style::Field,
            Self::Cave(_) => Style::Cave,

            Self::Spelled(parts) => parts.style,
        }
    }

    pub fn is_classic(&self) -> bool {
        matches!(
            self,
            Self::ClassicCorridors
                | Self::Field(Field { classic: Some(_), .. })
                | Self::Cave(Cave { twist: None, .. })
        )
    }

    pub fn algorithm(&self) -> Option<Algorithm> {
        match self {
            Self::Corridors(corridors) => Some(corridors.algorithm),
            Self::ClassicCorridors => Some(Algorithm::Backtracker),
            Self::Field(_) | Self::Cave(_) | Self::Spelled(_) => None,
        }
    }

    pub fn mask(&self) -> Option<&Mask> {
        match self {
            Self::Corridors(corridors) => corridors.mask.as_ref(),
            _ => None,
        }
    }

    /// A classic field's difficulty.
    pub fn classic_level(&self) -> Option<Level> {
        match self {
            Self::Field(field) => field.classic,
            _ => None,
        }
    }
}

impl Recipe {
    /// The recipe that simply lists a maze's parts.
    pub fn spelled(parts: Parts, fog: bool) -> Self {
        let (grid, crumbs) = (parts.layout.grid(), CrumbCount::clamped(parts.crumbs.len() as u32));
        let design = Design::Spelled(parts.into());
        Self { grid, seed: 0, design, from: None, to: None, ends: None, crumbs, fog }
    }

    /// Whether settings could have made it. They could not have made most drawings and files.
    pub fn is_generated(&self) -> bool {
        match &self.design {
            Design::Spelled(parts) => parts.is_puzzle_board(),
            _ => true,
        }
    }

    /// The positions given in `from` and `to`, each with the setting that an error should blame.
    pub fn placed_ends(&self) -> impl Iterator<Item = (Setting, Position)> + use<> {
        [(Setting::From, self.from), (Setting::To, self.to)]
            .into_iter()
            .filter_map(|(setting, at)| Some((setting, at?)))
    }

    /// Whether its maze is no puzzle, and has one floor, no bridges and no pieces.
    pub fn is_plain(&self) -> bool {
        match &self.design {
            Design::Spelled(parts) => {
                parts.pieces.is_empty() && !parts.is_puzzle() && parts.layout.is_flat()
            }
            _ => !self.has_keys_or_crossings(),
        }
    }

    /// Whether it is corridors with keys, bridges or floors.
    pub fn has_keys_or_crossings(&self) -> bool {
        let Design::Corridors(corridors) = &self.design else { return false };
        corridors.keys.get() + corridors.bridges.get() > 0 || self.grid.floors() > 1
    }

    /// About how many cells building and solving it touches. An algorithm that walks at random
    /// takes time by the square of the longer side, however narrow the maze is.
    pub fn work(&self) -> usize {
        let walks =
            matches!(self.design.algorithm(), Some(Algorithm::AldousBroder | Algorithm::Wilson));
        let longer_side = self.grid.width().max(self.grid.height()) as usize;
        let cells = self.grid.cell_count();
        match &self.design {
            Design::Spelled(parts) => parts.work_to_solve(),
            _ => cells.max(if walks { 8 * longer_side * longer_side } else { 0 }),
        }
    }
}
