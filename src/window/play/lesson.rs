//! The contents of a lesson, which explains a rule that is new to the player: a demonstration, the
//! rule in words, a tip, and the button that ends it.

use bevy_egui::egui::{RichText, ScrollArea, Ui, Vec2};

use super::demonstration;
use crate::{
    art::{Drawing, example::COLUMNS},
    game::{
        assist::{LessonRequest, Lessons},
        controls::Action,
    },
    maze::Rule,
    window::kit::{
        buttons::PictureButton,
        form::Form,
        model::{Model, Play},
        prose::Prose,
        style::bold,
        widgets::note,
    },
};

// These lengths are in points.
const BUTTON_HEIGHT: f32 = 40.0;
const WIDEST_WORDS: f32 = 520.0;
/// With less width than this, the button stands under the demonstration and not at the right.
const ROOMY: f32 = 600.0;

pub struct Lesson {
    rule: Rule,
    has_more: bool,
}

impl Lesson {
    pub fn current(lessons: &Lessons) -> Option<Self> {
        Some(Self { rule: lessons.current()?, has_more: lessons.has_more() })
    }

    /// Shows it from top to bottom, for a column of this width beside the maze.
    pub fn as_column(&self, ui: &mut Ui, width: f32, model: &Model, form: &mut Form) {
        ui.set_width(width);
        demonstration::show(
            ui,
            self.rule,
            (width / f32::from(COLUMNS)).floor(),
            form.options.reduced_motion,
            model,
        );
        self.words(ui, width < 220.0, model);
        self.button(ui, width, model, form);
    }

    /// Shows it from left to right, for a strip of this size under the maze. Words that do not fit
    /// scroll.
    pub fn as_strip(
        &self,
        ui: &mut Ui,
        Vec2 { x: width, y: height }: Vec2,
        model: &Model,
        form: &mut Form,
    ) {
        let (is_roomy, is_still) = (width >= ROOMY, form.options.reduced_motion);
        let (cell, button) = if is_roomy {
            (48.0, 160.0)
        } else {
            (
                ((height - BUTTON_HEIGHT - 12.0) / 2.0).clamp(26.0, 0.1 * width.max(260.0)).floor(),
                0.0,
            )
        };
        let picture = cell * f32::from(COLUMNS);
        ui.horizontal(|ui| {
            ui.vertical(|ui| {
                demonstration::show(ui, self.rule, cell, is_still, model);
                if !is_roomy {
                    self.button(ui, picture, model, form);
                }
            });
            // The words get the same width for every rule, so that the button stays under the pointer.
            ui.vertical(|ui| {
                ui.set_width((width - picture - button - 16.0).clamp(80.0, WIDEST_WORDS));
                ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| self.words(ui, !is_roomy, model));
            });
            if is_roomy {
                self.button(ui, button, model, form);
            }
        });
    }

    fn words(&self, ui: &mut Ui, is_small: bool, model: &Model) {
        let rule: RichText = bold(model.text.name("rule", self.rule.name()));
        ui.prose(rule.size(if is_small { 14.0 } else { 16.0 }));
        note(ui, model.text.name("rule-tip", self.rule.name()));
    }

    /// Shows the button that ends the lesson, or goes on to the next one.
    fn button(&self, ui: &mut Ui, width: f32, model: &Model, form: &mut Form) {
        let (icon, words) = match self.has_more {
            true => (Drawing::NextIcon, model.say("next-rule")),
            false => (Drawing::TickIcon, model.say("got-it")),
        };
        let mut button = PictureButton::new(icon, words);
        if width >= 150.0 {
            button = button.for_action(Action::Next, model, &form.options);
        }
        // Free play's panel has the main button already.
        let is_main = !form.has_panel(model) && !model.play.as_ref().is_some_and(Play::shows_catch);
        form.ask_if(
            button.primary(is_main).at_least(width, BUTTON_HEIGHT).show(ui, model).clicked(),
            LessonRequest::Dismiss,
        );
    }
}
