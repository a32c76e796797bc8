//! How strongly a maze's route shows each idea. 0 means that it does not.

use std::collections::{HashMap, VecDeque};

use scurry::{
    harness::{Happening, best_line_happenings},
    maze::{Axis, Cell, Maze},
};

use super::piece_ideas::distinct;

pub type Idea = fn(&Solved) -> usize;

pub struct Solved<'a> {
    pub maze: &'a Maze,
    pub route: Vec<Cell>,
    /// What happens in each turn of the route.
    pub turns: Vec<Vec<Happening>>,
}

impl<'a> Solved<'a> {
    pub fn of(maze: &'a Maze) -> Option<Self> {
        Some(Self { maze, route: maze.shortest_route()?, turns: best_line_happenings(maze) })
    }

    pub fn par(&self) -> usize {
        self.route.len() - 1
    }

    pub fn side(&self) -> usize {
        self.maze.grid().width() as usize
    }

    pub fn cheese(&self) -> Cell {
        self.route[self.par()]
    }

    /// Across plus down.
    pub fn gap(&self, from: Cell, to: Cell) -> usize {
        let [from, to] = [from, to].map(|cell| self.maze.grid().position(cell));
        (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as usize
    }

    /// The steps to each cell, by walls alone.
    fn walks_from(&self, origin: Cell) -> HashMap<Cell, usize> {
        let (mut steps, mut queue) = (HashMap::from([(origin, 0)]), VecDeque::from([origin]));
        while let Some(cell) = queue.pop_front() {
            let onward: Vec<_> =
                self.maze.neighbours(cell).filter(|next| !steps.contains_key(next)).collect();
            let count = steps[&cell] + 1;
            steps.extend(onward.iter().map(|&next| (next, count)));
            queue.extend(onward);
        }
        steps
    }

    pub fn steps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.route.windows(2).map(|step| (step[0], step[1]))
    }

    fn is_away(&self, (from, to): (Cell, Cell)) -> bool {
        self.gap(to, self.cheese()) > self.gap(from, self.cheese())
    }

    fn is_fork(&self, cell: Cell) -> bool {
        self.maze.neighbours(cell).count() > 2
    }

    /// Few forks, and a few bends.
    pub fn gentle(&self) -> usize {
        let bends = self
            .route
            .windows(3)
            .filter(|cells| cells[0].index() + cells[2].index() != 2 * cells[1].index());
        bends.count().min(2) * 10 / (1 + self.forks())
    }

    pub fn forks(&self) -> usize {
        self.route.iter().filter(|&&cell| self.is_fork(cell)).count()
    }

    /// How much longer than the route a simulated explorer takes, in percent.
    pub fn decoys(&self) -> usize {
        (100 * self.maze.figures().explorer_steps.unwrap_or(0) as usize / self.par())
            .saturating_sub(100)
    }

    /// Forks at which the branch that looks nearer to the cheese is wrong.
    pub fn false_leads(&self) -> usize {
        let misleads = |cells: &&[Cell]| {
            let is_nearer =
                |next| self.gap(next, self.cheese()) < self.gap(cells[2], self.cheese());
            self.maze.neighbours(cells[1]).any(|next| next != cells[0] && is_nearer(next))
        };
        self.route.windows(3).filter(misleads).count()
    }

    /// The steps still to go when the mouse first stands beside the cheese.
    pub fn so_near(&self) -> usize {
        let first = self.route.iter().position(|&cell| self.gap(cell, self.cheese()) <= 1);
        first.map_or(0, |step| (self.par() - step).saturating_sub(1))
    }

    /// The steps at the start that lead away from the cheese.
    pub fn starts_away(&self) -> usize {
        self.steps().take_while(|&step| self.is_away(step)).count()
    }

    /// The share of the steps that do, in percent.
    pub fn detour(&self) -> usize {
        100 * self.steps().filter(|&step| self.is_away(step)).count() / self.par()
    }

    /// How often the route turns from nearing the cheese to leaving it.
    pub fn feints(&self) -> usize {
        self.steps()
            .zip(self.steps().skip(1))
            .filter(|&(a, b)| !self.is_away(a) && self.is_away(b))
            .count()
    }

    /// Forks with another way on that is only a little longer.
    pub fn close_choices(&self) -> usize {
        let left = self.walks_from(self.cheese());
        let has_rival = |&(from, to): &(Cell, Cell)| {
            let goes_on = |next: Cell| {
                self.maze
                    .neighbours(next)
                    .any(|beyond| beyond != from && left[&beyond] < left[&next])
            };
            self.maze
                .neighbours(from)
                .any(|next| !self.route.contains(&next) && left[&next] > left[&to] && goes_on(next))
        };
        self.steps().filter(has_rival).count()
    }

