//! The answers that a solver can give.

use crate::maze::Cell;

/// What a [`Solver`](super::Solver) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// Every cell of a route, from the start past every crumb to a goal. In a puzzle, it is the
    /// mouse's cell after each turn: a wait repeats a cell, and a slide leaves some out.
    Route(Vec<Cell>),
    /// There is no route.
    NoRoute,
    /// The wall follower came back to where it began. There may still be a route.
    WentInCircle,
    /// The puzzle has more states than can be searched. There may still be a route.
    TooManyStates,
}

impl Solution {
    /// The route, if one was found.
    pub fn route(self) -> Option<Vec<Cell>> {
        match self {
            Self::Route(route) => Some(route),
            Self::NoRoute | Self::WentInCircle | Self::TooManyStates => None,
        }
    }
}
