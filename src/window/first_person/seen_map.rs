//! The small map shown in first person, of the cells near the mouse that it has seen. It is painted
//! with egui, and north is up.

use bevy_egui::egui::{
    Align2, Area, Context, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use crate::{
    art::{
        Drawing,
        look::{self, Form},
    },
    maze::{Bridge, Point, Side, Sides},
    window::{
        kit::model::{Model, Play},
        motion::glide::along,
        theme::palette::GATE_COLOURS,
    },
};

/// The side of the map, in egui points. It shrinks in a small window.
const SIDE: f32 = 168.0;
/// How many cells wide the map is.
const SPAN: u8 = 11;

/// Paints the map in the bottom right corner of `room`, centred on the mouse.
pub fn show(context: &Context, room: Rect, play: &Play, model: &Model) {
    let (maze, grid, palette, run) = (play.maze, play.maze.grid(), model.palette, play.player.run);
    let size = Vec2::splat(SIDE.min(room.size().min_elem() * 0.36));
    let map = Align2::RIGHT_BOTTOM.align_size_within_rect(size, room);
    let (mouse, scale) = (along(grid, run.path(), play.glide.walked), size.x / f32::from(SPAN));
    let on_map = |point: Point| map.center() + vec2(point.x - mouse.x, point.y - mouse.y) * scale;

    // Find the cells on the map by probing every half cell, which misses no cell of any shape.
    let offsets = (0..=2 * SPAN + 2).map(|half| f32::from(half) / 2.0 - f32::from(SPAN + 1) / 2.0);
    let probes =
        offsets.clone().flat_map(|y| offsets.clone().map(move |x| mouse + Point::new(x, y)));
    let mut cells: Vec<_> = probes.filter_map(|probe| grid.cell_at(probe)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.retain(|&cell| {
        grid.floor(cell) == grid.floor(play.shown_cell)
            && !play.fog.hides(cell)
            && !maze.is_solid(cell)
    });

    Area::new("seen".into()).fixed_pos(map.min).fade_in(false).sense(Sense::hover()).show(
        context,
        |ui| {
            ui.allocate_space(size);
            ui.painter().rect(
                map,
                10,
                palette.fog,
                Stroke::new(3.0, palette.card),
                StrokeKind::Outside,
            );
            let painter = ui.painter().with_clip_rect(map.shrink(3.0));
            for &cell in &cells {
                let colour =
                    Bridge::on(maze.layout(), cell).map_or(palette.floor, |_| palette.wood);
                let outline = grid
                    .edges(cell)
                    .flat_map(|(_, edge)| edge.pieces())
                    .map(|(from, _)| on_map(from));
                painter.add(Shape::convex_polygon(
                    outline.collect(),
                    colour,
                    Stroke::new(1.0, colour),
                ));
            }
            for &cell in &cells {
                let (centre, sides) = (on_map(grid.centre(cell)), run.trail().sides(cell));
                for edge in (sides.on_route() & Sides::ALL).filter_map(|side| grid.edge(cell, side))
                {
                    painter.line_segment(
                        [centre, on_map(edge.at(0.5))],
                        Stroke::new(2.5, palette.trail),
                    );
                }
                if run.trail().has_visited(cell) && !run.trail().is_on_route(cell) {
                    painter.circle_filled(centre, 1.8, palette.old_trail);
                }
                let closed =
                    (!maze.layout().level_sides(cell)).filter_map(|side| grid.edge(cell, side));
                for (from, to) in closed.flat_map(|edge| edge.pieces()) {
                    painter
                        .line_segment([on_map(from), on_map(to)], Stroke::new(2.0, palette.wall));
                }
                for side in maze.layout().stairs(cell) {
                    let (up, colour) =
                        if side == Side::UP { (-1.0, palette.guide) } else { (1.0, palette.wall) };
                    painter.add(Shape::convex_polygon(
                        arrowhead(centre, vec2(0.0, up * 0.36 * scale)),
                        colour,
                        Stroke::NONE,
                    ));
                }
                for figure in look::at_cell(maze, run.state(), cell) {
                    let Form::Bars(passage, colour) = figure.form else { continue };
                    for edge in look::edges_across(grid, passage) {
                        painter.line_segment(
                            [edge.at(0.0), edge.at(1.0)].map(on_map),
                            Stroke::new(3.0, GATE_COLOURS[colour]),
                        );
                    }
                }
                if maze.is_goal(cell) {
                    model.pictures.paint(
                        Drawing::Cheese,
                        &painter,
                        Rect::from_center_size(centre, Vec2::splat(scale)),
                    );
                }
            }
            let ahead = vec2(play.gaze.heading().x, play.gaze.heading().y) * (0.5 * scale).max(4.0);
            painter.add(Shape::convex_polygon(
                arrowhead(map.center(), ahead),
                palette.action,
                Stroke::new(1.0, palette.card),
            ));
        },
    );
}

/// The corners of a triangle round `centre`, with its tip at `centre + ahead`.
pub fn arrowhead(centre: Pos2, ahead: Vec2) -> Vec<Pos2> {
    let aside = ahead.rot90() * 0.7;
    vec![centre + ahead, centre - ahead * 0.7 - aside, centre - ahead * 0.7 + aside]
}
