//! `Wall` and `Floor` entities, spawned from the `Maze` resource.
//!
//! The resource is the truth and the entities are disposable. Each covers one block of at most 8×8
//! cells, and only the blocks near the view exist, so their cost follows the view and not the maze.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{Block, ShownMaze};
use crate::game::schedule::{GameSystems, has_maze};

/// Cells this far outside the view, at most, can reach into it.
const VIEW_MARGIN: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(VisibleArea(Some(Rect::new(0.0, 0.0, 64.0, 64.0))));
    app.add_systems(
        Update,
        spawn_blocks_in_view.run_if(has_maze).after(GameSystems::Follow).before(GameSystems::Draw),
    );
}

/// Marks the entity that shows the walls of its `Block`.
#[derive(Component)]
pub struct Wall;

/// Marks the entity that shows the ground of its `Block`.
#[derive(Component)]
pub struct Floor;

/// The part of the maze that is on screen, in cells. It is `None` when the view is zoomed too far
/// out to draw with blocks.
#[derive(Resource, PartialEq)]
pub struct VisibleArea(pub Option<Rect>);

/// Spawns a `Wall` and a `Floor` for each block that has come into view, and despawns those that
/// have left it. When the maze changes, all of them are replaced.
fn spawn_blocks_in_view(
    mut commands: Commands,
    maze: ShownMaze,
    view: Res<VisibleArea>,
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
