//! Draws the walls of mazes that are made of solid tiles: a field's boulders, and a cave's rock.

use bevy_egui::egui::Color32;

use super::{
    details::chances_at,
    masonry::{FOOT, Masonry, TOP, face_of},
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
        theme::palette::Palette,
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
    let top = palette.wall_tops[0];
    masonry.tops.colour(top).shifted(TOP, |tops| add_outline(tops, block, appearance));
    // A dark copy a little higher than the top gives its upper edge an outline.
    masonry
        .faces
        .colour(face_of(face_of(top)))
        .shifted(TOP * 1.5, |faces| add_outline(faces, block, appearance));
    masonry.faces.shifted(FOOT * 2.2, |faces| add_outline(faces, block, appearance));
    add_outline(shadow, block, appearance);
    let is_field = appearance.maze.style() == Style::Field;
    for &cell in block.cells.iter().filter(|&&cell| appearance.is_rock(cell)) {
        let decorate = if is_field { moss_and_shine } else { facets };
        decorate(details, grid.centre(cell) + TOP, palette);
    }
}

/// Adds the shape of a field's boulders, or of a cave's rock.
fn add_outline(rock: &mut Shapes, block: &Block, appearance: &Appearance) {
    let grid = appearance.maze.grid();
    let cells = block.cells.iter().copied().filter(|&cell| appearance.is_rock(cell));
    if appearance.maze.style() == Style::Field {
        for cell in cells {
            boulder(rock, grid.centre(cell));
        }
        return;
    }
    add_mass(rock, block, appearance);
    for cell in cells {
        let bare = grid.edges(cell).filter(|&(side, _)| {
            grid.neighbour(cell, side).is_none_or(|next| !appearance.is_rock(next))
        });
        for (_, edge) in bare {
            lump(rock, grid.centre(cell), edge.at(0.5));
        }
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

fn lighter(palette: &Palette, share: f32) -> Color32 {
    palette.wall_tops[0].lerp_to_gamma(Color32::WHITE, share)
}

/// Adds a boulder. It fills its tile, so that no gap between two boulders looks like a way through.
fn boulder(rock: &mut Shapes, centre: Point) {
    let [turn, squash, ..] = chances_at(centre);
    let axis = Point::heading(0.25 + 0.09 * (turn - 0.5));
    let rounding = 0.28 + 0.12 * squash;
    rock.turned_box(centre, axis, Point::new(0.51 - rounding, 0.49 - rounding), rounding);
}

fn moss_and_shine(details: &mut Shapes, centre: Point, palette: &Palette) {
    let [_, _, light, moss, x, y, ..] = chances_at(centre);
    details.colour(lighter(palette, 0.1 + 0.1 * light));
    details.turned_box(
        centre + Point::new(-0.05, -0.08),
        Point::heading(0.15 + 0.2 * x),
        Point::new(0.12, 0.04 + 0.05 * y),
        0.21,
    );
    if moss < 0.25 {
        let at = centre + Point::new(0.4 * x - 0.2, 0.2);
        details.colour(palette.wall.lerp_to_gamma(MOSS, 0.7)).line(
            at,
            at + Point::new(0.12, -0.04),
            0.15,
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

/// Roughens an exposed face of the rock with a jutting corner. `face` is the middle of that face.
fn lump(rock: &mut Shapes, centre: Point, face: Point) {
    let ([along, turn, size, ..], out) = (chances_at(face), (face - centre).unit());
    let at = face - out * 0.15 + Point::new(-out.y, out.x) * (0.36 * (along - 0.5));
    let half = 0.1 + 0.05 * size;
    rock.turned_box(at, Point::heading(0.04 + 0.17 * turn), Point::new(half, half), 0.07);
}

/// Adds a facet that catches the light to a tile of rock, and occasionally a crystal.
fn facets(details: &mut Shapes, centre: Point, palette: &Palette) {
    let [turn, x, y, light, size, crystal, ..] = chances_at(centre);
    let at = centre + Point::new(x - 0.5, y - 0.5) * 0.2;
    let (axis, core) = (Point::heading(turn), Point::new(0.02 + 0.2 * size, 0.02 + 0.08 * light));
    details.colour(face_of(palette.wall_tops[0])).turned_box(
        at + Point::new(0.03, 0.07),
        axis,
        core,
        0.2,
    );
    details.colour(lighter(palette, 0.06 + 0.14 * light)).turned_box(at, axis, core, 0.19);
    if crystal < 0.06 {
        details.colour(palette.accent).turned_box(
            at,
            Point::heading(0.125),
            Point::new(0.07, 0.07),
            0.02,
        );
    }
}
