//! Meshes for `Wall` entities: thin lines between cells, or rounded rock.

use bevy::prelude::*;

use super::{
    Layer,
    appearance::{Appearance, Stale, runs},
    material::MeshWriter,
    pieces,
    shapes::Shapes,
    storeys,
};
use crate::{
    game::level::{Block, Repaint, Wall},
    maze::{Cell, Point, Side, stable_hash},
};

// In cells.
pub(super) const WIDTH: f32 = 0.18;
const ROCK_ROUNDING: f32 = 0.26;
const SHADOW_OFFSET: Point = Point::new(0.06, 0.09);

pub(super) fn add_shadow(wall: On<Add, Wall>, mut commands: Commands) {
    let shadow = Transform::from_translation(
        Layer::Shadow.at(SHADOW_OFFSET).translation - Layer::Wall.origin().translation,
    );
    commands
        .entity(wall.entity)
        .insert((Layer::Wall.origin(), Visibility::default()))
        .with_child(shadow);
}

pub(super) fn draw(
    walls: Query<(Entity, Ref<Block>, &Children), With<Wall>>,
    mut repaints: MessageReader<Repaint>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let stale = Stale::after(repaints.read().copied(), appearance.maze.grid());
    for (entity, block, children) in walls.iter().filter(|(_, block, _)| stale.has(block)) {
        let shapes = if appearance.maze.style().has_tiles() {
            rock(&block, &appearance)
        } else {
            lines(&block, &appearance)
        };
        if let Some(&shadow) = children.first() {
            writer.show_with_shadow(shapes, entity, shadow);
        }
    }
}

fn lines(block: &Block, appearance: &Appearance) -> Shapes {
    let mut lines: Vec<(Point, Point)> = Vec::new();
    for &cell in &block.cells {
        // The outer wall shows even in fog. Of two cells that see a wall, the earlier draws it.
        let is_ours = |behind: Cell| {
            appearance.is_visible(cell) && (behind > cell || !appearance.is_visible(behind))
        };
        let walls = appearance
            .maze
            .walls_round(appearance.layout(), cell)
            .filter(|(_, behind)| behind.is_none_or(is_ours));
        for (a, b) in walls.flat_map(|(edge, _)| edge.pieces()) {
            let (from, to) = if (a.y, a.x) < (b.y, b.x) { (a, b) } else { (b, a) };
            let goes_on = |line: &&mut (Point, Point)| {
                line.1 == from && (line.1 - line.0).unit() == (to - from).unit()
            };
            match lines.iter_mut().rfind(goes_on) {
                Some(line) => line.1 = to,
                None => lines.push((from, to)),
            }
        }
    }
    let mut shapes = Shapes::default();
    shapes.colour(appearance.palette.wall);
    lines.into_iter().for_each(|(from, to)| shapes.line(from, to, WIDTH));
    pieces::add_holes(&mut shapes, block, &appearance.maze);
    storeys::bridges(block, appearance)
        .for_each(|bridge| storeys::add_rails(&mut shapes, bridge, &appearance.palette));
    storeys::add_stairs(&mut shapes, block, appearance);
    shapes
}

/// Overlapping rounded boxes, one and two rows high, which leave only outer corners round.
fn rock(block: &Block, appearance: &Appearance) -> Shapes {
    let (grid, palette, mut shapes) =
        (appearance.maze.grid(), &appearance.palette, Shapes::default());
    let rock_beside =
        |cell, side| grid.neighbour(cell, side).filter(|&next| appearance.is_rock(next));
    shapes.colour(palette.wall);
    for rows in [1.0, 2.0] {
        let fits = |cell| {
            appearance.is_rock(cell) && (rows == 1.0 || rock_beside(cell, Side::SOUTH).is_some())
        };
        for (first, last, ()) in runs(grid, block, |cell| fits(cell).then_some(())) {
            let last = rock_beside(last, Side::EAST).filter(|&next| fits(next)).unwrap_or(last);
            let (top_left, bottom_right) = (Point::new(-0.5, -0.5), Point::new(0.5, rows - 0.5));
            shapes.rounded_box(
                grid.centre(first) + top_left,
                grid.centre(last) + bottom_right,
                ROCK_ROUNDING,
            );
        }
    }

    // Specks keep wide rock from looking flat. A block's first row and column get none, since its
    // neighbours' boxes overlap there.
    shapes.colour(palette.wall.lerp_to_gamma(palette.floor, 0.16));
    let corner = block.cells.first().map(|&cell| grid.position(cell));
    let is_inner = |cell| {
        corner.is_some_and(|corner| {
            grid.position(cell).x != corner.x && grid.position(cell).y != corner.y
        })
    };
    for &cell in block.cells.iter().filter(|&&cell| appearance.is_rock(cell) && is_inner(cell)) {
        let [skip, x, y, size, ..] = stable_hash((cell.index() as u32).to_le_bytes())
            .to_le_bytes()
            .map(|byte| f32::from(byte) / 255.0);
        if skip < 0.55 {
            shapes.disc(grid.centre(cell) + Point::new(x - 0.5, y - 0.5) * 0.5, 0.05 + 0.06 * size);
        }
    }
    shapes
}
