//! Generating, solving and measuring mazes.

mod character;
mod codes;
mod corridors;
mod difficulty;
mod ends;
mod explorers;
mod golden;
mod keys;
mod letters;
mod puzzles;
mod solvers;
mod tiles;
mod woven;

use pathfinding::prelude::bfs_reach;
use scurry::maze::{Algorithm, Cell, Level, Maze, Position, Settings, Shape, Size, Style};

/// Settings that read as one expression.
#[derive(Clone, Debug, Default)]
struct Ask(Settings);

impl Ask {
    /// A plain sample of an algorithm.
    fn carved(algorithm: Algorithm, shape: Shape, width: u32, height: u32) -> Self {
        let height = if shape == Shape::Circle { width } else { height };
        Self::sized(Style::Corridors, width, height)
            .with(|settings| (settings.algorithm, settings.shape) = (Some(algorithm), shape))
    }

    fn sized(style: Style, width: u32, height: u32) -> Self {
        Self::default().with(|settings| {
            (settings.style, settings.size) = (style, Some(Size::new(width, height)));
        })
    }

    fn classic(style: Style) -> Self {
        Self::default().with(|settings| (settings.style, settings.classic) = (style, true))
    }

    fn with(&self, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = self.0.clone();
        change(&mut settings);
        Self(settings)
    }

    fn seed(&self, seed: impl ToString) -> Self {
        self.with(|settings| settings.seed = seed.to_string())
    }

    fn level(&self, level: u32) -> Self {
        self.with(|settings| settings.difficulty = Some(Level::clamped(level)))
    }

    fn ends(&self, from: Option<Position>, to: Option<Position>) -> Self {
        self.with(|settings| (settings.from, settings.to) = (from, to))
    }

    #[track_caller]
    fn maze(&self) -> Maze {
        self.0.generate().unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    fn refusal(&self) -> String {
        self.0.generate().expect_err("these settings should be refused").to_string()
    }
}

/// Every algorithm with every shape that it can carve.
fn carvings() -> impl Iterator<Item = (Algorithm, Shape)> {
    let pairs = Algorithm::ALL
        .iter()
        .flat_map(|&algorithm| Shape::ALL.iter().map(move |&shape| (algorithm, shape)));
    pairs.filter(|&(algorithm, shape)| shape == Shape::Square || !algorithm.needs_full_square())
}

fn positions(width: u32, height: u32) -> impl Iterator<Item = Position> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
}

fn open_cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.grid().cells().filter(|&cell| !maze.is_solid(cell))
}

fn reachable(maze: &Maze) -> impl Iterator<Item = Cell> {
    bfs_reach(maze.start(), |&cell| maze.neighbours(cell))
}

/// Where the start and the goal are.
fn ends_of(maze: &Maze) -> (Position, Position) {
    (maze.grid().position(maze.start()), maze.grid().position(maze.goals()[0]))
}

fn can_be_won(maze: &Maze) -> bool {
    reachable(maze).skip(1).any(|cell| cell == maze.goals()[0])
}
