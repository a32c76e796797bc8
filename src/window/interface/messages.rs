//! The messages shown over the maze: a line of advice or of passing notices, a card of problems,
//! and a progress bar for slow work.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{
    Align2, Area, Context, Margin, Order, ProgressBar, Rect, RichText, Ui, pos2, vec2,
};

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
            prose::Prose,
            settings::ShownSettings,
        },
        play::prompts::Prompts,
        speech::Speech,
    },
};

/// Where the line of words goes, by the y that it stands above or hangs under.
#[derive(Clone, Copy)]
pub enum Line {
    Above(f32),
    Under(f32),
}

#[derive(SystemParam)]
pub struct Messages<'w, 's> {
    notices: ResMut<'w, ShownNotices>,
    prompts: Prompts<'w, 's>,
    settings: ShownSettings<'w>,
    export: Res<'w, ExportJob>,
    speech: ResMut<'w, Speech>,
}

impl Messages<'_, '_> {
    /// Shows whichever messages there are. The line of words is centred in `column`. The cards for progress and for problems are placed in `clear`.
    pub fn show(
        &mut self,
        context: &Context,
        line_at: Line,
        column: Rect,
        clear: Rect,
        model: &Model,
        form: &mut Form,
    ) {
        // What is said about an overlay's work must be seen over it, so it goes to the foot of the window.
        let window = context.viewport_rect().shrink(GAP / 2.0);
        let (order, line_at, column, clear) = match form.navigation.overlay {
            Some(_) => (Order::Tooltip, Line::Above(window.bottom()), window, window),
            None => (Order::Middle, line_at, column, clear),
        };
        let passing: Vec<_> =
            self.notices.passing.iter().map(|notice| model.text.say(notice.phrase())).collect();
        let line = match passing.is_empty() {
            true => self
                .prompts
                .prompt(model)
                .filter(|_| !form.has_sheet(model) && order == Order::Middle),
            false => Some(passing.join("\n")),
        };
        if let Some(line) = line {
            // A screen reader is told of notices and of a catch as they happen.
            if passing.is_empty() && !model.play.as_ref().is_some_and(|play| play.shows_catch()) {
                self.speech.advise(&line);
            }
            let (pivot, y) = match line_at {
                Line::Above(y) => (Align2::CENTER_BOTTOM, y),
                Line::Under(y) => (Align2::CENTER_TOP, y),
            };
            let place = pos2(column.center().x, y);
            let size = if model.arrangement.is_phone() { 14.0 } else { 16.0 };
            let area = Area::new("line".into())
                .order(order)
                .pivot(pivot)
                .fixed_pos(place)
                // In play a swipe may begin on the words. In the editor, a tap on them must not draw.
                .interactable(model.editing.is_some() && order == Order::Middle);
            area.fade_in(false).show(context, |ui| {
                ui.set_max_width(column.width().max(120.0));
                let frame = cards::card_frame(model.palette)
                    .fill(model.palette.chosen)
                    .inner_margin(Margin::symmetric(14, 2));
                frame.corner_radius(16).show(ui, |ui| {
                    ui.prose(RichText::new(line).size(size).color(model.palette.inverse_text))
                });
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
            cards::card_in(
                context,
                ("problems", order),
                room,
                Align2::CENTER_BOTTOM,
                model.palette,
                |ui| self.problems(ui, model),
            );
        }
    }

    /// Lists the problems, over a button that dismisses them all.
    fn problems(&mut self, ui: &mut Ui, model: &Model) {
        for problem in &self.notices.problems {
            ui.prose(model.text.say(problem.phrase()));
        }
        if PictureButton::new(Drawing::TickIcon, model.say("dismiss"))
            .primary(true)
            .show(ui, model)
            .clicked()
        {
            self.notices.problems.clear();
        }
    }
}

/// Returns the height to keep free under the maze in the editor, so that the line of words covers none of it.
pub fn room(model: &Model) -> f32 {
    if model.arrangement == Arrangement::Upright { 66.0 } else { 46.0 }
}

/// Shows a card with a progress bar, and returns whether its Cancel button was clicked.
fn progress(context: &Context, room: Rect, words: String, share: f32, model: &Model) -> bool {
    let mut is_cancelled = false;
    cards::card(context, "progress", room, Align2::CENTER_CENTER, model.palette, |ui| {
        cards::row(ui, 44.0, |ui| {
            ui.prose(words);
            ui.add(ProgressBar::new(share).desired_width(160.0).desired_height(12.0));
            is_cancelled = ui.button(model.say("cancel")).clicked();
        });
    });
    is_cancelled
}
