//! The map of the journey, the game's fixed series of levels. It shows a house cut open, its garden
//! and what lies under them. Each chapter is a room, and each level a stop on a road through it.

use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    emath::RectTransform, pos2, vec2,
};

use super::stops::Stops;
use crate::{
    art::Drawing,
    game::level::{JourneyLevel, Place},
    window::{
        kit::{form::Form, model::Model, navigation::Overlay, style::bold_font},
        theme::{
            palette::Palette,
            places::{Room, Scenery},
        },
    },
};

/// The size of the whole map. Places on it are in these units, which are scaled to fit the window.
const EXTENT: Vec2 = vec2(100.0, 62.0);
/// The size of one chapter's room, in the map's units.
const ROOM: Vec2 = vec2(22.0, 16.0);
/// The y of the ground's surface, in the map's units.
const GROUND: f32 = 41.5;

/// Returns the width, in points, of the largest map that fits in `room`.
pub fn width_in(room: Vec2) -> f32 {
    (room / EXTENT).min_elem().max(0.1) * EXTENT.x
}

pub fn show(ui: &mut Ui, room: Vec2, stops: &Stops, model: &Model, form: &mut Form) {
    let (unit, theme) = (width_in(room) / EXTENT.x, form.options.theme);
    let (whole, _) = ui.allocate_exact_size(EXTENT * unit, Sense::hover());
    let to_screen = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, EXTENT), whole);
    let look = |place| Palette::of(theme, place, false);
    scenery(ui.painter(), to_screen, look, model);
    let mut places = Vec::new();
    for &place in Place::ALL {
        let Room { corner, is_leftward } = Scenery::of(place).on_map;
        let corner = Pos2::from(corner);
        paint_room(
            ui.painter(),
            to_screen.transform_rect(Rect::from_min_size(corner, ROOM)),
            &look(place),
            model,
        );
        // A chapter's stops zigzag across its room, from whichever side the road comes in.
        let levels: Vec<_> = JourneyLevel::in_chapter(Some(place)).collect();
        places.extend(levels.iter().enumerate().map(|(index, &level)| {
            let share = index as f32 / (levels.len() - 1) as f32;
            let along = 2.5 + (ROOM.x - 5.0) * if is_leftward { 1.0 - share } else { share };
            (level, corner + vec2(along, if index % 2 == 0 { 8.2 } else { 13.0 }))
        }));
    }
    // The road ends at the moon.
    let moon = Rect::from_min_size(pos2(81.0, 3.5), Vec2::splat(ROOM.y));
    let ends = places.iter().skip(1).map(|stop| stop.1).chain([moon.center()]);
    for (&(level, from), to) in places.iter().zip(ends) {
        // From the larder, a drainpipe leads up to the attic.
        let pipe = [pos2(2.0, from.y), pos2(2.0, to.y)]
            .into_iter()
            .filter(|_| from.y - to.y > 2.0 * ROOM.y);
        let points =
            [from].into_iter().chain(pipe).chain([to]).map(|point| to_screen * point).collect();
        stops.road(ui, level, points, model.palette.old_trail.gamma_multiply(0.6), model);
    }
    for &(level, at) in &places {
        stops.stop(ui, level, to_screen * at, 2.05 * unit, model, form);
    }
    let (moon, is_finished) = (
        to_screen.transform_rect(moon),
        places.last().is_some_and(|last| stops.records.was_won_in_journey(last.0)),
    );
    // Once the last level is won, the moon gives way to a picture that opens the ending again.
    if is_finished {
        model.pictures.paint(Drawing::Ending, ui.painter(), moon);
        if ui.interact(moon, ui.id().with("ending"), Sense::click()).clicked() {
            form.navigation.overlay = Some(Overlay::Ending);
        }
    } else {
        ui.painter().circle_filled(moon.center(), 5.5 * unit, model.palette.warm);
        model.pictures.paint(Drawing::Cheese, ui.painter(), moon.shrink(4.2 * unit));
    }
    ui.advance_cursor_after_rect(whole);
}

