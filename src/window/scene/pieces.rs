//! The shapes of ice, holes and gates.

use super::{appearance::Appearance, shapes::Shapes, walls};
use crate::{
    game::level::Block,
    maze::{Cell, Maze, Point},
    window::palette::GATE_COLOURS,
};

const GATE_WIDTH: f32 = 0.12;
/// How much of its edge each end of a wall with a hole takes.
const HOLE_WALL: f32 = 0.27;

pub(super) fn add_ice(shapes: &mut Shapes, block: &Block, appearance: &Appearance) {
    shapes.colour(appearance.palette.glint);
    for &cell in block.cells.iter().filter(|&&cell| appearance.maze.pieces().is_ice(cell)) {
        for (x, y, reach) in [(-0.2, -0.2, 0.1), (-0.08, -0.14, 0.045), (0.22, 0.22, 0.06)] {
            let (middle, half) =
                (appearance.maze.grid().centre(cell) + Point::new(x, y), Point::new(reach, -reach));
            shapes.line(middle - half, middle + half, 0.045);
        }
    }
}

/// A wall with a narrow gap between two posts.
pub(super) fn add_holes(shapes: &mut Shapes, block: &Block, maze: &Maze) {
    for &cell in &block.cells {
        let holes = maze
            .layout()
            .passages(cell)
            .filter(|&(side, next)| next > cell && maze.pieces().is_hole(cell, side));
        for edge in holes.filter_map(|(side, _)| maze.grid().edge(cell, side)) {
            let ahead = (edge.at(1.0) - edge.at(0.0)).unit() * 0.14;
            let aside = Point::new(-ahead.y, ahead.x);
            for (end, post) in
                [(edge.at(0.0), edge.at(HOLE_WALL)), (edge.at(1.0), edge.at(1.0 - HOLE_WALL))]
            {
                shapes.line(end, post - (post - end).unit() * 0.05, walls::WIDTH);
                shapes.line(post - aside, post + aside, 0.09);
            }
        }
    }
}

/// Each draws back into its walls as its key is picked up.
pub(super) fn add_gates(
    shapes: &mut Shapes,
    share_left: impl Fn(Cell) -> f32,
    appearance: &Appearance,
) {
    for (gate, colour) in appearance.maze.gates().iter().zip(GATE_COLOURS) {
        let is_visible = gate.between.iter().any(|&cell| appearance.is_visible(cell));
        let reach = 0.14 + 0.36 * share_left(gate.key);
        for edge in appearance.maze.edges_of(gate.between).filter(|_| is_visible) {
            shapes.colour(colour).line(edge.at(0.0), edge.at(reach), GATE_WIDTH);
            shapes.line(edge.at(1.0 - reach), edge.at(1.0), GATE_WIDTH);
        }
    }
}
