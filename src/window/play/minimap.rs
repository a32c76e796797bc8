//! For a maze that does not fit the window: a minimap, and an arrow at the edge of the view that
//! points to what the mouse should fetch next.

use bevy::math::Vec2 as WindowPoint;
use bevy_egui::egui::{
    Align2, Area, Context, LayerId, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Vec2,
    pos2, vec2,
};

use crate::{
    art::{
        Drawing,
        look::{self, Form, Role},
    },
    maze::{Cell, Point},
    window::kit::model::{Model, Play},
};

/// The minimap's longer side, in points. It is shorter where there is little room.
const SIDE: f32 = 180.0;
/// When the mouse comes within this many points of the minimap, the map moves to the other corner.
const ELBOW_ROOM: f32 = 90.0;
const BADGE_RADIUS: f32 = 19.0;

pub fn show(context: &Context, room: Rect, play: &Play, model: &Model) {
    let painter = context.layer_painter(LayerId::background());
    let map = minimap(&painter, room, play, model);

    // This empty area lies over the map, so that a click on it does not reach the maze underneath.
    Area::new("minimap".into())
        .fixed_pos(map.min)
        .sense(Sense::hover())
        .show(context, |ui| ui.allocate_space(map.size()));

    let grid = play.maze.grid();
    // Point to a key while any is left, then to the nearest crumb, and last to the cheese. Keys
    // come in the order of their gates, and first because a crumb may lie behind a gate.
    let crumbs = play.player.run.crumbs_left(play.maze);
    let key = keys_left(play).next().map(|(cell, picture)| (vec![cell], picture));
    let (targets, picture) = key.unwrap_or_else(|| match crumbs.is_empty() {
        true => (play.maze.goals().to_vec(), Drawing::Cheese),
        false => (crumbs, Drawing::Crumb),
    });
    let gap = |&cell: &Cell| grid.centre(cell).distance(grid.centre(play.player.run.cell()));
    if let Some(&target) = targets.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
        let target = on_screen(&painter, target, play, model);
        if !room.contains(target) {
            badge(&painter, room, map, target, picture, model);
        }
    }
}

/// Returns the cell and the picture of each key that the mouse has still to pick up.
pub fn keys_left(play: &Play) -> impl Iterator<Item = (Cell, Drawing)> {
    look::changing_pieces(play.maze, play.player.run.state()).filter_map(|figure| {
        match figure.form {
            Form::Standing { cell, drawing, role: Role::Pickup } => Some((cell, drawing)),
            _ => None,
        }
    })
}

/// Returns where the middle of a cell is in the main view, in egui's points.
fn on_screen(painter: &Painter, cell: Cell, play: &Play, model: &Model) -> Pos2 {
    let WindowPoint { x, y } = model.view.to_window(play.maze.grid().centre(cell));
    pos2(x, y) / painter.ctx().zoom_factor()
}

/// Paints the minimap in a top corner of `room`, and returns the rectangle that it covers.
fn minimap(painter: &Painter, room: Rect, play: &Play, model: &Model) -> Rect {
    let (grid, palette) = (play.maze.grid(), model.palette);
    let extent = vec2(grid.extent().x, grid.extent().y);
    let scale = SIDE.min(room.size().min_elem() * 0.36).max(1.0) / extent.max_elem();
    let in_corner = |corner: Align2| {
        corner.align_size_within_rect(extent * scale, room.shrink2(vec2(8.0, 16.0)))
    };
    // The map moves from the right to the left when it would hide the mouse.
    let is_in_the_way = in_corner(Align2::RIGHT_TOP).expand(ELBOW_ROOM).contains(on_screen(
        painter,
        play.player.run.cell(),
        play,
        model,
    ));
    let map = in_corner(if is_in_the_way { Align2::LEFT_TOP } else { Align2::RIGHT_TOP });
    let on_map = |point: Point| map.min + vec2(point.x, point.y) * scale;
    painter.rect(
        map.expand(8.0),
        10,
        palette.card,
        Stroke::new(1.0, palette.old_trail),
        StrokeKind::Outside,
    );
    model.pictures.paint_minimap(painter, map);

    // Outline the part of the maze that the main view shows.
    let zoom = painter.ctx().zoom_factor();
    let [first, last] = [room.min, room.max]
        .map(|corner| on_map(model.view.to_maze(WindowPoint::new(corner.x, corner.y) * zoom)));
    painter.rect_stroke(
        Rect::from_two_pos(first, last).intersect(map),
        2,
        Stroke::new(1.5, palette.guide),
        StrokeKind::Outside,
    );
    let crumbs = play
        .player
        .run
        .crumbs_left(play.maze)
        .into_iter()
        .map(|cell| (cell, Drawing::Crumb, 12.0))
        .chain(keys_left(play).map(|(cell, picture)| (cell, picture, 17.0)));
    for (cell, picture, size) in crumbs.chain([(play.maze.goals()[0], Drawing::Cheese, 17.0)]) {
        model.pictures.paint(
            picture,
            painter,
            Rect::from_center_size(on_map(grid.centre(cell)), Vec2::splat(size)),
        );
    }
    painter.circle(
        on_map(grid.centre(play.player.run.cell())),
        4.5,
        palette.action,
        Stroke::new(1.5, palette.card),
    );
    map.expand(8.0)
}

/// Paints `picture` at the edge of `room`, clear of the `map`, with an arrow toward `target`.
fn badge(painter: &Painter, room: Rect, map: Rect, target: Pos2, picture: Drawing, model: &Model) {
    let (heading, margin) = ((target - room.center()).normalized(), 2.0 * BADGE_RADIUS);
    // This is how far the badge can go from the middle before it meets the margin on either axis.
    let reach = ((room.size() / 2.0 - Vec2::splat(margin)) / heading.abs().max(Vec2::splat(1e-4)))
        .min_elem();
    let mut centre = room.center() + heading * reach.max(0.0);
    if map.expand(margin).contains(centre) {
        centre = pos2(centre.x, map.bottom() + margin);
    }
    let (ahead, aside) = (heading * BADGE_RADIUS, heading.rot90() * BADGE_RADIUS * 0.75);
    let arrow =
        vec![centre + ahead * 1.75, centre + ahead * 0.6 - aside, centre + ahead * 0.6 + aside];
    painter.add(Shape::convex_polygon(arrow, model.palette.action, Stroke::NONE));
    painter.circle(
        centre,
        BADGE_RADIUS,
        model.palette.card,
        Stroke::new(2.5, model.palette.action),
    );
    model.pictures.paint(
        picture,
        painter,
        Rect::from_center_size(centre, Vec2::splat(BADGE_RADIUS * 1.35)),
    );
}