/// Paints what lies behind the rooms: the sky, the garden, the earth and the house. A theme without
/// decorations has none of it.
fn scenery(
    painter: &Painter,
    to_screen: RectTransform,
    look: impl Fn(Place) -> Palette,
    model: &Model,
) {
    let (house, garden, unit) = (look(Place::Cellar), look(Place::Garden), to_screen.scale().x);
    if !house.is_decorated() {
        return;
    }
    let block = |[left, top, right, bottom]: [f32; 4], rounding: f32, colour: Color32| {
        let place =
            to_screen.transform_rect(Rect::from_min_max(pos2(left, top), pos2(right, bottom)));
        painter.rect_filled(place, rounding * unit, colour);
    };
    // In a dark theme the daylight colours are dimmed toward that of the card.
    let by_day = |colour: Color32| {
        colour.lerp_to_gamma(model.palette.card, if model.palette.is_dark { 0.65 } else { 0.0 })
    };
    let [sky, cloud, earth, plaster, tiles, leaves] = [
        (0xc4, 0xe2, 0xf0),
        (0xff, 0xff, 0xff),
        (0x8a, 0x68, 0x50),
        (0xf3, 0xe3, 0xc4),
        (0xb8, 0x5a, 0x48),
        (0x6f, 0xb0, 0x5e),
    ]
    .map(|(red, green, blue)| by_day(Color32::from_rgb(red, green, blue)));
    block([0.0, 0.0, EXTENT.x, EXTENT.y], 1.5, sky);
    for [x, y] in [[1.5, 3.5], [43.0, 2.6], [76.0, 21.0]] {
        block([x, y, x + 8.0, y + 2.0], 1.0, cloud);
        block([x + 1.8, y - 1.3, x + 5.4, y + 1.5], 1.5, cloud);
    }
    for x in [55.0, 61.0, 67.5, 73.0] {
        painter.circle_filled(to_screen * pos2(x, 25.0), 3.4 * unit, leaves);
    }
    block([0.0, GROUND, EXTENT.x, EXTENT.y], 1.5, earth);
    block(
        [0.0, GROUND - 1.2, EXTENT.x, GROUND + 1.2],
        0.0,
        leaves.lerp_to_gamma(garden.backdrop, 0.2),
    );
    for [x, y] in [[55.0, 48.0], [59.0, 57.5], [91.0, 55.0], [95.0, 47.0], [53.5, 55.0]] {
        block([x, y, x + 2.2, y + 1.3], 0.6, earth.lerp_to_gamma(plaster, 0.3));
    }
    block([3.8, 23.0, 51.2, 61.0], 0.6, plaster);
    block([41.0, 4.5, 44.5, 14.0], 0.3, tiles.lerp_to_gamma(earth, 0.5));
    let roof =
        [(14.5, 4.5), (40.5, 4.5), (52.5, 23.5), (2.5, 23.5)].map(|(x, y)| to_screen * pos2(x, y));
    painter.add(Shape::convex_polygon(roof.into(), tiles, Stroke::NONE));
}

/// Paints a chapter's room in that chapter's colours, with a picture and its name.
fn paint_room(painter: &Painter, room: Rect, look: &Palette, model: &Model) {
    let unit = room.width() / ROOM.x;
    painter.rect(room, unit, look.floor, Stroke::new(0.3 * unit, look.wall), StrokeKind::Inside);
    let prop = Rect::from_min_size(room.min + Vec2::splat(0.7 * unit), Vec2::splat(4.8 * unit));
    model.pictures.paint(Scenery::of(look.place).props[0], painter, prop);
    let name = model.text.name("place", look.place);
    painter.text(
        prop.right_center() + vec2(0.5 * unit, 0.0),
        Align2::LEFT_CENTER,
        name,
        bold_font(1.65 * unit),
        look.wall,
    );
}
