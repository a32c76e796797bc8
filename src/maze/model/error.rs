//! Why a start, a goal, a crumb or a piece cannot stand where it was asked for.

use crate::maze::{Cell, Grid, PieceError, Position, Setting, Shape};

/// A start, goal or crumb that cannot be where it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// Positions name cells on square grids only.
    #[error("`from` and `to` need a square grid")]
    NotSquare,
    /// The position is off the grid.
    #[error("`{setting}` {at} is outside the maze: use 0,0 to {last}")]
    #[allow(missing_docs, reason = "the message documents the fields")]
    Outside { setting: Setting, at: Position, last: Position },
    /// The position cannot be stood on.
    #[error("`{setting}` {at} is inside a wall: use an open cell")]
    #[allow(missing_docs, reason = "the message documents the fields")]
    Solid { setting: Setting, at: Position },
    /// The start is also a goal.
    #[error("the start and the goal are both at {0}: `from` and `to` must differ")]
    StartIsGoal(Position),
    /// There is no goal.
    #[error("the maze has no goal")]
    NoGoal,
    /// There are more than eight crumbs, or one is on a solid cell, the start, a goal or another
    /// crumb.
    #[error("a maze has at most 8 crumbs, each on a cell of its own that is no start or goal")]
    Crumbs,
    /// The pieces do not fit the maze.
    #[error(transparent)]
    Pieces(#[from] PieceError),
}

/// The cell at a position given for the start or the goal. An error blames `setting`.
pub(crate) fn locate(grid: Grid, setting: Setting, at: Position) -> Result<Cell, PlaceError> {
    if grid.shape() != Shape::Square {
        return Err(PlaceError::NotSquare);
    }
    let last = Position::new(grid.width() - 1, grid.height() - 1);
    grid.cell_in(at).ok_or(PlaceError::Outside { setting, at, last })
}
