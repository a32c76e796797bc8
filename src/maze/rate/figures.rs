//! Measuring a maze: its dead ends, its junctions, its shortest route and its level of difficulty.
//!
//! The level comes from explorers, which are simulated players who cannot see the whole maze. A
//! puzzle is rated by the effort of a simulated learner instead.

use super::{Effort, Explorer, Learner};
use crate::maze::{
    Cell, Grid, Level, Maze,
    solve::{Limits, MOST_STATES, StateGraph},
};

/// Explorers walk about this many cells in all, at most, to give a median.
const WALKING_BUDGET: usize = 2_000_000;
const MOST_WALKS: usize = 41;
/// A puzzle is rated on at most this many states, unless its shortest win takes more to find.
const RATED_STATES: usize = 100_000;

/// The wasted steps for each thousand open cells at which the estimate reaches levels 2 to 10. They
/// lie midway between the levels of generated 20×20 corridors.
const LEVEL_THRESHOLDS: [u64; 9] = [28, 65, 125, 200, 272, 345, 430, 520, 660];
/// Small mazes hide less from a glance. Their waste is scaled up, to double at this many cells.
const SMALL: u64 = 100;
/// A tiny maze is never hard, however an explorer blunders. Each level needs this many more cells.
const CELLS_A_LEVEL: usize = 11;

/// Facts about a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// How many cells have one way out.
    pub dead_ends: usize,
    /// How many cells have three or more ways out.
    pub junctions: usize,
    /// The steps of a shortest route, if there is a route.
    pub shortest: Option<usize>,
    /// The median steps of simulated explorers, if there is a route and this is no puzzle.
    pub explorer_steps: Option<u64>,
    /// For a puzzle that can be won, the moves that a simulated learner makes before it wins: the
    /// geometric mean of several runs.
    pub effort: Option<u64>,
    /// For a puzzle that can be won, the turns of a shortest win at which another move loses, but is
    /// not caught at once.
    pub traps: Option<usize>,
    /// The level that is shown for the maze, if there is a route. It is estimated from the
    /// explorers' steps, or from a puzzle's effort.
    pub difficulty: Option<Level>,
}

impl Maze {
    /// Solves, explores and counts the maze.
    pub fn figures(&self) -> Figures {
        self.figures_along(self.shortest_route().as_deref())
    }

    /// The figures, given the shortest route.
    pub(crate) fn figures_along(&self, route: Option<&[Cell]>) -> Figures {
        let layout = self.layout();
        // How many open cells have each number of ways out.
        let mut with_ways = [0; 9];
        for cell in layout.open_cells() {
            with_ways[layout.open_sides(cell).len() as usize] += 1;
        }
        let shortest = route.map(|route| route.len() - 1);
        let explorer_steps =
            route.filter(|_| !self.needs_state_search()).map(|route| self.explorer_steps(route));
        let difficulty = shortest.zip(explorer_steps).map(|(shortest, explored)| {
            // The route has a leg to each crumb and key, and one to the goal. The waste is judged
            // for one leg.
            let legs = (self.crumbs().len() + self.gates().len()) as u64 + 1;
            let open_cells: usize = with_ways.iter().sum();
            let open_sides = with_ways.iter().enumerate().map(|(ways, cells)| ways * cells).sum();
            estimate((explored - shortest as u64) / legs, open_cells as u64)
                .min(Level::clamped((1 + open_cells / CELLS_A_LEVEL) as u32))
                .min(hardest_with(self.grid(), open_sides))
        });
        let puzzle =
            route.filter(|_| self.needs_state_search()).and_then(|_| self.effort_and_traps());
        Figures {
            dead_ends: with_ways[1],
            junctions: with_ways[3..].iter().sum(),
            shortest,
            explorer_steps,
            effort: puzzle.map(|(effort, _)| effort.moves()),
            traps: puzzle.map(|(_, traps)| traps),
            difficulty: difficulty.or(puzzle.map(|(effort, _)| effort.level())),
        }
    }

    fn effort_and_traps(&self) -> Option<(Effort, usize)> {
        let mut graph = StateGraph::default();
        let limits = Limits {
            most_turns: u32::MAX,
            most_states: 2 * MOST_STATES,
            enough_states: RATED_STATES,
        };
        graph.explore(self, limits).then(|| {
            let traps = graph.best_line().0.iter().filter(|node| graph.is_trap(node)).count();
            (Learner::new(self, &graph).effort(), traps)
        })
    }

    /// The median steps of explorers who collect crumbs and keys in the order of the shortest
    /// `route`.
    pub(crate) fn explorer_steps(&self, route: &[Cell]) -> u64 {
        let keys = self.gates().iter().map(|gate| gate.key).filter(|key| route.contains(key));
        let mut stops: Vec<_> = self.crumbs().iter().copied().chain(keys).collect();
        stops.sort_by_cached_key(|crumb| route.iter().position(|cell| cell == crumb));
        stops.insert(0, self.start());
        stops.extend(route.last());

        // An odd number of walks has a true median, and is never 0.
        let walks =
            (WALKING_BUDGET / (self.grid().cell_count() * (stops.len() - 1))).min(MOST_WALKS) | 1;
        let mut explorer = Explorer::new(self.layout(), &stops);
        let mut totals: Vec<u64> = (0..walks)
            .map(|_| stops.windows(2).map(|leg| explorer.walk(leg[0], leg[1])).sum())
            .collect();
        // Explorers take no notice of gates, and may cut a corner through one.
        (*totals.select_nth_unstable(walks / 2).1).max(route.len() as u64 - 1)
    }
}

/// The level of a maze in which an explorer takes this many steps more than the shortest route.
fn estimate(wasted_steps: u64, open_cells: u64) -> Level {
    let waste = wasted_steps * 1000 / open_cells * (open_cells + SMALL) / open_cells;
    Level::clamped(1 + LEVEL_THRESHOLDS.partition_point(|&threshold| threshold <= waste) as u32)
}

/// The highest level that a maze with this many open sides may be given.
///
/// An explorer strays on open ground, which a player crosses at a glance. So a maze with half the
/// walls that its grid has room for is at most half as hard as one can be.
fn hardest_with(grid: Grid, open_sides: usize) -> Level {
    let fewest_open = 2 * (grid.cell_count() - 1);
    if open_sides <= fewest_open {
        return Level::clamped(10);
    }
    let sides: usize = grid.cells().map(|cell| grid.neighbours(cell).count()).sum();
    let closed = sides.saturating_sub(open_sides);
    let tenths = (10 * closed).checked_div(sides.saturating_sub(fewest_open));
    Level::clamped(tenths.map_or(10, |tenths| 1 + tenths as u32))
}
