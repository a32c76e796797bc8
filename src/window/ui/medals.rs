//! Drawing medals.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Color32, Painter, Pos2, Response, Sense, Shape, Stroke, TextStyle, Ui, Vec2, vec2,
};

use crate::game::progress::Medal;

/// A medal has one, two or three stars, so that its colour is not all that tells it.
pub fn paint_medal(painter: &Painter, centre: Pos2, radius: f32, medal: Medal) {
    let (face, stars): (_, &[(f32, f32, f32)]) = match medal {
        Medal::Bronze => (Color32::from_rgb(0xe0, 0x9a, 0x62), &[(0.0, 0.0, 0.58)]),
        Medal::Silver => {
            (Color32::from_rgb(0xd3, 0xd9, 0xde), &[(-0.38, 0.0, 0.42), (0.38, 0.0, 0.42)])
        }
        Medal::Gold => (
            Color32::from_rgb(0xff, 0xcd, 0x38),
            &[(0.0, -0.4, 0.36), (-0.37, 0.24, 0.36), (0.37, 0.24, 0.36)],
        ),
    };
    let ink = Color32::from_rgb(0x4a, 0x30, 0x0c);
    painter.circle(centre, radius, face, Stroke::new((radius / 12.0).max(1.0), ink));
    for &(x, y, size) in stars {
        let middle = centre + vec2(x, y) * radius;
        let tip = |index: u8, share: f32| {
            middle + Vec2::angled((f32::from(index) / 10.0 - 0.25) * TAU) * radius * size * share
        };
        // A star is not convex, so each of its points is a kite of its own.
        for point in (0..10).step_by(2) {
            let kite = vec![
                tip(point + 5, 0.2),
                tip(point + 9, 0.45),
                tip(point, 1.0),
                tip(point + 1, 0.45),
            ];
            painter.add(Shape::convex_polygon(kite, ink, Stroke::NONE));
        }
    }
}

pub fn medal(ui: &mut Ui, medal: Medal, size: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    paint_medal(ui.painter(), rect.center(), size / 2.0 - 1.0, medal);
    response
}

/// A small medal and a few words, which a wrapping row keeps together.
pub fn medal_with(ui: &mut Ui, medal: Medal, words: String) -> Response {
    let colour = ui.visuals().weak_text_color();
    let words = ui.painter().layout_no_wrap(words, TextStyle::Small.resolve(ui.style()), colour);
    let (rect, response) =
        ui.allocate_exact_size(vec2(words.size().x + 30.0, 22.0), Sense::hover());
    paint_medal(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 10.0, medal);
    ui.painter().galley(rect.left_center() + vec2(26.0, -words.size().y / 2.0), words, colour);
    response
}
