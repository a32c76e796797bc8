//! Draws bridges and stairs from above. A bridge is in parts, since its deck goes in the floor's
//! mesh, its joints in the trail's, and its rails in the walls'.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::masonry::face_of;
use crate::{
    game::{level::Block, player::Run},
    maze::{Bridge, Point, Side},
    window::{
        motion::glide::Glide,
        paint::{
            appearance::{Appearance, WALL_WIDTH},
            layer::Layer,
            material::MeshWriter,
            order::Painting,
            shapes::Shapes,
        },
        theme::palette::{INK, Palette, hex},
    },
};

const RAIL: Color32 = hex(0xb9793f);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw_deck_above.in_set(Painting::Marks));
}

/// A second copy of a bridge's deck, drawn over a mouse that is going under it. It keeps its last
/// shapes, so that an unchanged mesh is not built again.
#[derive(Component, Default)]
pub struct DeckAbove(Shapes);

fn spawn(mut commands: Commands) {
    commands.spawn((DeckAbove::default(), Layer::DeckAbove.origin()));
}

/// The bridges in one block of cells, except those that fog hides.
pub fn bridges<'a>(
    block: &'a Block,
    appearance: &'a Appearance,
) -> impl Iterator<Item = Bridge> + 'a {
    let cells = block
        .cells
        .iter()
        .filter(|&&cell| appearance.layout().has_bridges() && appearance.is_visible(cell));
    cells.filter_map(|&cell| Bridge::on(appearance.layout(), cell))
}

/// Adds a bridge's deck, and the shade on either side where the passage goes under it.
pub fn add_deck(shapes: &mut Shapes, bridge: Bridge, palette: &Palette) {
    shapes.colour(if palette.has_dark_floor() {
        palette.floor.lerp_to_gamma(palette.fog, 0.45)
    } else {
        palette.floor.lerp_to_gamma(palette.wall, 0.42)
    });
    for shade in bridge.shade() {
        shapes.polygon(shade);
    }
    shapes.colour(palette.wood).polygon(bridge.deck());
}

/// Adds the lines between a bridge's planks.
pub fn add_joints(shapes: &mut Shapes, bridge: Bridge, palette: &Palette) {
    shapes.colour(palette.wood.lerp_to_gamma(palette.wall, 0.35));
    for [from, to] in bridge.joints() {
        shapes.line(from, to, 0.035);
    }
}

/// Adds a bridge's rails. Like walls, they have a top and a face unless the theme is plain.
pub fn add_rails(shapes: &mut Shapes, bridge: Bridge, palette: &Palette) {
    let width = 0.6 * WALL_WIDTH;
    let (top, foot) = (Point::new(0.0, -0.06), Point::new(0.0, 0.03));
    let layers = match palette.is_decorated() {
        true => vec![
            (INK, foot, width + 0.04),
            (INK, top, width + 0.04),
            (face_of(RAIL), foot, width),
            (RAIL, top, width),
        ],
        false => vec![(palette.wall, Point::default(), width)],
    };
    for (colour, height, width) in layers {
        for rail in bridge.rails() {
            for piece in rail.windows(2) {
                shapes.colour(colour).line(piece[0] + height, piece[1] + height, width);
            }
        }
    }
}

pub fn add_stairs(shapes: &mut Shapes, block: &Block, appearance: &Appearance) {
    for &cell in block.cells.iter().filter(|&&cell| appearance.is_visible(cell)) {
        let (sides, centre) =
            (appearance.layout().stairs(cell), appearance.maze.grid().centre(cell));
        for side in sides {
            // Two flights in one cell stand side by side.
            let (size, aside) = if sides.len() == 1 {
                (0.7, 0.0)
            } else {
                (0.42, if side == Side::UP { -0.2 } else { 0.2 })
            };
            stairs_sign(shapes, centre + Point::new(aside, 0.0), size, side, &appearance.palette);
        }
    }
}

/// Adds the sign for stairs: three steps, with an arrow that says which way they lead. Stairs up
/// have the colour of a hint, and stairs down that of a wall.
pub fn stairs_sign(shapes: &mut Shapes, centre: Point, size: f32, side: Side, palette: &Palette) {
    let up = if side == Side::UP { 1.0 } else { -1.0 };
    let at = |x: f32, y: f32| centre + Point::new(x, y) * size;
    let (ground, ink) = if side == Side::UP {
        (palette.guide, palette.floor)
    } else {
        (palette.wall, palette.floor)
    };
    shapes.colour(ground).rounded_box(at(-0.5, -0.5), at(0.5, 0.5), 0.18 * size);
    shapes.colour(ink);
    for (left, top) in [(-0.34, 0.2), (-0.1, 0.0), (0.14, -0.2)] {
        let [from, to] = if up > 0.0 { [left, 0.38] } else { [-0.38, -left] };
        shapes.rounded_box(at(from, top), at(to, 0.38), 0.02 * size);
    }
    let (x, tip, tail) = (-0.24 * up, -0.2 - 0.17 * up, -0.2 + 0.17 * up);
    for (x_off, y) in [(0.0, tail), (-0.13, tip + 0.13 * up), (0.13, tip + 0.13 * up)] {
        shapes.line(at(x + x_off, y), at(x, tip), 0.09 * size);
    }
}

fn draw_deck_above(
    deck: Single<(Entity, &mut DeckAbove)>,
    players: Query<(&Glide, &Run)>,
    appearance: Appearance,
    mut writer: MeshWriter,
) {
    let (maze, palette, mut shapes) = (&appearance.maze, &appearance.palette, Shapes::default());
    for bridge in players
        .iter()
        .filter_map(|(glide, run)| Bridge::on(maze.layout(), glide.bridge_above(maze, run)?))
    {
        shapes.colour(palette.wood).polygon(bridge.deck());
        add_joints(&mut shapes, bridge, palette);
        add_rails(&mut shapes, bridge, palette);
    }
    let (entity, mut last) = deck.into_inner();
    if last.0.update(&shapes) {
        writer.show(shapes, entity);
    }
}
