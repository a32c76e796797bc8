//! A maze's shortest route, as cells, as moves and as letters.

use super::{MOST_STATES, Solver, TurnSearch};
use crate::maze::{
    Cell, Maze, Progress, Shape, Side,
    rules::{Move, State},
};

impl Maze {
    /// Every cell of a shortest route from the start past every crumb to a goal.
    pub fn shortest_route(&self) -> Option<Vec<Cell>> {
        Solver::BreadthFirst.solve(self).route()
    }

    /// A shortest route, as from [`Maze::shortest_route`], or `None` once `progress` is cancelled.
    pub(crate) fn shortest_route_watched(&self, progress: &Progress) -> Option<Vec<Cell>> {
        Solver::BreadthFirst
            .solve_at(self, State::start(self), &mut progress.counter())
            .ok()?
            .route()
    }

    /// The fewest moves that win from a state of a run. `None` if none do, if a puzzle has too many
    /// states to tell, or once `progress` is cancelled.
    pub(crate) fn winning_moves(&self, from: State, progress: &Progress) -> Option<Vec<Move>> {
        let observer = &mut progress.counter();
        if self.needs_state_search() {
            let line = TurnSearch::new(MOST_STATES).best_line(self, from, observer).ok()??;
            return Some(line.moves);
        }
        let route = Solver::BreadthFirst.solve_at(self, from, observer).ok()?.route()?;
        route
            .windows(2)
            .map(|step| self.grid().side_of_move(step[0], step[1]).map(Move::Step))
            .collect()
    }

    /// The fewest moves that win on a square grid, as [`Maze::moves_along`] spells them.
    pub fn best_moves(&self) -> Option<String> {
        self.moves_along(&self.shortest_route()?)
    }

    /// A letter for each step of a route: `U`, `D`, `L` and `R`, `.` for a wait, and `<` and `>`
    /// for stairs up and down. It is `None` unless the grid is square.
    pub fn moves_along(&self, route: &[Cell]) -> Option<String> {
        let letter = |step: &[Cell]| {
            Some(match Move::between(self, step[0], step[1])? {
                Move::Step(Side::UP) => '<',
                Move::Step(Side::DOWN) => '>',
                level => level.sign(['U', 'R', 'D', 'L', '.']),
            })
        };
        (self.grid().shape() == Shape::Square).then(|| route.windows(2).map(letter).collect())?
    }
}
