//! The buttons under a puzzle: winding its turns to and fro, waiting, the bookmark, looking ahead,
//! and the rules. None of them costs anything.

use bevy_egui::egui::{Slider, Ui, WidgetInfo};

use crate::{
    art::Drawing,
    game::{assist::LessonRequest, controls::Action},
    window::{
        input::{ButtonPress, LookAhead, Scrub},
        kit::{
            buttons::PictureButton,
            cards,
            form::Form,
            model::{Model, Play},
            widgets,
        },
    },
};

// These lengths are in points.
const BUTTON_SIDE: f32 = 40.0;
/// With this much width, everything stands on one line.
pub const ONE_LINE: f32 = 620.0;
/// With this much, the main buttons have words too.
const WITH_WORDS: f32 = 860.0;
/// The width of a button with words. It is fixed, so that no button moves when another's words do.
const WORDED_BUTTON: f32 = 150.0;

struct Tools<'a, 'p, 'm> {
    play: &'a Play<'p>,
    model: &'a Model<'m>,
    has_words: bool,
}

/// Shows the buttons in a card that has `width` points to stand in.
pub fn show(
    ui: &mut Ui,
    width: f32,
    look: &LookAhead,
    play: &Play,
    model: &Model,
    form: &mut Form,
) {
    let tools = Tools { play, model, has_words: width >= WITH_WORDS };
    ui.spacing_mut().item_spacing.x = 6.0;
    if width >= ONE_LINE {
        cards::line(ui, BUTTON_SIDE, |ui| {
            tools.winding(ui, 170.0, form);
            ui.add_space(8.0);
            tools.others(ui, look, form);
        });
    } else {
        // The upper line is as long as the five buttons of the lower.
        let button = BUTTON_SIDE.max(widgets::least_target(ui).x);
        cards::line(ui, BUTTON_SIDE, |ui| tools.winding(ui, 3.0 * button + 12.0, form));
        cards::line(ui, BUTTON_SIDE, |ui| tools.others(ui, look, form));
    }
}

impl Tools<'_, '_, '_> {
    /// Shows Take back, the bar that scrubs through the attempt, and Redo.
    fn winding(&self, ui: &mut Ui, bar_width: f32, form: &mut Form) {
        let (run, model) = (self.play.player.run, self.model);
        let take_back = self.button(Drawing::UndoIcon, "take-back", Action::TakeBack, form);
        let take_back = self
            .worded(take_back)
            .primary(self.play.shows_catch() && !form.has_panel(model))
            .chosen(self.play.shows_catch() && form.has_panel(model));
        self.offer(ui, take_back, Action::TakeBack, run.can_take_back(), form);

        let (mut steps, furthest) = (run.steps(), run.furthest_steps());
        ui.add_enabled_ui(furthest > 0, |ui| {
            let slider = Slider::new(&mut steps, 0..=furthest.max(1)).smart_aim(false);
            let bar = widgets::rail(ui, model.palette, bar_width, slider);
            bar.widget_info(|| {
                WidgetInfo::slider(furthest > 0, run.steps() as f64, model.say("scrub"))
            });
        });
        form.ask_if(steps != run.steps(), Scrub(steps));

        let redo = self.button(Drawing::RedoIcon, "edit-redo", Action::Redo, form);
        self.offer(ui, redo, Action::Redo, run.next_to_redo().is_some(), form);
    }

    /// Shows Wait, the two buttons of the bookmark, Look ahead, and Rules.
    fn others(&self, ui: &mut Ui, look: &LookAhead, form: &mut Form) {
        let (run, has_cat) = (self.play.player.run, LookAhead::applies_to(self.play.maze));
        if has_cat {
            let wait = self.button(Drawing::WaitIcon, "wait", Action::Wait, form);
            self.offer(ui, self.worded(wait), Action::Wait, !run.is_caught(), form);
            let button = self.button(Drawing::LookIcon, "look-ahead", Action::LookAhead, form);
            self.offer(
                ui,
                button.chosen(look.has_cursor),
                Action::LookAhead,
                !run.is_caught(),
                form,
            );
        }
        let set = self.button(Drawing::BookmarkIcon, "bookmark", Action::Bookmark, form);
        self.offer(ui, set.chosen(run.is_at_bookmark()), Action::Bookmark, !run.is_caught(), form);
        let back = self.button(Drawing::ToBookmarkIcon, "to-bookmark", Action::ToBookmark, form);
        let is_away = run.bookmark().is_some() && !run.is_at_bookmark();
        self.offer(ui, back, Action::ToBookmark, is_away, form);

        let rules = PictureButton::new(Drawing::QuestionIcon, self.model.say("show-rules"));
        let rules = rules.with_words(false).at_least(BUTTON_SIDE, BUTTON_SIDE);
        form.ask_if(rules.show(ui, self.model).clicked(), LessonRequest::Repeat);
    }

    /// A button with only a picture. `name` is a message's key.
    fn button(
        &self,
        icon: Drawing,
        name: &'static str,
        action: Action,
        form: &Form,
    ) -> PictureButton {
        let button = PictureButton::new(icon, self.model.say(name));
        button
            .for_action(action, self.model, &form.options)
            .with_words(false)
            .at_least(BUTTON_SIDE, BUTTON_SIDE)
    }

    /// The same button with its words, if there is room for them.
    fn worded(&self, button: PictureButton) -> PictureButton {
        if self.has_words {
            button.with_words(true).at_least(WORDED_BUTTON, BUTTON_SIDE)
        } else {
            button
        }
    }

    fn offer(
        &self,
        ui: &mut Ui,
        button: PictureButton,
        action: Action,
        is_enabled: bool,
        form: &mut Form,
    ) {
        form.ask_if(button.show_if(is_enabled, ui, self.model).clicked(), ButtonPress(action));
    }
}
