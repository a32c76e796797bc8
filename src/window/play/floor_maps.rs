//! For a maze with several floors: a column of small maps, one of each floor, beside the main view.

use bevy_egui::egui::{
    Align2, Area, Context, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use crate::{
    art::Drawing,
    maze::{Cell, Point, Side},
    window::{
        first_person::seen_map::arrowhead,
        kit::{
            model::{Model, Play},
            style::bold_font,
        },
    },
};

// These lengths are in points.
const WIDEST: f32 = 170.0;
const GAP: f32 = 10.0;
const NUMBER_ROOM: f32 = 18.0;
/// The margin round each map, in cells, which leaves room for its outer wall.
const MARGIN: f32 = 0.3;

/// Shows the maps with the highest floor on top, and returns the width that they take from the
/// right of `room`.
pub fn show(context: &Context, room: Rect, play: &Play, model: &Model) -> f32 {
    let (grid, palette) = (play.maze.grid(), model.palette);
    let extent = vec2(grid.floor_extent().x, grid.floor_extent().y) + Vec2::splat(2.0 * MARGIN);
    let most = vec2(WIDEST.min(room.width() * 0.2), room.height() / grid.floors() as f32 - GAP);
    let scale = (most / extent).min_elem().max(1e-3);
    let (size, current) = (extent * scale, grid.floor(play.shown_cell));
    let whole = vec2(size.x + NUMBER_ROOM, (size.y + GAP) * grid.floors() as f32 - GAP);
    let strip = Align2::RIGHT_CENTER.align_size_within_rect(whole, room);
    Area::new("floors".into()).fixed_pos(strip.min).fade_in(false).sense(Sense::hover()).show(
        context,
        |ui| {
            ui.allocate_space(whole);
            let painter = &context.layer_painter(ui.layer_id());
            painter.rect_filled(strip.expand(7.0), 10, palette.card);
            for floor in 0..grid.floors() {
                let corner = strip.min
                    + vec2(NUMBER_ROOM, (size.y + GAP) * (grid.floors() - 1 - floor) as f32);
                let (place, origin) = (
                    Rect::from_min_size(corner, size),
                    grid.origin(floor) - Point::new(MARGIN, MARGIN),
                );
                let (colour, width) =
                    if floor == current { (palette.action, 2.5) } else { (palette.text, 0.0) };
                painter.rect(
                    place.expand(2.0),
                    4,
                    palette.backdrop,
                    Stroke::new(width, colour),
                    StrokeKind::Outside,
                );
                painter.text(
                    place.left_center() - vec2(8.0, 0.0),
                    Align2::RIGHT_CENTER,
                    floor + 1,
                    bold_font(15.0),
                    colour,
                );
                // The minimap has all the floors side by side, so each map is a part of it.
                let whole_plane = vec2(grid.extent().x, grid.extent().y);
                let part = Rect::from_min_size(
                    (vec2(origin.x, origin.y) / whole_plane).to_pos2(),
                    extent / whole_plane,
                );
                model.pictures.paint_part_of_minimap(painter, place, part);
                let on_map = |cell: Cell| {
                    let Point { x, y } = grid.centre(cell) - origin;
                    (grid.floor(cell) == floor).then(|| corner + vec2(x, y) * scale)
                };
                mark(painter, scale, on_map, floor, play, model);
            }
        },
    );
    whole.x + GAP
}

/// Marks one floor's map with its stairs, the crumbs and keys that are left, the cheese and the
/// mouse. `scale` is in points a cell, and `on_map` gives `None` for a cell on another floor.
fn mark(
    painter: &Painter,
    scale: f32,
    on_map: impl Fn(Cell) -> Option<Pos2>,
    floor: u32,
    play: &Play,
    model: &Model,
) {
    let (maze, palette, state) = (play.maze, model.palette, play.player.run.state());
    // On a large floor the stairs are left out: they would be slow to find and too small to see.
    let cells = (0..maze.grid().cells_a_floor())
        .filter(|_| scale >= 3.0)
        .map(|cell| maze.grid().lift(Cell(cell), floor));
    for cell in cells.filter(|&cell| !play.fog.hides(cell)) {
        for (side, at) in maze.layout().stairs(cell).filter_map(|side| Some((side, on_map(cell)?)))
        {
            let (up, colour) =
                if side == Side::UP { (1.0, palette.guide) } else { (-1.0, palette.wall) };
            painter.add(Shape::convex_polygon(
                arrowhead(at, vec2(0.0, -up * (scale * 0.5).max(3.5))),
                colour,
                Stroke::NONE,
            ));
        }
    }
    let crumbs = state.crumbs_left(maze).map(|cell| (cell, Drawing::Crumb));
    for (cell, picture) in
        crumbs.chain(super::minimap::keys_left(play)).chain([(maze.goals()[0], Drawing::Cheese)])
    {
        if let Some(at) = on_map(cell) {
            model.pictures.paint(picture, painter, Rect::from_center_size(at, Vec2::splat(15.0)));
        }
    }
    if let Some(at) = on_map(play.shown_cell) {
        painter.circle(at, 4.5, palette.action, Stroke::new(1.5, palette.card));
    }
}
