//! The square blocks of cells that the maze is drawn in, and the message that asks for cells to be
//! drawn again.

use bevy::prelude::*;

use super::MazeStarted;
use crate::maze::{Cell, Grid, Point, Shape};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Repaint>().allow_ambiguous_resource::<Messages<Repaint>>();
    app.add_observer(|_: On<MazeStarted>, mut repaints: MessageWriter<Repaint>| {
        repaints.write(Repaint::Everything);
    });
}

/// Some cells no longer look as they were drawn.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Repaint {
    Cell(Cell),
    Everything,
}

/// The cells whose centres lie in one square of the plane. Each `Wall` and `Floor` entity has one.
#[derive(Component, Clone)]
pub struct Block {
    /// The square's column and row, counted in blocks.
    pub place: IVec2,
    /// The block's cells, in ascending order.
    pub cells: Vec<Cell>,
}

impl Block {
    /// The length of a block's side. No shape of grid fits more than 8 cells along it.
    pub(super) fn side(grid: Grid) -> f32 {
        if grid.shape() == Shape::Square { 8.0 } else { 6.0 }
    }

    /// The column and row of the block that holds `cell`.
    pub fn place_of(grid: Grid, cell: Cell) -> IVec2 {
        let Point { x, y } = grid.centre(cell);
        (Vec2::new(x, y) / Self::side(grid)).floor().as_ivec2()
    }

    /// The block at `place`. Its cells are found by probing every half cell, which misses no cell
    /// of any shape.
    pub(super) fn at(grid: Grid, place: IVec2) -> Self {
        let corner = place.as_vec2() * Self::side(grid);
        let offsets = (-1..=2 * Self::side(grid) as i16).map(|half| f32::from(half) / 2.0 + 0.25);
        let probes = offsets
            .clone()
            .flat_map(|y| offsets.clone().map(move |x| Point::new(corner.x + x, corner.y + y)));
        let mut cells: Vec<_> = probes.filter_map(|probe| grid.cell_at(probe)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| Self::place_of(grid, cell) == place);
        Self { place, cells }
    }
}
