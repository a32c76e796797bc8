//! Recipes: everything needed to rebuild one maze, with no search.
//!
//! A code is a recipe written out, so what a recipe builds must never change.

use super::{Ends, Parts, Style};
use crate::maze::{Algorithm, CrumbCount, Grid, KeyCount, Level, Mask, Percent, Position, Setting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub grid: Grid,
    pub seed: u32,
    pub design: Design,
    pub from: Option<Position>,
    pub to: Option<Position>,
    /// For corridors. Any other design has its places in `from` and `to`, and this only moves them farthest.
    pub ends: Option<Ends>,
    pub crumbs: CrumbCount,
    pub fog: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Design {
    Corridors(Corridors),
    ClassicCorridors,
    Field(Field),
    Cave(Cave),

    /// Any small maze that was drawn or read from a file. A generated puzzle is spelled out too, so
    /// that the search which found it is free to change.
    Spelled(Box<Parts>),
}

/// The end of the maze that its tree grows from.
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
    pub winding: Percent,
    pub loops: Percent,
    pub mask: Option<Mask>,
    pub keys: KeyCount,
    pub bridges: Percent,
}

/// The part of a recipe that shapes a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub obstacles: u32,
    /// A classic field's difficulty, which its score needs.
    pub classic: Option<Level>,
}

/// The part of a recipe that shapes a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cave {
    /// Open tiles inside the border.
    pub open: u32,
    /// How much the tunnels wind. A classic cave has no tunnels, only scattered gaps.
    pub twist: Option<Level>,
}

impl Corridors {
    /// An algorithm with no shaping.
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

    /// The ends that the recipe places itself, each with its setting.
    pub fn placed_ends(&self) -> impl Iterator<Item = (Setting, Position)> + use<> {
        [(Setting::From, self.from), (Setting::To, self.to)]
            .into_iter()
            .filter_map(|(setting, at)| Some((setting, at?)))
    }

    /// Whether it is corridors with keys, bridges or floors.
    pub fn has_keys_or_crossings(&self) -> bool {
        let Design::Corridors(corridors) = &self.design else { return false };
        corridors.keys.get() + corridors.bridges.get() > 0 || self.grid.floors() > 1
    }

    /// About how many cells building and solving it touches. A random walk takes time by the square of the
    /// longer side, however narrow the maze is.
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
