//! Draws the walls of mazes that are made of solid tiles: a field's boulders, and a cave's rock.

use bevy_egui::egui::Color32;

use super::{
    details::chances_at,
    masonry::{Masonry, TOP, face_of},
};
use crate::{
    game::level::Block,
    maze::{Point, Side, Style},
    window::{
        paint::{
            appearance::{Appearance, WallStyle, runs},
            shapes::Shapes,
            shown_original::ShownOriginal,
        },
        theme::palette::{INK, Palette},
    },
};

/// The radius of the rock's outer corners, in cells.
const ROUNDING: f32 = 0.26;
const MOSS: Color32 = Color32::from_rgb(0x7f, 0xae, 0x5c);

/// Adds the rock of one block of cells, with its shadow and the decoration on it.
pub fn add(
    masonry: &mut Masonry,
    shadow: &mut Shapes,
    details: &mut Shapes,
    block: &Block,
    appearance: &Appearance,
) {
    let (grid, palette) = (appearance.maze.grid(), &appearance.palette);
    if *appearance.wall_style == WallStyle::Lines
        || *appearance.original_mode != ShownOriginal::Hidden
    {
        return add_mass(masonry.tops.colour(palette.wall), block, appearance);
    }
    let is_field = appearance.maze.style() == Style::Field;
    // A cave's boulders stand on one dark mass, so that no chink between them looks like a way through.
    if !is_field {
        add_mass(masonry.faces.colour(face_of(face_of(palette.wall_tops[0]))), block, appearance);
    }
    add_mass(shadow, block, appearance);
    for &cell in block.cells.iter().filter(|&&cell| appearance.is_rock(cell)) {
        boulder(&mut masonry.tops, grid.centre(cell), palette);
        decorate(details, grid.centre(cell) + TOP, is_field, palette);
    }
}

/// The tiles of a maze that was traced from a picture. The picture stands in for the walls, so only
/// the editor shows the tiles, as a tint over it.
pub fn traced(block: &Block, appearance: &Appearance) -> Shapes {
    let (grid, half, mut shapes) =
        (appearance.maze.grid(), Point::new(0.5, 0.5), Shapes::default());
    let is_shown = |cell| (appearance.maze.is_preview() && appearance.is_rock(cell)).then_some(());
    shapes.colour(appearance.palette.guide).faint(0.4);
    for (first, last, ()) in runs(grid, block, is_shown) {
        shapes.rectangle(grid.centre(first) - half, grid.centre(last) + half);
    }
    shapes
}

/// Adds a boulder, with its outline, its face and its top. It fills its tile, so that no gap between
/// two boulders looks like a way through.
fn boulder(rock: &mut Shapes, centre: Point, palette: &Palette) {
    let [turn, squash, shade, size, ..] = chances_at(centre);
    let (axis, rounding) = (Point::heading(0.25 + 0.12 * (turn - 0.5)), 0.24 + 0.14 * squash);
    let (half, top) = (0.45 + 0.08 * size - rounding, palette.wall_tops[(3.0 * shade) as usize]);
    rock.colour(INK).turned_box(centre, axis, Point::new(half, half), rounding + 0.045);
    rock.colour(face_of(top)).turned_box(centre, axis, Point::new(half, half), rounding);
    rock.colour(top).turned_box(
        centre + TOP * 1.3,
        axis,
        Point::new(half, (half - 0.08).max(0.0)),
        rounding - 0.03,
    );
}

/// Adds the light on a boulder's top, and now and then moss in a field or a crystal in a cave.
fn decorate(details: &mut Shapes, centre: Point, is_field: bool, palette: &Palette) {
    let [_, _, shade, _, x, y, chance, _] = chances_at(centre - TOP);
    let top = palette.wall_tops[(3.0 * shade) as usize];
    let shine = centre + Point::new(-0.16 + 0.1 * x, -0.16);
    details.colour(top.lerp_to_gamma(Color32::WHITE, 0.2)).line(
        shine,
        shine + Point::new(0.1 + 0.15 * y, -0.02),
        0.14,
    );
    let at = centre + Point::new(0.4 * x - 0.2, 0.1);
    if is_field && chance < 0.25 {
        details.colour(top.lerp_to_gamma(MOSS, 0.7)).line(at, at + Point::new(0.12, -0.04), 0.15);
    } else if !is_field && chance < 0.06 {
        details.colour(palette.accent).turned_box(
            at,
            Point::heading(0.125),
            Point::new(0.07, 0.07),
            0.02,
        );
    }
}

/// Adds the body of the rock as overlapping rounded boxes, one and two rows high, so that only its
/// outer corners are left round.
fn add_mass(rock: &mut Shapes, block: &Block, appearance: &Appearance) {
    let grid = appearance.maze.grid();
    let rock_beside =
        |cell, side| grid.neighbour(cell, side).filter(|&next| appearance.is_rock(next));
    for rows in [1.0, 2.0] {
        let fits = |cell| {
            appearance.is_rock(cell) && (rows == 1.0 || rock_beside(cell, Side::SOUTH).is_some())
        };
        for (first, last, ()) in runs(grid, block, |cell| fits(cell).then_some(())) {
            // The box reaches a cell into the next block, so that no notch shows where blocks meet.
            let last = rock_beside(last, Side::EAST).filter(|&next| fits(next)).unwrap_or(last);
            let (top_left, bottom_right) = (Point::new(-0.5, -0.5), Point::new(0.5, rows - 0.5));
            rock.rounded_box(
                grid.centre(first) + top_left,
                grid.centre(last) + bottom_right,
                ROUNDING,
            );
        }
    }
}
