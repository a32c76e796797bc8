//! Builds the meshes for `Wall` entities: walls between cells, or rocks. Each entity is one block,
//! which is a square patch of cells, and its meshes are rebuilt only when something in it changes.

use bevy::prelude::*;

use super::{details::Detail, masonry::Masonry, pieces, rocks, storeys};
use crate::{
    game::level::{Block, Repaint, Wall},
    maze::{Cell, Edge, Point},
    window::{
        motion::view::MazeView,
        paint::{
            appearance::{Appearance, Stale, WALL_WIDTH, WallStyle},
            layer::Layer,
            material::MeshWriter,
            order::Painting,
            shapes::Shapes,
            shown_original::ShownOriginal,
            views::from_above,
        },
        theme::palette::Palette,
    },
};

// These lengths are in cells.
/// The width of walls that lie over the picture they were read from, whose own lines must show.
const READ_WIDTH: f32 = 0.06;
const SHADOW_OFFSET: Point = Point::new(0.09, 0.14);

// These scales are in logical pixels a cell.
const SMALLEST_SLABS: f32 = 20.0;
/// Just over the scale at which a large maze is followed, where built walls would fill the window and
/// add half to the cost of a frame.
const SMALLEST_BUILT: f32 = 33.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallStyle>().add_observer(add_layers);
    app.add_systems(Update, choose_style.in_set(Painting::Prepare));
    app.add_systems(Update, draw.in_set(Painting::Board));
}

/// Gives a new `Wall` its transform and three children: for its shadow, its faces and its
/// decoration. [`draw`] relies on that order.
fn add_layers(wall: On<Add, Wall>, blocks: Query<&Block>, mut commands: Commands) {
    // A child's transform is relative to its parent's, so the wall's own depth is taken off.
    let beside_wall = |place: Transform| {
        Transform::from_translation(place.translation - Layer::Wall.origin().translation)
    };
    let layers = children![
        (beside_wall(Layer::Shadow.at(SHADOW_OFFSET)), from_above()),
        (beside_wall(Layer::WallFaces.origin()), from_above()),
        (Detail, beside_wall(Layer::WallDetails.origin()), from_above())
    ];
    // Neighbouring blocks differ a little in depth, so that their walls always overlap the same way.
    let odd = blocks.get(wall.entity).map_or(IVec2::ZERO, |block| block.place % 2);
    let mut place = Layer::Wall.origin();
    place.translation.z += 0.01 * (odd.x + 2 * odd.y) as f32;
    commands.entity(wall.entity).insert((place, Visibility::default(), from_above(), layers));
}

fn choose_style(mut style: ResMut<WallStyle>, (view, palette): (Res<MazeView>, Res<Palette>)) {
    style.set_if_neq(match view.scale {
        _ if !palette.is_decorated() => WallStyle::Lines,
        SMALLEST_BUILT.. => WallStyle::Built,
        SMALLEST_SLABS.. => WallStyle::Slabs,
        _ => WallStyle::Lines,
    });
}

/// Rebuilds the walls of each block that is new or out of date.
fn draw(
    walls: Query<(Entity, Ref<Block>, &Children), With<Wall>>,
    mut repaints: MessageReader<Repaint>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let stale = Stale::after(repaints.read().copied(), appearance.maze.grid());
    for (entity, block, children) in &walls {
        let &[shadow_layer, face_layer, detail_layer] = &children[..] else { continue };
        if !stale.has(&block) && !appearance.wall_style.is_changed() {
            continue;
        }
        let (mut masonry, mut shadow, mut details) =
            (Masonry::default(), Shapes::default(), Shapes::default());
        match appearance.maze.style().has_tiles() {
            true if *appearance.original_mode == ShownOriginal::AsWalls => {
                masonry.tops = rocks::traced(&block, &appearance)
            }
            true => rocks::add(&mut masonry, &mut shadow, &mut details, &block, &appearance),
            false => add_walls(&mut masonry, &mut shadow, &block, &appearance),
        }
        writer.show_shadow(shadow, shadow_layer);
        writer.show(masonry.faces, face_layer);
        writer.show(masonry.tops, entity);
        writer.show(details, detail_layer);
    }
}

/// Adds a block's thin walls, with its bridge rails and stairs.
fn add_walls(masonry: &mut Masonry, shadow: &mut Shapes, block: &Block, appearance: &Appearance) {
    let (palette, lines) = (&appearance.palette, merged(edges(block, appearance)));
    let add_lines = |shapes: &mut Shapes, width| {
        for &(from, to) in &lines {
            shapes.line(from, to, width);
        }
    };
    match *appearance.wall_style {
        _ if *appearance.original_mode == ShownOriginal::UnderWalls => {
            add_lines(masonry.tops.colour(palette.guide), READ_WIDTH)
        }
        WallStyle::Lines => add_lines(masonry.tops.colour(palette.wall), WALL_WIDTH),
        WallStyle::Slabs => {
            add_lines(shadow, WALL_WIDTH);
            masonry.add_slabs(&lines, palette);
        }
        WallStyle::Built => {
            add_lines(shadow, 1.3 * WALL_WIDTH);
            masonry.add_built(edges(block, appearance), palette);
        }
    }
    for bridge in storeys::bridges(block, appearance) {
        storeys::add_rails(&mut masonry.tops, bridge, palette);
    }
    storeys::add_stairs(&mut masonry.tops, block, appearance);
}

/// The walls that this block draws. The outer wall shows even in fog. A wall between two visible
/// cells is drawn by the one with the lower index.
fn edges<'a>(block: &'a Block, appearance: &'a Appearance) -> impl Iterator<Item = Edge> + 'a {
    let walls = block.cells.iter().flat_map(move |&cell| {
        let is_ours = move |behind: Cell| {
            appearance.is_visible(cell) && (behind > cell || !appearance.is_visible(behind))
        };
        let walls = appearance.maze.walls_round(appearance.layout(), cell);
        walls.filter(move |(_, behind)| behind.is_none_or(is_ours)).map(|(edge, _)| edge)
    });
    walls.chain(pieces::walls_with_holes(block, &appearance.maze))
}

/// The edges as straight lines, each from its upper end. Those that continue one another are merged,
/// which makes a mesh smaller.
fn merged(edges: impl Iterator<Item = Edge>) -> Vec<(Point, Point)> {
    let mut lines: Vec<(Point, Point)> = Vec::new();
    for (a, b) in edges.flat_map(Edge::pieces) {
        let (from, to) = if (a.y, a.x) < (b.y, b.x) { (a, b) } else { (b, a) };
        let goes_on = |line: &&mut (Point, Point)| {
            line.1 == from && (line.1 - line.0).unit() == (to - from).unit()
        };
        match lines.iter_mut().rfind(goes_on) {
            Some(line) => line.1 = to,
            None => lines.push((from, to)),
        }
    }
    lines
}
