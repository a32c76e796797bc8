//! The decoration that tells one place (the pantry, the garden and so on) from another: the shades
//! of its tiles, and what lies on them. All of it is faint, so that
//! walls stay the clearest thing on screen.

use bevy::prelude::*;

use crate::{
    game::level::Block,
    maze::{Cell, Dice, Grid, Point},
    window::{
        motion::view::MazeView,
        paint::{appearance::Appearance, order::Painting, shapes::Shapes},
        theme::{
            palette::Palette,
            places::{FloorMarks, Tiling},
        },
    },
};

/// With fewer logical pixels a cell, details are only noise.
const SMALLEST_SCALE: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hide_when_small.in_set(Painting::Trail));
}

/// Marks a child of a `Floor` or `Wall` entity whose mesh is only decoration, and so can be hidden.
#[derive(Component)]
#[require(Visibility)]
pub struct Detail;

fn hide_when_small(mut layers: Query<&mut Visibility, With<Detail>>, view: Res<MazeView>) {
    let wanted =
        if view.scale < SMALLEST_SCALE { Visibility::Hidden } else { Visibility::Inherited };
    for mut visibility in layers.iter_mut() {
        visibility.set_if_neq(wanted);
    }
}

/// Random numbers from 0 to 1, seeded by a point, so that a detail looks the same whenever it is
/// drawn.
pub fn chances_at(point: Point) -> [f32; 8] {
    let [x, y] = [point.x, point.y].map(|along| (along * 8.0).round() as i32 as u32);
    let mut dice = Dice::new(u64::from(x) << 32 | u64::from(y));
    [(); 8].map(|()| dice.bits(8) as f32 / 256.0)
}

/// How far a floor tile's colour is blended toward the wall's, from 0 to 1.
pub fn shade_of_tile(tiling: Tiling, grid: Grid, cell: Cell) -> f32 {
    let (at, [chance, ..]) = (grid.position(cell), chances_at(grid.centre(cell)));
    match tiling {
        Tiling::Chequered => 0.045 * ((at.x + at.y) % 2) as f32,
        Tiling::Striped => 0.04 * (at.y % 2) as f32,
        Tiling::Mottled => 0.07 * chance,
        Tiling::Even => 0.0,
    }
}

/// The small marks on the floor of one block of cells, or in the editor its grid lines.
pub fn on_floor(block: &Block, appearance: &Appearance) -> Shapes {
    let (maze, palette, mut shapes) = (&appearance.maze, &appearance.palette, Shapes::default());
    if maze.is_preview() {
        return grid_lines(block, appearance);
    }
    // Marks are left out in fog, where they would not catch the lantern's light, and in high
    // contrast. They could also be mistaken for a puzzle's pieces or a watched algorithm's marks.
    let has_details = palette.has_room() && !maze.is_drawn_as_board() && appearance.watch.is_none();
    let is_bare = |cell| {
        !maze.is_solid(cell)
            && appearance.floor(cell) == Some(palette.floor)
            && appearance.layout().arches(cell).is_empty()
    };
    for &cell in block.cells.iter().filter(|&&cell| has_details && is_bare(cell)) {
        mark_floor(&mut shapes, maze.grid().centre(cell), palette);
    }
    shapes
}

/// The editor's faint grid, which shows where walls can be drawn.
fn grid_lines(block: &Block, appearance: &Appearance) -> Shapes {
    let (maze, palette, mut shapes) = (&appearance.maze, &appearance.palette, Shapes::default());
    shapes.colour(
        palette.floor.lerp_to_gamma(palette.wall, if palette.is_decorated() { 0.2 } else { 0.4 }),
    );
    for &cell in &block.cells {
        let is_ours = |side| maze.grid().neighbour(cell, side).is_some_and(|next| next > cell);
        let edges = maze.grid().edges(cell).filter(|&(side, _)| is_ours(side));
        for (from, to) in edges.flat_map(|(_, edge)| edge.pieces()) {
            shapes.line(from, to, 0.03);
        }
    }
    shapes
}

/// Adds one small mark, such as a leaf or a crack, to some cells and leaves the rest bare.
fn mark_floor(shapes: &mut Shapes, centre: Point, palette: &Palette) {
    let [_, kind, turn, tilt, ..] = chances_at(centre);
    // The mark lies toward a corner of the cell, since the trail runs through the middle.
    let (at, aslant) =
        (centre + Point::heading(0.125 + (turn * 4.0).floor() / 4.0) * 0.27, Point::heading(tilt));
    let offset = |x: f32, y: f32| at + Point::new(x, y);
    shapes.colour(palette.floor.lerp_to_gamma(palette.wall, 0.16));
    match palette.scenery().floor_marks {
        FloorMarks::Grains if kind < 0.14 => {
            for grain in [at, at + aslant * 0.13] {
                shapes.line(grain, grain + Point::heading(tilt + 0.2) * 0.06, 0.04);
            }
        }
        FloorMarks::Diamonds if kind < 0.3 => {
            shapes.turned_box(at, Point::heading(0.125), Point::new(0.03, 0.03), 0.015)
        }
        FloorMarks::Leaves if kind < 0.12 => {
            shapes.colour(palette.floor.lerp_to_gamma(palette.backdrop, 0.9)).line(
                at,
                at + aslant * 0.08,
                0.08,
            );
        }
        FloorMarks::Daisies if kind < 0.08 => {
            shapes.colour(palette.floor.lerp_to_gamma(palette.glint, 0.9));
            for petal in 0..5_u8 {
                shapes.disc(at + Point::heading(f32::from(petal) / 5.0) * 0.055, 0.04);
            }
            shapes.colour(palette.warm).disc(at, 0.035);
        }
        // Among the daisies are tufts of grass.
        FloorMarks::Daisies if kind < 0.5 => {
            shapes.colour(palette.floor.lerp_to_gamma(palette.accent, 0.5));
            for x in [-0.04, 0.0, 0.04] {
                shapes.line(offset(x, 0.06), offset(2.4 * x, x.abs() - 0.08), 0.03);
            }
        }
        FloorMarks::Leaves | FloorMarks::Pebbles if kind < 0.36 => {
            shapes.line(at, at + aslant * 0.03, 0.07);
            shapes.disc(at - aslant * 0.1, 0.022);
        }
        FloorMarks::Cracks if kind < 0.16 => {
            shapes.line(at - aslant * 0.1, at, 0.025);
            shapes.line(at, at + Point::heading(tilt + 0.15) * 0.12, 0.025);
        }
        FloorMarks::Snowflakes if kind < 0.12 => {
            for arm in [0.0, 1.0, 2.0].map(|sixth| Point::heading(tilt + sixth / 6.0) * 0.08) {
                shapes.line(at - arm, at + arm, 0.025);
            }
        }
        FloorMarks::WoodGrain if kind < 0.4 => {
            shapes.line(offset(-0.14, 0.0), offset(0.14, 0.0), 0.022);
            shapes.line(offset(-0.04, 0.07), offset(0.1, 0.07), 0.022);
        }
        _ => {}
    }
}
