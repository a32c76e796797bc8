//! Cells, their sides, and tables with one entry a cell.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// One cell of a [`Grid`](super::Grid), numbered from 0 row by row (ring by ring in a circle),
/// and floor by floor from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub(crate) u32);

impl Cell {
    /// The cell's number.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One side of a cell. Every shape numbers its sides clockwise.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Side(pub(in crate::maze) u8);

impl Side {
    /// The most sides that a cell of any shape has.
    pub(crate) const MOST: u8 = 6;

    // The sides of a square cell.
    pub(crate) const NORTH: Self = Self(0);
    pub(crate) const EAST: Self = Self(1);
    pub(crate) const SOUTH: Self = Self(2);
    pub(crate) const WEST: Self = Self(3);

    // Stairs, which come after the sides of every shape.
    pub(crate) const UP: Self = Self(6);
    pub(crate) const DOWN: Self = Self(7);

    pub(crate) fn from_number(number: u8) -> Option<Self> {
        (number <= Self::DOWN.0).then_some(Self(number))
    }

    #[inline]
    pub(crate) fn is_stairs(self) -> bool {
        self.0 >= Self::MOST
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }
}

/// A set of sides, one bit each. It iterates clockwise, and then up and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(pub(in crate::maze) u8);

impl Sides {
    pub(crate) const NONE: Self = Self(0);
    /// Every side but the two for stairs.
    pub(crate) const ALL: Self = Self((1 << Side::MOST) - 1);
    pub(crate) const STAIRS: Self = Self(!Self::ALL.0);

    #[inline(always)]
    pub(crate) fn contains(self, side: Side) -> bool {
        self.0 >> side.0 & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub(crate) fn insert(&mut self, side: Side) {
        self.0 |= 1 << side.0;
    }

    #[inline]
    pub(crate) fn toggle(&mut self, side: Side) {
        self.0 ^= 1 << side.0;
    }

    #[inline]
    pub(crate) fn remove(&mut self, side: Side) {
        self.0 &= !(1 << side.0);
    }
}

impl Iterator for Sides {
    type Item = Side;

    #[inline]
    fn next(&mut self) -> Option<Side> {
        let first = (self.0 != 0).then(|| Side(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl FromIterator<Side> for Sides {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |bits, side| bits | 1 << side.0))
    }
}

impl BitAnd for Sides {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Sides {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Sides {
    type Output = Self;

    /// The sides that are not in the set. The result never includes stairs.
    #[inline]
    fn not(self) -> Self {
        Self(!self.0) & Self::ALL
    }
}

// Any slice with one entry a cell can be indexed by `Cell`.

impl<T> Index<Cell> for [T] {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for [T] {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

/// A table with one entry a cell.
pub type PerCell<T> = Box<[T]>;
