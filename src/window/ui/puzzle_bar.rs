//! The card under a maze with pieces: a rule that is new, and a puzzle's buttons.

use bevy_egui::egui::{Align2, Button, Context, Rect, Ui, vec2};

use super::{
    cards,
    model::{Model, Play},
    rule_picture,
    state::Form,
    style::bold,
    widgets::{self, action_button, note, with_key},
};
use crate::{
    game::{assist::LessonRequest, controls::Action, schedule::Screen},
    maze::Rule,
    window::input::ButtonPress,
};

const BUTTON_HEIGHT: f32 = 36.0;
const WIDEST_RULE: f32 = 480.0;

/// Returns where it begins, if it is shown.
pub fn show(
    context: &Context,
    room: Rect,
    play: &Play,
    model: &Model,
    form: &mut Form,
) -> Option<f32> {
    let lesson = model.lessons.current();
    if model.screen != Screen::Playing || (lesson.is_none() && !play.maze.is_puzzle()) {
        return None;
    }
    let card = cards::card(context, "puzzle", room, Align2::CENTER_BOTTOM, model.palette, |ui| {
        if let Some(rule) = lesson {
            ui.horizontal(|ui| teach(ui, rule, room.width(), model, form));
        }
        if play.maze.is_puzzle() {
            cards::row(ui, BUTTON_HEIGHT, |ui| buttons(ui, play, model, form));
        }
    });
    Some(card.top() - cards::GAP / 2.0)
}

fn teach(ui: &mut Ui, rule: Rule, width: f32, model: &Model, form: &mut Form) {
    let picture = rule_picture::show(ui, rule, (width / 20.0).clamp(20.0, 38.0), model);
    ui.add_space(6.0);
    // The same width for every rule, so that the button stays under the pointer.
    ui.vertical(|ui| {
        ui.set_width((width - picture.width() - 210.0).clamp(120.0, WIDEST_RULE));
        ui.label(bold(model.text.name("rule", rule)));
        note(ui, model.text.name("rule-tip", rule));
    });
    let words = if model.lessons.has_more() { model.say("next-rule") } else { model.say("got-it") };
    let button =
        action_button(with_key(words, &Action::Next.key_cap(&form.options)), model.palette);
    form.ask_if(
        ui.add(button.min_size(vec2(130.0, BUTTON_HEIGHT))).clicked(),
        LessonRequest::Dismiss,
    );
}

fn buttons(ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
    let (run, has_cat) = (play.player.run, !play.maze.cats().is_empty());
    let mut offer = |ui: &mut Ui, action: Action, words, is_enabled, is_urged| {
        let words = with_key(model.say(words), &action.key_cap(&form.options));
        let button =
            if is_urged { action_button(words, model.palette) } else { Button::new(words) };
        let response = ui.add_enabled(is_enabled, button.min_size(vec2(130.0, BUTTON_HEIGHT)));
        form.ask_if(response.clicked(), ButtonPress(action));
        response
    };
    // Take back keeps its place, so that it can be clicked again and again.
    offer(ui, Action::TakeBack, "take-back", run.steps() > 0, run.is_caught())
        .on_hover_text(model.say("take-back-tip"));
    if run.is_caught() {
        offer(ui, Action::Retry, "retry", true, false);
    } else if has_cat {
        offer(ui, Action::Wait, "wait", true, false).on_hover_text(model.say("wait-tip"));
    }
    if has_cat {
        let shown =
            ui.scope(|ui| widgets::switch(ui, model.say("cat-moves"), form.options.show_cat_moves));
        form.options.show_cat_moves = shown.inner.unwrap_or(form.options.show_cat_moves);
        shown.response.on_hover_text(model.say("cat-moves-tip"));
    }
    let rules = Button::new(model.say("show-rules")).min_size(vec2(0.0, BUTTON_HEIGHT));
    form.ask_if(ui.add(rules).clicked(), LessonRequest::Repeat);
}
