//! The legend of the heat map, which colours each cell by its distance from the cheese.

use bevy_egui::egui::{Align2, Context, Label, Rect, Sense, Stroke, StrokeKind, Vec2, vec2};

use crate::{
    art::Drawing,
    game::{assist::HeatMap, text::say},
    window::kit::{cards, model::Model, widgets::quiet},
};

// These sizes are in points.
const ROW: f32 = 20.0;
const RAMP: Vec2 = vec2(120.0, 14.0);

/// Shows the legend on a card at the top of `room`, if the heat map is on. Returns the y of the
/// card's bottom edge.
pub fn show(context: &Context, room: Rect, heat_map: &HeatMap, model: &Model) -> Option<f32> {
    let farthest = heat_map.farthest().filter(|_| model.watch.is_none())?;
    let card = cards::card(context, "heat", room, Align2::CENTER_TOP, model.palette, |ui| {
        cards::row(ui, ROW, |ui| {
            ui.add(model.pictures.widget(Drawing::Cheese, ROW));
            let (ramp, _) = ui.allocate_exact_size(RAMP, Sense::hover());
            // Each colour fills the ramp from its own place to the right end, and the next paints
            // over it, so that there are no seams.
            for share in (0..40_u8).map(|slice| f32::from(slice) / 40.0) {
                let rest = ramp.with_min_x(ramp.left() + share * ramp.width());
                ui.painter().rect_filled(rest, 0, model.palette.heat(1.0 - share));
            }
            let rim = Stroke::new(1.0, model.palette.wall);
            ui.painter().rect_stroke(ramp, 2, rim, StrokeKind::Outside);
            let words = say!(model.text, "legend-farthest", steps = farthest);
            ui.add(Label::new(quiet(words).small()).extend());
        });
    });
    Some(card.bottom())
}
