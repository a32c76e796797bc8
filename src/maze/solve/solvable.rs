//! Making a maze from its parts, or moving its ends, so that a solver is certain to answer in good
//! time. A puzzle is solved once, to see that it has no more states than a search can hold.

use super::{MOST_STATES, Solution, Solver};
use crate::maze::{Maze, Parts, PieceError, PlaceError, Position, Setting, locate};

impl Maze {
    /// The maze with these parts, if they fit together and it can be searched.
    pub(crate) fn from_parts(parts: Parts) -> Result<Self, PlaceError> {
        let maze = Self::assemble(parts)?;
        if maze.needs_state_search() && Solver::BreadthFirst.solve(&maze) == Solution::TooManyStates
        {
            return Err(PieceError::TooManyStates { most: MOST_STATES }.into());
        }
        Ok(maze)
    }

    /// The same maze with another start or goal. It drops any crumb there, and gaps in its outer
    /// wall move with the ends. `from` is on the lowest floor, and `to` on the highest.
    pub fn with_ends(
        self,
        from: Option<Position>,
        to: Option<Position>,
    ) -> Result<Self, PlaceError> {
        let grid = self.grid();
        let mut parts = self.parts().clone();
        if let Some(from) = from {
            parts.start = locate(grid, Setting::From, from)?;
        }
        if let Some(to) = to {
            parts.goals = vec![grid.lift(locate(grid, Setting::To, to)?, grid.floors() - 1)];
        }
        if (parts.start, &parts.goals[..]) == (self.start(), self.goals()) {
            return Ok(self);
        }
        parts.crumbs.retain(|crumb| *crumb != parts.start && !parts.goals.contains(crumb));
        Ok(Self::from_parts(parts)?.with_doors_moved_to_ends().with_fog(self.has_fog()))
    }
}
