//! Legends, which say what the colours and lines on the maze mean.

use bevy_egui::egui::{Color32, Label, RichText, Sense, Shape, Stroke, StrokeKind, Ui, vec2};

use super::cards;
use crate::window::theme::palette::Palette;

// These lengths are in points.
const NARROWEST_COLUMN: f32 = 150.0;
const ROW: f32 = 20.0;

/// The sample of a colour or a line that stands before an entry's words.
#[derive(Clone, Copy)]
pub enum Mark {
    Cell(Color32),
    Dot(Color32),
    Line(Color32),
    Dashes(Color32),
}

/// Shows one entry of a legend: its mark, and then its words.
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

/// Shows the entries in columns of equal width, so that none moves when another's words change.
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
