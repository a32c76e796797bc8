//! The small values that settings are made of: sizes, positions and numbers with a fixed range.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

/// Text that does not spell a value. The message says what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct BadValue(String);

fn number_pair(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// A width and height in cells, written `N` or `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// How many cells are in a row, or how many rings a circle has.
    pub width: u32,
    /// How many rows there are, or how many rings a circle has.
    pub height: u32,
}

impl Size {
    /// A size from its parts.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }
}

impl FromStr for Size {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        number_pair(text, &['x', 'X', '×'])
            .or_else(|| text.trim().parse().ok().map(|side| (side, side)))
            .map(|(width, height)| Self { width, height })
            .ok_or_else(|| BadValue("N or WxH in whole cells, such as 20 or 16x10".into()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// A column and row, counted from 0 at the top left and written `X,Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Position {
    /// A position from its parts.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Steps between two positions on an empty square grid.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl FromStr for Position {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        number_pair(text, &[','])
            .map(|(x, y)| Self { x, y })
            .ok_or_else(|| BadValue("X,Y counted from 0 at the top left, such as 3,7".into()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Bounded<const MIN: u32, const MAX: u32>(u32);

/// How hard a maze is for its size.
pub type Level = Bounded<1, 10>;
/// A share out of 100.
pub type Percent = Bounded<0, 100>;
/// How many crumbs a maze has. The mouse must collect them all before the goal counts.
pub type CrumbCount = Bounded<0, 8>;
/// How many floors a maze has.
pub type FloorCount = Bounded<1, 8>;
/// How many cats a puzzle has.
pub type CatCount = Bounded<0, 2>;
/// How many mouse holes a puzzle has.
pub type HoleCount = Bounded<0, 3>;
/// How many one-way flaps a generated puzzle has.
pub type FlapCount = Bounded<0, 4>;
/// How many switches a generated puzzle has.
pub type SwitchCount = Bounded<0, 2>;
/// How many crates a puzzle has.
pub type CrateCount = Bounded<0, 2>;
/// How many keys a maze has, each with its gate.
pub type KeyCount = Bounded<0, 4>;

impl<const MIN: u32, const MAX: u32> Bounded<MIN, MAX> {
    /// Every allowed value.
    pub const RANGE: RangeInclusive<u32> = MIN..=MAX;

    /// The nearest allowed value.
    pub fn clamped(value: u32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    /// The number itself.
    #[inline(always)]
    pub fn get(self) -> u32 {
        self.0
    }

    fn out_of_range() -> BadValue {
        BadValue(format!("a whole number from {MIN} to {MAX}"))
    }
}

impl<const MIN: u32, const MAX: u32> Default for Bounded<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<u32> for Bounded<MIN, MAX> {
    type Error = BadValue;

    fn try_from(value: u32) -> Result<Self, BadValue> {
        (MIN..=MAX).contains(&value).then_some(Self(value)).ok_or_else(Self::out_of_range)
    }
}

impl<const MIN: u32, const MAX: u32> From<Bounded<MIN, MAX>> for u32 {
    fn from(value: Bounded<MIN, MAX>) -> Self {
        value.0
    }
}

impl<const MIN: u32, const MAX: u32> FromStr for Bounded<MIN, MAX> {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        text.trim().parse::<u32>().map_err(|_| Self::out_of_range())?.try_into()
    }
}

impl<const MIN: u32, const MAX: u32> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The levels of a set of mazes, from the first to the last, written `A-B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levels {
    first: Level,
    last: Level,
}

impl Levels {
    /// The levels from `first` to `last`. Both are clamped to 1 to 10, and `last` is raised to
    /// `first` if it is lower.
    pub fn new(first: u32, last: u32) -> Self {
        Self { first: Level::clamped(first), last: Level::clamped(last.max(first)) }
    }

    pub fn first(self) -> u32 {
        self.first.get()
    }

    /// The level that is `share` of the way from the first to the last.
    pub fn at(self, share: f32) -> Level {
        let rise = share * (self.last() - self.first()) as f32;
        Level::clamped(self.first() + rise.round() as u32)
    }

    pub fn last(self) -> u32 {
        self.last.get()
    }
}

impl FromStr for Levels {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        number_pair(text, &['-', '–'])
            .filter(|&(first, last)| 1 <= first && first <= last && last <= 10)
            .map(|(first, last)| Self::new(first, last))
            .ok_or_else(|| {
                BadValue("two levels from 1 to 10, the easier first, such as 2-8".into())
            })
    }
}
