//! `Wall` and `Floor` entities, spawned from the `Maze` resource.
//!
//! The resource is the truth and the entities are disposable. Each covers one block of at most 8×8
//! cells, and only the blocks near the view exist, so their cost follows the view and not the maze.

use bevy::{platform::collections::HashSet, prelude::*};

use super::Phase;
use crate::maze::{Cell, Grid, Maze, Point, Shape};

/// Cells this far outside the view, at most, can reach into it.
const VIEW_MARGIN: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(View(Some(Rect::new(0.0, 0.0, 64.0, 64.0)))).add_message::<Repaint>();
    app.add_systems(Update, spawn_blocks_in_view.in_set(Phase::Spawning));
}

#[derive(Component)]
pub struct Wall;

#[derive(Component)]
pub struct Floor;

/// The part of the maze that is on screen, in cells. `None` when it is too far away for blocks.
#[derive(Resource, PartialEq)]
pub struct View(pub Option<Rect>);

/// Some cells no longer look as they were drawn.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Repaint {
    Cell(Cell),
    Everything,
}

/// The cells whose centres lie in one square of the plane.
#[derive(Component, Clone)]
pub struct Block {
    pub place: IVec2,
    /// In order.
    pub cells: Vec<Cell>,
}

impl Block {
    /// The side of a block, in which no shape fits more than 8 cells.
    fn side(grid: Grid) -> f32 {
        if grid.shape() == Shape::Square { 8.0 } else { 6.0 }
    }

    pub fn place_of(grid: Grid, cell: Cell) -> IVec2 {
        let Point { x, y } = grid.centre(cell);
        (Vec2::new(x, y) / Self::side(grid)).floor().as_ivec2()
    }

    /// Probes every half cell, which misses no cell of any shape.
    fn at(grid: Grid, place: IVec2) -> Self {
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

fn spawn_blocks_in_view(
    mut commands: Commands,
    maze: Res<Maze>,
    view: Res<View>,
    blocks: Query<(Entity, &Block)>,
) {
    if !maze.is_changed() && !view.is_changed() {
        return;
    }
    let grid = maze.grid();
    let mut wanted = HashSet::new();
    if let Some(view) = view.0.map(|view| view.inflate(VIEW_MARGIN)) {
        let extent = Vec2::new(grid.extent().x, grid.extent().y);
        let [first, last] = [view.min, view.max]
            .map(|corner| (corner.clamp(Vec2::ZERO, extent - 0.01) / Block::side(grid)).as_ivec2());
        wanted.extend(
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))),
        );
    }

    let mut kept = HashSet::new();
    for (entity, block) in &blocks {
        if wanted.contains(&block.place) && !maze.is_changed() {
            kept.insert(block.place);
        } else {
            commands.entity(entity).despawn();
        }
    }
    for block in wanted.difference(&kept).map(|&place| Block::at(grid, place)) {
        commands.spawn((Floor, block.clone()));
        commands.spawn((Wall, block));
    }
}
