//! The parts that overlays, the modal boxes over the window, have in common.

use bevy_egui::egui::{
    Align, Align2, Label, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind, TextStyle,
    TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, WidgetType,
};

use super::{
    buttons::PictureButton, cards, form::Form, model::Model, navigation::Overlay,
    widgets::least_target,
};
use crate::art::Drawing;

/// The height that a heading takes, with the space under it, in points.
pub const HEADING: f32 = 52.0;

/// Shows a title, after a button that leads `back` if there is anywhere to go, and before one that closes
/// the overlay. A long title is cut short.
pub fn heading(ui: &mut Ui, title: &str, back: Option<Overlay>, model: &Model, form: &mut Form) {
    cards::line(ui, least_target(ui).y.max(36.0), |ui| {
        let button = |icon, name| PictureButton::new(icon, model.say(name)).with_words(false);
        if back.is_some() && button(Drawing::BackIcon, "page-back").show(ui, model).clicked() {
            form.navigation.overlay = back;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if button(Drawing::CloseIcon, "close").show(ui, model).clicked() {
                form.navigation.overlay = None;
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(title).heading()).truncate())
            });
        });
    });
}

/// Adds an empty rounded button of this size, for the caller to paint on. `name` is for screen readers.
pub fn tile(ui: &mut Ui, size: Vec2, name: &str, is_chosen: bool, model: &Model) -> Response {
    let (place, response) = ui.allocate_exact_size(size, Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_chosen, name));
    let rim = if is_chosen {
        Stroke::new(3.0, model.palette.chosen)
    } else {
        Stroke::new(1.0, model.palette.rim)
    };
    ui.painter().rect(
        place,
        12,
        ui.style().interact(&response).weak_bg_fill,
        rim,
        StrokeKind::Inside,
    );
    response
}

/// Lays out `count` things in rows of `columns`, and calls `show` with the index of each.
pub fn in_rows(ui: &mut Ui, count: usize, columns: usize, mut show: impl FnMut(&mut Ui, usize)) {
    for first in (0..count).step_by(columns.max(1)) {
        ui.horizontal_top(|ui| {
            for index in first..count.min(first + columns) {
                ui.vertical(|ui| show(ui, index));
            }
        });
    }
}

/// How many tiles of about `wanted` points fit across the room, and the width at which they fill it.
pub fn columns_of(ui: &Ui, wanted: f32) -> (usize, f32) {
    let (room, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
    let columns = ((room + gap) / (wanted + gap)).floor().max(1.0);
    (columns as usize, ((room + gap) / columns - gap).floor())
}

/// Paints one line of text in `place`, cut short if it is too wide.
pub fn paint_line(ui: &Ui, place: Rect, align: Align2, text: RichText) {
    let line = WidgetText::from(text).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        place.width(),
        TextStyle::Body,
    );
    ui.painter().galley(
        align.align_size_within_rect(line.size(), place).min,
        line,
        ui.visuals().text_color(),
    );
}
