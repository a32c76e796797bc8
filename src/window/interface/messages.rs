//! Words under the maze: the journey's prompts, passing notices, problems, and progress.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{Align2, Area, Context, Margin, ProgressBar, Rect, RichText, Ui, pos2, vec2};

use super::notices::ShownNotices;
use crate::{
    art::Drawing,
    game::{
        export::{ExportJob, ExportRequest},
        level::MazeRequest,
    },
    window::{
        kit::{
            arrangement::Arrangement,
            buttons::PictureButton,
            cards::{self, GAP},
            form::Form,
            model::Model,
            settings::ShownSettings,
        },
        play::prompts::Prompts,
    },
};

#[derive(SystemParam)]
pub struct Messages<'w, 's> {
    notices: ResMut<'w, ShownNotices>,
    prompts: Prompts<'w, 's>,
    settings: ShownSettings<'w>,
    export: Res<'w, ExportJob>,
}

impl Messages<'_, '_> {
    /// The line stands across `column`, and progress and problems in the middle of `clear`.
    pub fn show(
        &mut self,
        context: &Context,
        line_bottom: f32,
        column: Rect,
        clear: Rect,
        model: &Model,
        form: &mut Form,
    ) {
        let passing: Vec<_> =
            self.notices.passing.iter().map(|notice| model.text.say(notice.phrase())).collect();
        let line = match passing.is_empty() {
            true => self.prompts.prompt(model, &form.options).filter(|_| !form.has_sheet(model)),
            false => Some(passing.join("\n")),
        };
        if let Some(line) = line {
            let place = pos2(column.center().x, line_bottom);
            let area = Area::new("line".into())
                .pivot(Align2::CENTER_BOTTOM)
                .fixed_pos(place)
                .interactable(false);
            area.fade_in(false).show(context, |ui| {
                ui.set_max_width(column.width().max(120.0));
                let frame = cards::card_frame(model.palette)
                    .fill(model.palette.chosen)
                    .inner_margin(Margin::symmetric(16, 5));
                frame
                    .corner_radius(16)
                    .show(ui, |ui| ui.label(RichText::new(line).color(model.palette.inverse_text)));
            });
        }

        if let Some(share) = self.settings.making() {
            let is_cancelled = progress(context, clear, model.say("making"), share, model);
            form.ask_if(is_cancelled, MazeRequest::Cancel);
        } else if let Some(share) = self.export.progress() {
            let is_cancelled = progress(context, clear, model.say("writing"), share, model);
            form.ask_if(is_cancelled, ExportRequest::Cancel);
        }
        if !self.notices.problems.is_empty() {
            let room = Rect::from_center_size(
                clear.center(),
                vec2(clear.width().min(640.0), clear.height() + GAP),
            );
            cards::card(context, "problems", room, Align2::CENTER_BOTTOM, model.palette, |ui| {
                self.problems(ui, model)
            });
        }
    }

    fn problems(&mut self, ui: &mut Ui, model: &Model) {
        for problem in &self.notices.problems {
            ui.label(model.text.say(problem.phrase()));
        }
        if PictureButton::new(Drawing::TickIcon, model.say("dismiss"))
            .urged(true)
            .show(ui, model)
            .clicked()
        {
            self.notices.problems.clear();
        }
    }
}

/// The height kept free under the maze for its words, so that they cover nothing.
pub fn room(model: &Model) -> f32 {
    if model.arrangement == Arrangement::Upright { 66.0 } else { 46.0 }
}

/// Says whether it was cancelled.
fn progress(context: &Context, room: Rect, words: String, share: f32, model: &Model) -> bool {
    let mut is_cancelled = false;
    cards::card(context, "progress", room, Align2::CENTER_CENTER, model.palette, |ui| {
        cards::row(ui, 44.0, |ui| {
            ui.label(words);
            ui.add(ProgressBar::new(share).desired_width(160.0).desired_height(12.0));
            is_cancelled = ui.button(model.say("cancel")).clicked();
        });
    });
    is_cancelled
}