    /// The steps lost by always going for the nearest crumb.
    pub fn order(&self) -> usize {
        let (mut at, mut left, mut steps) = (self.maze.start(), self.maze.crumbs().to_vec(), 0);
        loop {
            let walks = self.walks_from(at);
            left.sort_by_key(|crumb| usize::MAX - walks[crumb]);
            at = left.pop().unwrap_or(self.cheese());
            steps += walks[&at];
            if at == self.cheese() {
                return steps.saturating_sub(self.par());
            }
        }
    }

    pub fn waits(&self) -> usize {
        self.steps().filter(|(from, to)| from == to).count()
    }

    /// How often the route comes back to the start.
    pub fn returns(&self) -> usize {
        self.steps().filter(|&(from, to)| from != to && to == self.maze.start()).count()
    }

    /// Par against the walk with no pieces, in percent.
    pub fn trickery(&self) -> usize {
        (100 * self.par() / self.walks_from(self.maze.start())[&self.cheese()]).saturating_sub(100)
    }

    /// The share of the open cells that the route stands on, in percent.
    pub fn tour(&self) -> usize {
        let mut cells = self.route.clone();
        cells.sort_unstable();
        cells.dedup();
        100 * cells.len() / self.walks_from(self.maze.start()).len()
    }

    /// The most times that the route comes into any one cell.
    pub fn crossings(&self) -> usize {
        let arrivals = |cell| self.steps().filter(|&(from, to)| from != to && to == cell).count();
        self.route.iter().map(|&cell| arrivals(cell)).max().unwrap_or(0)
    }

    /// How often the mouse stands on the cheese before it has every crumb.
    pub fn early_cheese(&self) -> usize {
        self.route[..self.par()].iter().filter(|&&cell| cell == self.cheese()).count()
    }

    /// How many of a square board's outer rows and columns a cell lies in.
    fn borders(&self, cell: Cell) -> usize {
        let at = self.maze.grid().position(cell);
        [at.x, at.y]
            .into_iter()
            .filter(|&along| along == 0 || along as usize + 1 == self.side())
            .count()
    }

    pub fn corners(&self) -> usize {
        distinct(self.route.iter().filter(|&&cell| self.borders(cell) == 2))
    }

    /// The share of the route that runs along the outer wall, in percent.
    pub fn hugs_the_wall(&self) -> usize {
        100 * self.route.iter().filter(|&&cell| self.borders(cell) > 0).count() / self.route.len()
    }

    /// How far the route winds round the middle of a square board, in hundredths of a turn.
    pub fn laps(&self) -> usize {
        let middle = (self.side() - 1) as f64 / 2.0 + 0.01;
        let bearing = |cell| {
            let at = self.maze.grid().position(cell);
            (f64::from(at.y) - middle).atan2(f64::from(at.x) - middle) / std::f64::consts::TAU
        };
        let swings = self.steps().map(|(from, to)| bearing(to) - bearing(from));
        (100.0 * swings.map(|swing| swing - swing.round()).sum::<f64>().abs()) as usize
    }

    /// The share of the turns at which another move loses later, in percent.
    pub fn traps(&self) -> usize {
        100 * self.maze.figures().traps.unwrap_or(0) / self.par()
    }

    pub fn hole_trips(&self) -> usize {
        let is_hole = |&(from, to): &(Cell, Cell)| {
            self.maze.holes().any(|hole| hole == [from, to] || hole == [to, from])
        };
        self.steps().filter(is_hole).count()
    }

    /// Cells slid over, or bridges gone under.
    pub fn long_steps(&self) -> usize {
        self.steps().map(|(from, to)| self.gap(from, to).saturating_sub(1)).sum()
    }

    /// Bridges that the route goes both over and under.
    pub fn knots(&self) -> usize {
        let bridge = |(from, to): (Cell, Cell)| {
            let middle = self.maze.grid().cell(from.index().midpoint(to.index()))?;
            (self.gap(from, to) == 2).then_some(middle)
        };
        self.steps().filter_map(bridge).filter(|bridge| self.route.contains(bridge)).count()
    }

    pub fn descents(&self) -> usize {
        let floor = |cell| self.maze.grid().floor(cell);
        self.steps().filter(|&(from, to)| floor(to) < floor(from)).count()
    }

    /// Whether the second cat takes this many steps, and tries this way first.
    pub fn has_cat(&self, steps: u32, first: Axis) -> usize {
        self.maze
            .cats()
            .get(1)
            .is_some_and(|cat| (cat.steps.get(), cat.first) == (steps, first))
            .into()
    }
}
