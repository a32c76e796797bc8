//! Meshes for `Wall` entities: thin lines between cells, or rocks.

use bevy::prelude::*;

use super::{
    Layer,
    appearance::{Appearance, Stale},
    camera::from_above,
    details::{self, Detail},
    material::MeshWriter,
    pieces, rocks,
    shapes::Shapes,
    storeys,
};
use crate::{
    game::level::{Block, Repaint, Wall},
    maze::{Cell, Edge, Point},
    window::original::ShownOriginal,
};

// In cells.
pub(super) const WIDTH: f32 = 0.18;
const SHADOW_OFFSET: Point = Point::new(0.06, 0.09);

/// Its children are its shadow, and then its details.
pub(super) fn add_layers(wall: On<Add, Wall>, mut commands: Commands) {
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

pub(super) fn draw(
    walls: Query<(Entity, Ref<Block>, &Children), With<Wall>>,
    mut repaints: MessageReader<Repaint>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let stale = Stale::after(repaints.read().copied(), appearance.maze.grid());
    for (entity, block, children) in walls.iter().filter(|(_, block, _)| stale.has(block)) {
        let (shapes, details) = match appearance.maze.style().has_tiles() {
            true if *appearance.original == ShownOriginal::AsWalls => {
                let layers = [entity].into_iter().chain(children.iter());
                layers.for_each(|layer| writer.show(Shapes::default(), layer));
                writer.show(rocks::traced(&block, &appearance), entity);
                continue;
            }
            true => rocks::shapes(&block, &appearance),
            false => (
                lines(&block, &appearance),
                details::on_walls(edges(&block, &appearance), &appearance.palette),
            ),
        };
        if let &[shadow, layer] = &children[..] {
            writer.show_with_shadow(shapes, entity, shadow);
            writer.show(details, layer);
        }
    }
}

/// The outer wall shows even in fog. Of two cells that see a wall, the earlier draws it.
fn edges<'a>(block: &'a Block, appearance: &'a Appearance) -> impl Iterator<Item = Edge> + 'a {
    block.cells.iter().flat_map(move |&cell| {
        let is_ours = move |behind: Cell| {
            appearance.is_visible(cell) && (behind > cell || !appearance.is_visible(behind))
        };
        let walls = appearance.maze.walls_round(appearance.layout(), cell);
        walls.filter(move |(_, behind)| behind.is_none_or(is_ours)).map(|(edge, _)| edge)
    })
}

fn lines(block: &Block, appearance: &Appearance) -> Shapes {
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
    shapes.colour(appearance.palette.wall);
    lines.into_iter().for_each(|(from, to)| shapes.line(from, to, WIDTH));
    pieces::add_holes(&mut shapes, block, &appearance.maze);
    storeys::bridges(block, appearance)
        .for_each(|bridge| storeys::add_rails(&mut shapes, bridge, &appearance.palette));
    storeys::add_stairs(&mut shapes, block, appearance);
    shapes
}
