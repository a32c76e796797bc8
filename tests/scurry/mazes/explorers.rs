//! Simulated players that share no code with the one that chooses mazes, to check its choices.
//!
//! `benches/difficulty.rs` uses them too.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use scurry::maze::{Cell, Grid, Maze, Shape};

/// How an explorer ranks the branches at a junction.
#[derive(Clone, Copy)]
enum Lean {
    /// By the straight line from the branch's first cell to the goal.
    Crow,
    /// By the distance across plus the distance down.
    Blocks,
    /// By the straight line from where the branch is after this many cells, or at its first fork.
    Ahead(usize),
}

#[derive(Clone, Copy)]
pub struct Explorer {
    pub name: &'static str,
    lean: Lean,
    /// The share of junctions at which it picks at random.
    guesses: f64,
    /// It never enters a dead end of at most this depth.
    glance: usize,
    is_backwards: bool,
}

const STEADY: Explorer =
    Explorer { name: "steady", lean: Lean::Crow, guesses: 0.15, glance: 3, is_backwards: false };

pub const EXPLORERS: [Explorer; 5] = [
    STEADY,
    Explorer { name: "hasty", lean: Lean::Blocks, guesses: 0.4, glance: 1, ..STEADY },
    Explorer { name: "greedy", lean: Lean::Blocks, guesses: 0.05, glance: 2, ..STEADY },
    Explorer { name: "careful", lean: Lean::Ahead(4), guesses: 0.1, glance: 5, ..STEADY },
    Explorer { name: "backwards", guesses: 0.2, is_backwards: true, ..STEADY },
];

impl Explorer {
    /// The median steps over `walks` walks of each maze.
    pub fn median_steps(self, mazes: &[Maze], walks: usize) -> usize {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut steps = Vec::new();
        for maze in mazes {
            let places = places(maze.grid());
            steps.extend((0..walks).map(|_| self.walk(maze, &places, &mut random)));
        }
        median(steps)
    }

    fn walk(self, maze: &Maze, places: &[(f64, f64)], random: &mut impl RngExt) -> usize {
        let ends = (maze.start(), maze.goals()[0]);
        let (start, goal) = if self.is_backwards { (ends.1, ends.0) } else { ends };
        let cost = |from: Cell, branch: Cell| {
            let judged = match self.lean {
                Lean::Ahead(cells) => look_along(maze, (from, branch), cells, goal),
                Lean::Crow | Lean::Blocks => branch,
            };
            let (here, there) = (places[judged.index()], places[goal.index()]);
            let (across, down) = ((here.0 - there.0).abs(), (here.1 - there.1).abs());
            if matches!(self.lean, Lean::Blocks) { across + down } else { across.hypot(down) }
        };
        let mut is_seen = vec![false; places.len()];
        let (mut trail, mut steps) = (vec![start], 0);
        while let Some(&cell) = trail.last().filter(|&&cell| cell != goal) {
            is_seen[cell.index()] = true;
            let is_guess = random.random_bool(self.guesses);
            let choice = maze
                .neighbours(cell)
                .filter(|&next| !is_seen[next.index()])
                .filter(|&next| leads_on(maze, (cell, next), self.glance, goal))
                .map(|next| (if is_guess { 0.0 } else { cost(cell, next) }, next))
                // The noise settles guesses and ties.
                .map(|(cost, next)| (cost + random.random::<f64>() * 1e-6, next))
                .min_by(|a, b| a.0.total_cmp(&b.0));
            match choice {
                Some((_, next)) => trail.push(next),
                None => drop(trail.pop()),
            }
            steps += 1;
        }
        steps
    }
}

pub fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}

fn onward(maze: &Maze, (from, cell): (Cell, Cell)) -> impl Iterator<Item = (Cell, Cell)> {
    maze.neighbours(cell).filter(move |&next| next != from).map(move |next| (cell, next))
}

/// Whether a step reaches the goal, or something deeper than `depth`.
fn leads_on(maze: &Maze, step: (Cell, Cell), depth: usize, goal: Cell) -> bool {
    depth == 0
        || step.1 == goal
        || onward(maze, step).any(|step| leads_on(maze, step, depth - 1, goal))
}

fn look_along(maze: &Maze, mut step: (Cell, Cell), cells: usize, goal: Cell) -> Cell {
    for _ in 1..cells {
        let mut ways = onward(maze, step);
        match (ways.next(), ways.next()) {
            (Some(only), None) if step.1 != goal => step = only,
            _ => break,
        }
    }
    step.1
}

/// Roughly where each cell is drawn.
fn places(grid: Grid) -> Vec<(f64, f64)> {
    let mut row_lengths = vec![0.0; grid.height() as usize];
    grid.cells().for_each(|cell| row_lengths[grid.position(cell).y as usize] += 1.0);
    let place = |cell| {
        let at = grid.position(cell);
        let (x, y) = (f64::from(at.x), f64::from(at.y));
        match grid.shape() {
            Shape::Hex => (x + y % 2.0 / 2.0, y * 0.866),
            Shape::Triangle => (x * 0.577, y + if (x + y) % 2.0 == 0.0 { 0.33 } else { 0.0 }),
            Shape::Circle => {
                let angle = (x + 0.5) / row_lengths[at.y as usize] * std::f64::consts::TAU;
                (y * angle.sin(), y * angle.cos())
            }
            _ => (x, y),
        }
    };
    grid.cells().map(place).collect()
}
