//! Meshes for `Floor` entities.

use bevy::prelude::*;

use super::{
    ink::Easel,
    scenery::{Scenery, Stale, runs},
    sketch::Sketch,
};
use crate::{
    game::walls_and_floors::{Block, Floor, Repaint},
    maze::{Cell, Point, Shape},
};

pub(super) fn draw(
    floors: Query<(Entity, Ref<Block>), With<Floor>>,
    mut repaints: MessageReader<Repaint>,
    scenery: Scenery,
    mut easel: Easel,
) {
    let stale = Stale::after(repaints.read().copied(), scenery.maze.grid());
    for (entity, block) in floors.iter().filter(|(_, block)| stale.has(block)) {
        easel.show_opaque(sketch(&block, &scenery), entity);
    }
}

fn sketch(block: &Block, scenery: &Scenery) -> Sketch {
    let (grid, mut sketch) = (scenery.maze.grid(), Sketch::default());
    if grid.shape() == Shape::Square {
        // Floor would peep out from under the rounded rock at the maze's four corners.
        let is_under_corner =
            |cell: Cell| scenery.is_rock(cell) && grid.neighbours(cell).count() <= 2;
        for (first, last, colour) in
            runs(grid, block, |cell| scenery.floor(cell).filter(|_| !is_under_corner(cell)))
        {
            let half = Point::new(0.5, 0.5);
            let (from, to) = (grid.centre(first) - half, grid.centre(last) + half);
            sketch.dip(colour).polygon([
                from,
                Point::new(to.x, from.y),
                to,
                Point::new(from.x, to.y),
            ]);
        }
    } else {
        for (cell, colour) in
            block.cells.iter().filter_map(|&cell| Some((cell, scenery.floor(cell)?)))
        {
            let outline: Vec<_> = grid
                .edges(cell)
                .flat_map(|(_, edge)| edge.pieces())
                .map(|(from, _)| from)
                .collect();
            // From the centre, since a ring's cell is not convex.
            sketch.dip(colour).polygon(
                [grid.centre(cell)].iter().chain(&outline).chain(outline.first()).copied(),
            );
        }
    }
    sketch
}
