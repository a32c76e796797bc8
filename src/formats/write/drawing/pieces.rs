//! Ice, gates and holes, in cells.

use super::{
    Line,
    figures::{self, polygon},
};
use crate::{
    formats::colours::{self, Rgb},
    maze::{Cell, Edge, Maze, Point},
};

/// Filled shapes of one colour.
pub(super) type Patch = (Rgb, Vec<Line>);

/// What lies under everything else.
pub(super) fn ice(maze: &Maze) -> [Patch; 2] {
    let streak = |x: f32, y: f32| {
        polygon(&[(x, y), (x + 0.03, y + 0.03), (x - 0.13, y + 0.19), (x - 0.16, y + 0.16)])
    };
    let tile = [figures::rectangle(Point::new(-0.5, -0.5), Point::new(0.5, 0.5))];
    let streaks = [streak(-0.2, -0.38), streak(0.34, 0.18)];
    let on_ice = |figure: &[Line]| -> Vec<Line> {
        maze.ice().flat_map(|cell| figures::placed(figure, maze.grid().centre(cell), 1.0)).collect()
    };
    [(colours::ICE, on_ice(&tile)), (colours::ICE_STREAK, on_ice(&streaks))]
}

/// The walls round holes, and the gates. `room` gives the clear width of a cell.
pub(super) fn barriers(maze: &Maze, room: impl Fn(Cell) -> f32) -> Vec<Patch> {
    let holes = maze.holes().flat_map(|pair| maze.edges_of(pair)).flat_map(posts).collect();
    let gates = maze.gates().iter().zip(colours::KEYS).map(|(gate, colour)| {
        let reach = 0.05 * room(gate.between[0]);
        (colour, maze.edges_of(gate.between).map(|edge| bar(edge, 0.0, 1.0, reach)).collect())
    });
    [(colours::LINE, holes)].into_iter().chain(gates).collect()
}

/// A stretch of an edge, `reach` to either side.
fn bar(edge: Edge, from: f32, to: f32, reach: f32) -> Line {
    let (from, to) = (edge.at(from), edge.at(to));
    let ahead = (to - from).unit() * reach;
    let aside = Point::new(ahead.y, -ahead.x);
    vec![from + aside, to + aside, to - aside, from - aside, from + aside]
}

/// A wall with a narrow gap between two posts.
fn posts(edge: Edge) -> [Line; 4] {
    [
        bar(edge, 0.0, 0.3, 0.035),
        bar(edge, 0.28, 0.36, 0.11),
        bar(edge, 0.64, 0.72, 0.11),
        bar(edge, 0.7, 1.0, 0.035),
    ]
}
