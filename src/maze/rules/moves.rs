//! The moves that a mouse can try.

use std::cmp::Ordering;

use crate::maze::{Cell, Maze, Shape, Side};

/// What a mouse may try in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// A step out of its cell by this side.
    Step(Side),
    /// Staying put, which is a move only where a piece takes turns too, as a cat does.
    Wait,
}

impl Move {
    /// Every move that a square cell can have.
    pub const ON_SQUARES: [Self; 5] = [
        Self::Step(Side::NORTH),
        Self::Step(Side::EAST),
        Self::Step(Side::SOUTH),
        Self::Step(Side::WEST),
        Self::Wait,
    ];

    /// The move from one cell of a route to the next, whether or not a wall is in the way.
    pub fn between(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        let grid = maze.grid();
        if grid.shape() != Shape::Square || !maze.layout().is_flat() {
            return grid.side_of_move(from, to).map(Self::Step);
        }
        // A slide over ice may cover many cells, so compare positions and do not look for a
        // neighbour.
        let (from, to) = (grid.position(from), grid.position(to));
        Some(match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
            (Ordering::Equal, Ordering::Equal) => Self::Wait,
            (Ordering::Equal, Ordering::Less) => Self::Step(Side::NORTH),
            (Ordering::Greater, Ordering::Equal) => Self::Step(Side::EAST),
            (Ordering::Equal, Ordering::Greater) => Self::Step(Side::SOUTH),
            (Ordering::Less, Ordering::Equal) => Self::Step(Side::WEST),
            _ => return None,
        })
    }

    /// The move as saves and results hold it. A step is the number of the side that the mouse leaves
    /// its cell by, and a wait is a dot.
    pub fn digit(self) -> char {
        match self {
            Self::Step(side) => char::from(b'0' + side.number()),
            Self::Wait => '.',
        }
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        match digit {
            '.' => Some(Self::Wait),
            digit => Side::from_number(digit.to_digit(10)? as u8).map(Self::Step),
        }
    }

    /// Picks the symbol for this move on a square grid. `signs` are in the order of
    /// [`Self::ON_SQUARES`].
    pub fn sign<T: Copy>(self, signs: [T; 5]) -> T {
        match self {
            Self::Step(side) => signs[usize::from(side.number() % 4)],
            Self::Wait => signs[4],
        }
    }
}
