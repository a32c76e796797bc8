//! What the colours and lines on the maze mean.

use bevy_egui::egui::{
    Align2, Color32, Context, Label, Rect, RichText, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    vec2,
};

use super::{cards, model::Model, widgets::quiet};
use crate::{art::Drawing, game::text::say, window::palette::Palette};

// In points.
const NARROWEST_COLUMN: f32 = 150.0;
const ROW: f32 = 20.0;
const RAMP: Vec2 = vec2(120.0, 14.0);

#[derive(Clone, Copy)]
pub enum Mark {
    Cell(Color32),
    Dot(Color32),
    Line(Color32),
    Dashes(Color32),
}

pub fn entry(ui: &mut Ui, mark: Mark, words: RichText, palette: &Palette) {
    let (place, _) = ui.allocate_exact_size(vec2(22.0, 14.0), Sense::hover());
    let (painter, across) = (ui.painter(), [place.left_center(), place.right_center()]);
    match mark {
        Mark::Cell(colour) => {
            let (cell, rim) = (place.shrink2(vec2(4.0, 0.0)), Stroke::new(1.0, palette.wall));
            painter.rect(cell, 3, colour, rim, StrokeKind::Inside)
        }
        Mark::Dot(colour) => painter.circle_filled(place.center(), 5.5, colour),
        Mark::Line(colour) => painter.line_segment(across, Stroke::new(5.0, colour)),
        Mark::Dashes(colour) => {
            painter.add(Shape::dashed_line(&across, Stroke::new(3.0, colour), 6.0, 2.0))
        }
    };
    ui.add(Label::new(words).extend());
}

/// Each in a column of its own, so that none moves when the words of another change.
pub fn columns(ui: &mut Ui, entries: Vec<(Mark, String)>, palette: &Palette) {
    let count = if ui.available_width() < 4.0 * NARROWEST_COLUMN { 2 } else { 4 };
    for row in entries.chunks(count) {
        ui.columns(count, |columns| {
            for (ui, (mark, words)) in columns.iter_mut().zip(row) {
                ui.spacing_mut().item_spacing.x = 4.0;
                cards::line(ui, ROW, |ui| {
                    entry(ui, *mark, RichText::new(words).size(14.0), palette)
                });
            }
        });
    }
}

/// A card at the top of `room`, if the heat map is on. Returns where it ends.
pub fn heat_map(context: &Context, room: Rect, model: &Model) -> Option<f32> {
    let farthest = model.heat_map.farthest().filter(|_| model.watch.is_none())?;
    let card = cards::card(context, "heat", room, Align2::CENTER_TOP, model.palette, |ui| {
        cards::row(ui, ROW, |ui| {
            ui.add(model.pictures.widget(Drawing::Cheese, ROW));
            let (ramp, _) = ui.allocate_exact_size(RAMP, Sense::hover());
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
