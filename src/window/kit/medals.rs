//! Drawing the bronze, silver and gold medals, which a run earns by taking few enough steps. Their
//! limits follow from par, the number of steps that a good run of the maze takes.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Color32, Painter, Pos2, Response, Sense, Shape, Stroke, TextStyle, Ui, Vec2, vec2,
};

use super::model::Model;
use super::prose::Tip;
use crate::game::{progress::Medal, text::say};

/// Paints a medal. Gold has a star, silver a diamond and bronze a dot, so that they differ by more
/// than colour.
pub fn paint_medal(painter: &Painter, centre: Pos2, radius: f32, medal: Medal) {
    let (face, edge) = match medal {
        Medal::Bronze => (Color32::from_rgb(0xd9, 0x8f, 0x57), Color32::from_rgb(0x7d, 0x44, 0x1c)),
        Medal::Silver => (Color32::from_rgb(0xb4, 0xbe, 0xc8), Color32::from_rgb(0x59, 0x65, 0x72)),
        Medal::Gold => (Color32::from_rgb(0xf5, 0xb0, 0x14), Color32::from_rgb(0x9a, 0x62, 0x00)),
    };
    painter.circle(centre, radius, face, Stroke::new((radius / 9.0).max(1.2), edge));
    // A corner of the emblem lies `turns` clockwise from the top, and `share` of the radius out.
    let tip = |turns: f32, share: f32| centre + Vec2::angled((turns - 0.25) * TAU) * radius * share;
    let emblem = |corners: Vec<Pos2>| {
        painter.add(Shape::convex_polygon(corners, Color32::WHITE, Stroke::NONE))
    };
    match medal {
        Medal::Bronze => _ = painter.circle_filled(centre, 0.3 * radius, Color32::WHITE),
        Medal::Silver => {
            _ = emblem(vec![tip(0.0, 0.64), tip(0.25, 0.48), tip(0.5, 0.64), tip(0.75, 0.48)])
        }
        // A star is not convex, so each of its points is a kite of its own.
        Medal::Gold => {
            for point in (0..5_u8).map(|point| f32::from(point) / 5.0) {
                emblem(vec![
                    tip(point + 0.5, 0.2),
                    tip(point - 0.1, 0.34),
                    tip(point, 0.74),
                    tip(point + 0.1, 0.34),
                ]);
            }
        }
    }
}

/// Adds a medal to the layout as a widget, `size` points across.
pub fn medal(ui: &mut Ui, medal: Medal, size: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    paint_medal(ui.painter(), rect.center(), size / 2.0 - 1.0, medal);
    response
}

/// Shows a small medal and a few words as one widget, so that a wrapping row keeps them together.
pub fn medal_with(ui: &mut Ui, medal: Medal, words: String) -> Response {
    let colour = ui.visuals().weak_text_color();
    let words = ui.painter().layout_no_wrap(words, TextStyle::Small.resolve(ui.style()), colour);
    let (rect, response) =
        ui.allocate_exact_size(vec2(words.size().x + 30.0, 22.0), Sense::hover());
    paint_medal(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 10.0, medal);
    ui.painter().galley(rect.left_center() + vec2(26.0, -words.size().y / 2.0), words, colour);
    response
}

/// Shows a medal beside the most steps that a run may take to earn it.
pub fn threshold(ui: &mut Ui, medal: Medal, par: usize, model: &Model) {
    let steps = medal.most_steps(par);
    let tip = say!(model.text, "medal-tip", medal = model.text.name("medal", medal), steps = steps);
    medal_with(ui, medal, format!("≤ {steps}")).tip(tip);
}

/// Shows the most steps allowed for each medal, from gold down to bronze.
pub fn thresholds(ui: &mut Ui, par: usize, model: &Model) {
    for &medal in Medal::ALL.iter().rev() {
        threshold(ui, medal, par, model);
    }
}

/// Shows how many of each medal have been won, from gold down to bronze.
pub fn tally(ui: &mut Ui, count: impl Fn(Medal) -> usize, model: &Model) {
    for &medal in Medal::ALL.iter().rev() {
        medal_with(ui, medal, format!("× {}", count(medal))).tip(model.text.name("medal", medal));
    }
}

/// The name of a day or a level for a screen reader, which cannot see its medal.
pub fn spoken_name(name: String, is_won: bool, model: &Model) -> String {
    if is_won { say!(model.text, "ear-won-before", name = name) } else { name }
}
