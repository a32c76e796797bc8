//! Builds the meshes for `Wall` entities: thin lines between cells, or rocks. Each entity is one
//! block, which is a square patch of cells, and its mesh is rebuilt only when something in it
//! changes.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    details::{self, Detail},
    pieces, rocks, storeys,
};
use crate::{
    game::level::{Block, Repaint, Wall},
    maze::{Cell, Edge, Point},
    window::paint::{
        appearance::{Appearance, Stale, WALL_WIDTH},
        layer::Layer,
        material::MeshWriter,
        order::Painting,
        shapes::Shapes,
        shown_original::ShownOriginal,
        views::from_above,
    },
};

// These lengths are in cells.

/// The width of walls that lie over the picture they were read from, whose own lines must show.
const READ_WIDTH: f32 = 0.06;
const SHADOW_OFFSET: Point = Point::new(0.06, 0.09);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_layers);
    app.add_systems(Update, draw.in_set(Painting::Board));
}

/// Gives a new `Wall` its transform and two children: the first for its shadow, and the second for
/// decoration. [`draw`] relies on that order.
fn add_layers(wall: On<Add, Wall>, mut commands: Commands) {
    // A child's transform is relative to its parent's, so the wall's own depth is taken off.
    let beside_wall = |place: Transform| {
        Transform::from_translation(place.translation - Layer::Wall.origin().translation)
    };
    let layers = children![
        (beside_wall(Layer::Shadow.at(SHADOW_OFFSET)), from_above()),
        (Detail, beside_wall(Layer::WallDetails.origin()), from_above())
    ];
    commands.entity(wall.entity).insert((
        Layer::Wall.origin(),
        Visibility::default(),
        from_above(),
        layers,
    ));
}

/// Rebuilds the walls of each block that is new or out of date.
fn draw(
    walls: Query<(Entity, Ref<Block>, &Children), With<Wall>>,
    mut repaints: MessageReader<Repaint>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let stale = Stale::after(repaints.read().copied(), appearance.maze.grid());
    for (entity, block, children) in walls.iter().filter(|(_, block, _)| stale.has(block)) {
        let (shapes, details) = match appearance.maze.style().has_tiles() {
            true if *appearance.original_mode == ShownOriginal::AsWalls => {
                (rocks::traced(&block, &appearance), Shapes::default())
            }
            true => rocks::shapes(&block, &appearance),
            false if *appearance.original_mode == ShownOriginal::UnderWalls => (
                lines(&block, (appearance.palette.guide, READ_WIDTH), &appearance),
                Shapes::default(),
            ),
            false => (
                lines(&block, (appearance.palette.wall, WALL_WIDTH), &appearance),
                details::on_walls(edges(&block, &appearance), &appearance.palette),
            ),
        };
        if let &[shadow, layer] = &children[..] {
            if *appearance.original_mode == ShownOriginal::Hidden {
                writer.show_with_shadow(shapes, entity, shadow);
            } else {
                writer.show(shapes, entity);
                writer.show(Shapes::default(), shadow);
            }
            writer.show(details, layer);
        }
    }
}

/// The walls that this block draws. The outer wall shows even in fog. A wall between two visible
/// cells is drawn by the one with the lower index.
fn edges<'a>(block: &'a Block, appearance: &'a Appearance) -> impl Iterator<Item = Edge> + 'a {
    block.cells.iter().flat_map(move |&cell| {
        let is_ours = move |behind: Cell| {
            appearance.is_visible(cell) && (behind > cell || !appearance.is_visible(behind))
        };
        let walls = appearance.maze.walls_round(appearance.layout(), cell);
        walls.filter(move |(_, behind)| behind.is_none_or(is_ours)).map(|(edge, _)| edge)
    })
}

/// A block's thin walls, with its gaps, bridge rails and stairs.
fn lines(block: &Block, (colour, width): (Color32, f32), appearance: &Appearance) -> Shapes {
    // Walls that continue in a straight line are merged, which makes the mesh smaller.
    let mut lines: Vec<(Point, Point)> = Vec::new();
    for (a, b) in edges(block, appearance).flat_map(Edge::pieces) {
        let (from, to) = if (a.y, a.x) < (b.y, b.x) { (a, b) } else { (b, a) };
        let goes_on = |line: &&mut (Point, Point)| {
            line.1 == from && (line.1 - line.0).unit() == (to - from).unit()
        };
        match lines.iter_mut().rfind(goes_on) {
            Some(line) => line.1 = to,
            None => lines.push((from, to)),
        }
    }
    let mut shapes = Shapes::default();
    shapes.colour(colour);
    for (from, to) in lines {
        shapes.line(from, to, width);
    }
    pieces::add_gaps(&mut shapes, block, &appearance.maze, WALL_WIDTH);
    for bridge in storeys::bridges(block, appearance) {
        storeys::add_rails(&mut shapes, bridge, &appearance.palette);
    }
    storeys::add_stairs(&mut shapes, block, appearance);
    shapes
}
