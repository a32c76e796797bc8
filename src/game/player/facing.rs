//! The side of its cell that a mouse faces, which is the way that it looks in first person.

use bevy::prelude::*;

use super::{Run, aim::REACH};
use crate::maze::{Cell, Maze, Point, Side};

/// A bonus that settles near ties between sides, in favour of one that is open or that the mouse
/// came in by.
const FAVOUR: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rotation {
    Left,
    Right,
}

/// The side that a mouse faces. It is `None` after a step forward, and the mouse then faces the
/// side that lies most nearly ahead.
#[derive(Component, Clone, Copy, Default)]
pub struct Facing(Option<Side>);

/// The unit vector from the centre of a cell to the middle of one of its sides.
fn outward(maze: &Maze, cell: Cell, side: Side) -> Point {
    let edge = maze.grid().edge(cell, side);
    edge.map_or(Point::default(), |edge| (edge.at(0.5) - maze.grid().centre(cell)).unit())
}

/// The side of the mouse's cell that it came in by, unless it came by stairs or has not moved.
fn way_in(maze: &Maze, run: &Run) -> Option<Side> {
    maze.grid().side_of_move(run.cell(), run.previous_cell()?).filter(|side| !side.is_stairs())
}

/// The side with the highest score.
fn best(sides: impl Iterator<Item = (Side, f32)>) -> Option<Side> {
    sides.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(side, _)| side)
}

impl Facing {
    /// The side that is faced. If none is set, it is the one most nearly opposite the way in.
    pub(super) fn side(self, maze: &Maze, run: &Run) -> Side {
        let (cell, open) = (run.cell(), maze.layout().level_sides(run.cell()));
        let behind = way_in(maze, run).map_or(Point::default(), |side| outward(maze, cell, side));
        let sides = maze.grid().edges(cell).map(|(side, _)| {
            (
                side,
                if open.contains(side) { FAVOUR } else { 0.0 }
                    - outward(maze, cell, side).dot(behind),
            )
        });
        self.0.or_else(|| best(sides)).unwrap_or(Side::NORTH)
    }

    /// The direction that the mouse faces, as a unit vector.
    pub fn heading(self, maze: &Maze, run: &Run) -> Point {
        outward(maze, run.cell(), self.side(maze, run))
    }

    /// The open side that lies most nearly behind.
    pub(super) fn way_back(self, maze: &Maze, run: &Run) -> Option<Side> {
        let (ahead, way_in) = (self.heading(maze, run), way_in(maze, run));
        let sides = maze
            .layout()
            .level_sides(run.cell())
            .map(|side| (side, -outward(maze, run.cell(), side).dot(ahead)));
        let behind = sides.filter(|&(_, cosine)| cosine >= REACH);
        best(
            behind.map(|(side, cosine)| {
                (side, cosine + if Some(side) == way_in { FAVOUR } else { 0.0 })
            }),
        )
    }

    /// Turns to face the next side of the cell, open or not.
    pub(super) fn turn(&mut self, turn: Rotation, maze: &Maze, run: &Run) {
        let sides: Vec<_> = maze.grid().edges(run.cell()).map(|(side, _)| side).collect();
        let place = sides.iter().position(|&side| side == self.side(maze, run)).unwrap_or(0);
        let by = if turn == Rotation::Right { 1 } else { sides.len() - 1 };
        self.0 = Some(sides[(place + by) % sides.len()]);
    }

    /// Updates the facing after a move. A step back leaves the mouse facing the cell that it came
    /// from. After stairs it still faces `before`, if that side is open.
    pub(super) fn follow(&mut self, before: Side, is_backward: bool, maze: &Maze, run: &Run) {
        self.0 = match way_in(maze, run) {
            None => {
                Some(before).filter(|&side| maze.layout().level_sides(run.cell()).contains(side))
            }
            way_in => way_in.filter(|_| is_backward),
        };
    }
}
