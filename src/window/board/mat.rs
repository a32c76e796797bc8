//! Draws what the maze stands on, such as a rug or a kerb. It parts the maze from the room, and
//! gives a maze of any outline a plain ground.

use bevy::prelude::*;

use super::details::chances_at;
use crate::{
    game::level::ShownMaze,
    maze::{Maze, Point, Shape},
    window::{
        motion::view::MazeView,
        paint::{
            layer::Layer, material::MeshWriter, order::Painting, shapes::Shapes, views::from_above,
        },
        theme::{
            palette::{INK, Palette},
            places::MatEdge,
        },
    },
};

/// The most ornaments along one side. A longer side has none, since they would be too many to draw.
const MOST_ORNAMENTS: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(Update, draw.in_set(Painting::Overview));
}

/// One of the mat's two meshes, with the region of the maze that it was last drawn for.
#[derive(Component)]
pub struct Mat {
    /// The cloth is opaque, which is cheap. Only the trim on it needs soft edges.
    is_trim: bool,
    region: Rect,
}

fn spawn(mut commands: Commands) {
    for is_trim in [false, true] {
        let mut place = Layer::Mat.origin();
        place.translation.z += 0.1 * f32::from(is_trim);
        commands.spawn((Mat { is_trim, region: Rect::default() }, place, from_above()));
    }
}

/// The width of the mat's border at the sides, in cells. It looks much the same for any maze that
/// fits the window.
fn border(region: Rect) -> f32 {
    (0.1 * region.height().min(region.width())).clamp(0.55, 1.0)
}

/// All that the mat covers under this region of the maze. It is seen from a little in front, so its
/// upper and lower borders look narrower.
pub fn extent(region: Rect) -> Rect {
    let border = border(region);
    Rect {
        min: region.min - Vec2::new(border, 0.3 + 0.1 * border),
        max: region.max + Vec2::new(border, 0.25 + 0.25 * border),
    }
}

fn draw(
    mut mats: Query<(Entity, &mut Mat)>,
    (maze, view, palette): (ShownMaze, Res<MazeView>, Res<Palette>),
    mut writer: MeshWriter,
) {
    for (entity, mut mat) in &mut mats {
        if std::mem::replace(&mut mat.region, view.region) == view.region
            && !maze.is_changed()
            && !palette.is_changed()
        {
            continue;
        }
        let is_covered = covers_its_region(&maze, &view);
        match (palette.has_room(), mat.is_trim) {
            (false, _) => writer.show(Shapes::default(), entity),
            (true, false) => writer.show_opaque(cloth(view.region, is_covered, &palette), entity),
            (true, true) => writer.show(trim(view.region, &palette), entity),
        }
    }
}

/// Whether the maze is sure to hide the whole middle of the mat.
fn covers_its_region(maze: &Maze, view: &MazeView) -> bool {
    maze.grid().shape() == Shape::Square
        && view.rival_shift.is_none()
        && view.region.width() <= maze.grid().floor_extent().x
        && (maze.is_drawn_as_board()
            || maze
                .recipe()
                .is_some_and(|recipe| recipe.design.mask().is_none() && recipe.is_generated()))
}

fn point(vector: Vec2) -> Point {
    Point::new(vector.x, vector.y)
}

/// The border and, unless it is covered, the middle. A software renderer pays even for pixels that
/// are then hidden.
fn cloth(region: Rect, is_covered: bool, palette: &Palette) -> Shapes {
    let (outer, mut shapes) = (extent(region), Shapes::default());
    let inner = region.inflate(if is_covered { -0.3 } else { 0.16 });
    shapes.colour(palette.in_room(palette.scenery().mat.colour));
    for part in parts_round(outer, inner) {
        shapes.rectangle(point(part.min), point(part.max));
    }
    if !is_covered {
        shapes.colour(palette.backdrop).rectangle(point(inner.min), point(inner.max));
    }
    shapes
}

