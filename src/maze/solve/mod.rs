//! Finding routes.

mod a_star;
mod breadth_first;
mod dead_end_filling;
mod depth_first;
mod gates;
mod tour;
mod turns;
mod wall_follower;

pub(crate) use breadth_first::{UNREACHABLE, distances};
pub(crate) use turns::{MOST_STATES, TurnSearch};

use super::{
    Cancelled, Cell, Layout, Maze, Observer, PerCell, Progress, Shape, Side, Step,
    names::named_enum,
    rules::{Move, State},
    ways::{Ways, with_ways},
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

/// What a [`Solver`] found.
///
/// Programs match on it with no catch-all arm, so it never gains a variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Every cell of a route, from the start past every crumb to a goal. In a puzzle, it is the
    /// mouse's cell after each turn: a wait repeats a cell, and a slide leaves some out.
    Route(Vec<Cell>),
    /// There is no route.
    NoRoute,
    /// The wall follower came back to where it began. There may still be a route.
    GaveUp,
}

impl Solution {
    /// The route, if one was found.
    pub fn route(self) -> Option<Vec<Cell>> {
        match self {
            Self::Route(route) => Some(route),
            Self::NoRoute | Self::GaveUp => None,
        }
    }
}

impl Maze {
    /// Every cell of a shortest route from the start past every crumb to a goal.
    pub fn shortest_route(&self) -> Option<Vec<Cell>> {
        Solver::BreadthFirst.solve(self).route()
    }

    /// The same, or `None` once `progress` is cancelled.
    pub(crate) fn shortest_route_watched(&self, progress: &Progress) -> Option<Vec<Cell>> {
        Solver::BreadthFirst.solve_at(self, State::start(self), &mut progress.counter()).route()
    }

    /// About how many cells, or states of a puzzle, finding a shortest route may touch.
    pub(crate) fn work_to_solve(&self) -> usize {
        self.piece_lists().work_to_solve(self.style(), self.grid().cell_count(), self.crumbs())
    }

    /// The fewest moves that win on a square grid, as [`Maze::moves_along`] spells them.
    pub fn best_moves(&self) -> Option<String> {
        self.moves_along(&self.shortest_route()?)
    }

    /// A letter for each step of a route: `U`, `D`, `L` and `R`, `.` for a wait, and `<` and `>` for
    /// stairs up and down. Only a square grid has them.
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

impl Solver {
    /// Searches the maze. Crumbs are visited in their best order, and so are keys. A puzzle has
    /// only one solver, which finds the fewest turns.
    pub fn solve(self, maze: &Maze) -> Solution {
        self.solve_at(maze, State::start(maze), &mut ())
    }

    /// Searches from any state of a run.
    pub(crate) fn solve_at(
        self,
        maze: &Maze,
        from: State,
        observer: &mut impl Observer,
    ) -> Solution {
        if maze.is_puzzle() {
            match TurnSearch::new(MOST_STATES).best_line(maze, from, observer) {
                Ok(Some(line)) => Solution::Route(line.into_iter().map(State::cell).collect()),
                Ok(None) => Solution::NoRoute,
                Err(_) => Solution::GaveUp,
            }
        } else if maze.gates().is_empty() {
            self.solve_from(maze, from.cell(), &Vec::from_iter(from.crumbs_left(maze)), observer)
        } else {
            self.through_gates(maze, from, observer).unwrap_or(Solution::GaveUp)
        }
    }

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
            state.enter(maze, stop);
        }
        Ok(Solution::Route(route))
    }

    /// Searches the walls alone, from any cell and with any crumbs left. A cancelled search gives up.
    pub(crate) fn solve_from(
        self,
        maze: &Maze,
        from: Cell,
        crumbs: &[Cell],
        observer: &mut impl Observer,
    ) -> Solution {
        let stops = match tour::best_order(maze, from, crumbs, observer) {
            Ok(Some(stops)) => stops,
            Ok(None) => return Solution::NoRoute,
            Err(Cancelled) => return Solution::GaveUp,
        };
        let mut route = vec![from];
        for goals in stops.chunks(1).chain([maze.goals()]) {
            let leg = Leg { layout: maze.layout(), from: route[route.len() - 1], goals };
            let begun = observer.see(Step::Begin(leg.from, route.len() as u32 - 1));
            match begun.and_then(|()| self.search(leg, observer)).unwrap_or(Solution::GaveUp) {
                Solution::Route(cells) if route.len() == 1 => route = cells,
                Solution::Route(cells) => route.extend(&cells[1..]),
                failure => return failure,
            }
        }
        Solution::Route(route)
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

/// One stretch of a route.
#[derive(Clone, Copy)]
struct Leg<'a> {
    layout: &'a Layout,
    from: Cell,
    /// Sorted. Any one ends the leg.
    goals: &'a [Cell],
}

impl Leg<'_> {
    #[inline]
    fn ends_at(&self, cell: Cell) -> bool {
        match self.goals {
            [only] => *only == cell,
            several => several.binary_search(&cell).is_ok(),
        }
    }
}

/// The way back from each cell that a search has reached, in a byte a cell.
struct WaysBack {
    origin: Cell,
    /// The side's number plus one, so that a large table starts as untouched zero pages.
    sides: PerCell<u8>,
}

impl WaysBack {
    fn new(leg: Leg) -> Self {
        let mut ways = Self { origin: leg.from, sides: leg.layout.grid().table(0) };
        ways.set(leg.from, Side(0));
        ways
    }

    #[inline]
    fn has(&self, cell: Cell) -> bool {
        self.sides[cell] != 0
    }

    #[inline]
    fn set(&mut self, cell: Cell, side: Side) {
        self.sides[cell] = side.0 + 1;
    }

    fn route_to(&self, ways: impl Ways, end: Cell) -> Solution {
        let back = |&cell: &Cell| {
            (cell != self.origin).then(|| ways.step(cell, Side(self.sides[cell] - 1)))
        };
        let mut route: Vec<_> = std::iter::successors(Some(end), back).collect();
        route.reverse();
        Solution::Route(route)
    }
}
