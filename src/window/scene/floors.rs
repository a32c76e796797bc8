//! Meshes for `Floor` entities.

use bevy::prelude::*;

use super::{
    appearance::{Appearance, Stale, runs},
    material::MeshWriter,
    shapes::Shapes,
    storeys,
};
use crate::{
    game::level::{Block, Floor, Repaint},
    maze::{Cell, Point, Shape},
};

pub(super) fn draw(
    floors: Query<(Entity, Ref<Block>), With<Floor>>,
    mut repaints: MessageReader<Repaint>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let stale = Stale::after(repaints.read().copied(), appearance.maze.grid());
    for (entity, block) in floors.iter().filter(|(_, block)| stale.has(block)) {
        writer.show_opaque(shapes(&block, &appearance), entity);
    }
}

fn shapes(block: &Block, appearance: &Appearance) -> Shapes {
    let (grid, mut shapes) = (appearance.maze.grid(), Shapes::default());
    if grid.shape() == Shape::Square {
        // Floor would peep out from under the rounded rock at the maze's four corners.
        let is_under_corner =
            |cell: Cell| appearance.is_rock(cell) && grid.neighbours(cell).count() <= 2;
        for (first, last, colour) in
            runs(grid, block, |cell| appearance.floor(cell).filter(|_| !is_under_corner(cell)))
        {
            let half = Point::new(0.5, 0.5);
            let (from, to) = (grid.centre(first) - half, grid.centre(last) + half);
            shapes.colour(colour).polygon([
                from,
                Point::new(to.x, from.y),
                to,
                Point::new(from.x, to.y),
            ]);
        }
    } else {
        for (cell, colour) in
            block.cells.iter().filter_map(|&cell| Some((cell, appearance.floor(cell)?)))
        {
            let outline: Vec<_> = grid
                .edges(cell)
                .flat_map(|(_, edge)| edge.pieces())
                .map(|(from, _)| from)
                .collect();
            // From the centre, since a ring's cell is not convex.
            shapes.colour(colour).polygon(
                [grid.centre(cell)].iter().chain(&outline).chain(outline.first()).copied(),
            );
        }
    }
    storeys::bridges(block, appearance)
        .for_each(|bridge| storeys::add_deck(&mut shapes, bridge, &appearance.palette));
    shapes
}