fn trim(region: Rect, palette: &Palette) -> Shapes {
    let (outer, border, mut shapes) = (extent(region), border(region), Shapes::default());
    let (edge, trim) = (palette.scenery().mat.edge, palette.in_room(palette.scenery().mat.trim));
    if edge == MatEdge::Ledge {
        return ledge(outer, border, palette);
    }
    let count = (outer.height() / (0.8 * border)).round();
    let pitch = outer.height() / count;
    let rows = if count <= MOST_ORNAMENTS { count as u8 } else { 0 };
    for (x, outward) in [(outer.min.x, -1.0), (outer.max.x, 1.0)] {
        for row in 0..rows {
            // `at` counts outward from the mat's edge in borders, and down from the row's top in rows.
            let at = |out: f32, down: f32| {
                Point::new(
                    x + outward * out * border,
                    outer.min.y + (f32::from(row) + down) * pitch,
                )
            };
            match edge {
                MatEdge::Rug => {
                    let half = 0.085 * border;
                    shapes.colour(trim).turned_box(
                        at(-0.45, 0.5),
                        Point::heading(0.125),
                        Point::new(half, half),
                        0.01,
                    );
                    shapes.colour(palette.in_room(0xf3e6c4));
                    for thread in [0.125, 0.375, 0.625, 0.875] {
                        shapes.line(at(0.04, thread), at(0.24, thread), 0.06 * border);
                    }
                }
                MatEdge::Cloth => {
                    shapes.colour(trim).faint(0.75).rectangle(at(-0.4, 0.0), at(0.0, 0.5));
                    shapes.rectangle(at(-0.8, 0.5), at(-0.4, 1.0));
                }
                MatEdge::Stone | MatEdge::Ledge => {
                    shapes.colour(trim).line(at(-0.8, 1.0), at(-0.03, 1.0), 0.06 * border)
                }
            }
        }
    }
    for side in outline(outer).windows(2) {
        shapes.colour(INK).line(side[0], side[1], 0.05 * border);
    }
    shapes
}

/// Lumps of all sizes along the mat's edge, which hide that it is straight.
fn ledge(outer: Rect, border: f32, palette: &Palette) -> Shapes {
    let (mat, mut shapes, mut lumps) = (&palette.scenery().mat, Shapes::default(), Vec::new());
    for side in outline(outer).windows(2) {
        let count = (side[0].distance(side[1]) / (0.55 * border)).round().min(MOST_ORNAMENTS);
        for index in 0..count as u8 {
            let at = side[0].lerp(side[1], f32::from(index) / count);
            let [size, shade, ..] = chances_at(at);
            lumps.push((at, (0.2 + 0.2 * size) * border, shade));
        }
    }
    for &(at, radius, _) in &lumps {
        shapes.colour(INK).disc(at + Point::new(0.0, 0.04 * border), radius + 0.04 * border);
    }
    for (at, radius, shade) in lumps {
        shapes
            .colour(palette.in_room(mat.colour).lerp_to_gamma(palette.in_room(mat.trim), shade))
            .disc(at, radius);
    }
    shapes
}

/// A rectangle's corners, ending with the first again.
fn outline(Rect { min, max }: Rect) -> [Point; 5] {
    [min, min.with_x(max.x), max, max.with_x(min.x), min].map(point)
}

/// The four parts of `whole` that lie above, below, left and right of `hole`.
pub fn parts_round(whole: Rect, hole: Rect) -> [Rect; 4] {
    let [min, max] = [hole.min, hole.max].map(|corner| corner.max(whole.min).min(whole.max));
    [
        Rect { max: whole.max.with_y(min.y), ..whole },
        Rect { min: whole.min.with_y(max.y), ..whole },
        Rect { min: min.with_x(whole.min.x), max: max.with_x(min.x) },
        Rect { min: min.with_x(max.x), max: max.with_x(whole.max.x) },
    ]
}
