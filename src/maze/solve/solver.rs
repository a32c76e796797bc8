//! Choosing a solver, and running it leg by leg: to each crumb and key that must be collected,
//! through the gates, and on to a goal.

use super::{
    MOST_STATES, Solution, TurnSearch, a_star, breadth_first, dead_end_filling, depth_first, gates,
    leg::Leg, tour, turns::Unfinished, wall_follower,
};
use crate::maze::{
    Cancelled, Cell, Maze, Observer, Step,
    grid::with_ways,
    named_enum,
    rules::{self, State},
};

named_enum! {
    /// A way to search for a route.
    #[derive(Default)]
    pub enum Solver {
        /// Spreads evenly from the start. Finds a shortest route.
        #[default]
        BreadthFirst = "breadth-first",
        /// Spreads toward the goal first. Finds a shortest route.
        AStar = "a-star",
        /// Follows one branch to its end before it tries the next.
        DepthFirst = "depth-first",
        /// Keeps its left hand on the wall. May go round in a circle and give up.
        WallFollower = "wall-follower",
        /// Fills in dead ends until only routes are left. Finds a shortest route.
        DeadEndFilling = "dead-end-filling",
    }
}

impl Solver {
    /// Searches the maze. Crumbs are visited in their best order, and so are keys. A puzzle has
    /// only one solver, which finds the fewest turns.
    pub fn solve(self, maze: &Maze) -> Solution {
        self.solve_at(maze, State::start(maze), &mut ()).expect("unwatched work is not cancelled")
    }

    /// Searches from any state of a run.
    pub(crate) fn solve_at(
        self,
        maze: &Maze,
        from: State,
        observer: &mut impl Observer,
    ) -> Result<Solution, Cancelled> {
        if maze.needs_state_search() {
            match TurnSearch::new(MOST_STATES).best_line(maze, from, observer) {
                Ok(Some(line)) => {
                    Ok(Solution::Route(line.states.into_iter().map(State::cell).collect()))
                }
                Ok(None) => Ok(Solution::NoRoute),
                Err(Unfinished::TooManyStates) => Ok(Solution::TooManyStates),
                Err(Unfinished::Cancelled) => Err(Cancelled),
            }
        } else if maze.gates().is_empty() {
            self.solve_from(maze, from.cell(), &Vec::from_iter(from.crumbs_left(maze)), observer)
        } else {
            self.through_gates(maze, from, observer)
        }
    }

    /// Solves a maze with gates. It finds the best order of stops first, and this solver then
    /// searches from each stop to the next.
    fn through_gates(
        self,
        maze: &Maze,
        from: State,
        observer: &mut impl Observer,
    ) -> Result<Solution, Cancelled> {
        let layout = &gates::all_shut(maze);
        let Some(stops) = gates::best_stops(maze, layout, from, observer)? else {
            return Ok(Solution::NoRoute);
        };
        let (mut route, mut state) = (vec![from.cell()], from);
        for stop in stops {
            let side = maze.grid().side_of_move(state.cell(), stop);
            if side.is_some_and(|side| state.passage(maze, state.cell(), side) == Some(stop)) {
                route.push(stop);
            } else {
                observer.see(Step::Begin(state.cell(), route.len() as u32 - 1))?;
                match self.search(Leg { layout, from: state.cell(), goals: &[stop] }, observer)? {
                    Solution::Route(cells) => route.extend(&cells[1..]),
                    failure => return Ok(failure),
                }
            }
            state = rules::arrive(maze, state, stop);
        }
        Ok(Solution::Route(route))
    }

    /// Searches from any cell, past each of `crumbs` and on to a goal. Only walls count, and pieces
    /// such as gates are ignored.
    pub(crate) fn solve_from(
        self,
        maze: &Maze,
        from: Cell,
        crumbs: &[Cell],
        observer: &mut impl Observer,
    ) -> Result<Solution, Cancelled> {
        let Some(stops) = tour::best_order(maze, from, crumbs, observer)? else {
            return Ok(Solution::NoRoute);
        };
        let mut route = vec![from];
        for goals in stops.chunks(1).chain([maze.goals()]) {
            let leg = Leg { layout: maze.layout(), from: route[route.len() - 1], goals };
            observer.see(Step::Begin(leg.from, route.len() as u32 - 1))?;
            match self.search(leg, observer)? {
                Solution::Route(cells) if route.len() == 1 => route = cells,
                Solution::Route(cells) => route.extend(&cells[1..]),
                failure => return Ok(failure),
            }
        }
        Ok(Solution::Route(route))
    }

    fn search(self, leg: Leg, observer: &mut impl Observer) -> Result<Solution, Cancelled> {
        match self {
            Self::BreadthFirst => {
                with_ways!(leg.layout, |ways| breadth_first::search(ways, leg, observer))
            }
            Self::AStar => with_ways!(leg.layout, |ways| a_star::search(ways, leg, observer)),
            Self::DepthFirst => depth_first::search(leg, observer),
            Self::WallFollower => wall_follower::search(leg, observer),
            Self::DeadEndFilling => dead_end_filling::search(leg, observer),
        }
    }
}
