//! Labels and tooltips whose lines break by Unicode's rules. egui's own rules let a Chinese line begin
//! with a comma, so text that may wrap is broken here before egui sees it.

use bevy_egui::egui::{
    FontSelection, Label, Response, TextFormat, TextWrapMode, Ui, WidgetInfo, WidgetText,
    WidgetType, text::LayoutJob,
};

use crate::{fonts::FIRST_UNSPACED, formats::break_lines};

/// Extends `Ui` with a label to use in place of `Ui::label`.
pub trait Prose {
    fn prose(&mut self, text: impl Into<WidgetText>) -> Response;
}

impl Prose for Ui {
    fn prose(&mut self, text: impl Into<WidgetText>) -> Response {
        let text = text.into();
        let Some(lines) = broken(self, &text, self.available_width()) else {
            return self.add(Label::new(text));
        };
        // In a row that wraps, the lines were measured against a whole row, so they begin on a new one.
        if self.layout().main_wrap()
            && self.available_size_before_wrap().x < self.available_width() - 1.0
        {
            let (_, width) = measured(self, &text, |width_of| width_of(text.text()));
            if width > self.available_size_before_wrap().x {
                self.end_row();
            }
        }
        let response = self.add(Label::new(lines));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text.text()));
        response
    }
}

/// Extends `Response` with tooltips to use in place of `Response::on_hover_text`.
pub trait Tip {
    fn tip(self, text: impl Into<WidgetText>) -> Self;
    /// The tooltip that says why a control is greyed out.
    fn disabled_tip(self, text: impl Into<WidgetText>) -> Self;
}

impl Tip for Response {
    fn tip(self, text: impl Into<WidgetText>) -> Self {
        self.on_hover_ui(|ui| tooltip(ui, text))
    }

    fn disabled_tip(self, text: impl Into<WidgetText>) -> Self {
        self.on_disabled_hover_ui(|ui| tooltip(ui, text))
    }
}

fn tooltip(ui: &mut Ui, text: impl Into<WidgetText>) {
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.prose(text);
}

/// The text with a line break wherever it must wrap in `room`, or `None` if that can be left to egui.
pub fn broken(ui: &Ui, text: &WidgetText, room: f32) -> Option<LayoutJob> {
    if ui.wrap_mode() != TextWrapMode::Wrap
        || text.text().chars().all(|letter| letter < FIRST_UNSPACED)
    {
        return None;
    }
    // A point to spare keeps egui, which rounds, from wrapping a line again.
    let (format, lines) =
        measured(ui, text, |width_of| break_lines(text.text(), room - 1.0, width_of));
    Some(LayoutJob::single_section(lines.join("\n"), format))
}

/// Calls `work` with a function that gives the width of any words in the text's font. Returns the text's
/// format too.
fn measured<T>(
    ui: &Ui,
    text: &WidgetText,
    work: impl FnOnce(&mut dyn FnMut(&str) -> f32) -> T,
) -> (TextFormat, T) {
    let job = text.clone().into_layout_job(ui.style(), FontSelection::Default, ui.text_valign());
    let format = job.sections.first().map(|section| section.format.clone()).unwrap_or_default();
    let result = work(&mut |words| {
        ui.painter().layout_no_wrap(words.into(), format.font_id.clone(), format.color).size().x
    });
    (format, result)
}
