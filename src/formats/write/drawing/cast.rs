//! The mouse, the cheese, and all else that stands in a maze, in the game's own art.

use super::{Frame, Layer, Paint, figures};
use crate::{
    art::Drawing,
    maze::{Cell, Maze, Point},
};

/// `room` gives the clear width of a cell.
pub(super) fn layers(maze: &Maze, frame: Frame, room: impl Fn(Cell) -> f32) -> Vec<Layer> {
    let mut layers = Vec::new();
    let mut add = |drawing: Drawing, centre: Point, size: f32| {
        let (centre, size) = (frame.place(centre), size * frame.cell);
        layers.extend(
            drawing.parts().iter().map(|part| Layer {
                colour: part.colour,
                paint: part
                    .stroke_width
                    .map_or(Paint::Fill, |width| Paint::Stroke { width: width * size }),
                is_crisp: false,
                lines: figures::placed(&part.lines(), centre, size).collect(),
            }),
        );
    };
    let gates = || maze.gates().iter();
    let standing = (maze.crumbs().iter().map(|&cell| (Drawing::Crumb, cell, 0.6)))
        .chain(maze.goals().iter().map(|&cell| (Drawing::Cheese, cell, 0.86)))
        .chain(gates().zip(Drawing::KEYS).map(|(gate, key)| (key, gate.key, 0.86)))
        .chain(maze.cats().iter().map(|cat| (Drawing::CATS[cat.kind()], cat.cell, 0.94)))
        .chain([(Drawing::Mouse, maze.start(), 0.94)]);
    for (drawing, cell, size) in standing {
        add(drawing, maze.grid().centre(cell), size * room(cell));
    }
    for (gate, lock) in gates().zip(Drawing::LOCKS) {
        for edge in maze.edges_of(gate.between) {
            add(lock, edge.at(0.5), 0.6 * room(gate.between[0]));
        }
    }
    layers
}
