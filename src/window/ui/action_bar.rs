//! The card under the maze: a rule that is new, and the buttons for a puzzle or for stairs.

use bevy_egui::egui::{Align2, Button, Context, Rect, RichText, Ui, Vec2, vec2};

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
    maze::{Rule, Side},
    window::input::ButtonPress,
};

const BUTTON_HEIGHT: f32 = 36.0;
const WIDEST_RULE: f32 = 480.0;
/// With less room than this, the board needs it more than a rule's tip does.
const ROOMY: Vec2 = vec2(640.0, 520.0);
/// Narrower than this, there is room only for the two buttons that play needs.
const NARROW: f32 = 380.0;

/// Returns where it begins, if it is shown.
pub fn show(
    context: &Context,
    room: Rect,
    play: &Play,
    model: &Model,
    form: &mut Form,
) -> Option<f32> {
    let lesson = model.lessons.current();
    if model.screen != Screen::Playing
        || (lesson.is_none() && !play.maze.is_puzzle() && play.maze.grid().floors() == 1)
    {
        return None;
    }
    let card = cards::card(context, "puzzle", room, Align2::CENTER_BOTTOM, model.palette, |ui| {
        let is_cramped = room.width() < ROOMY.x || room.height() < ROOMY.y;
        match lesson {
            Some(rule) if is_cramped => teach_briefly(ui, rule, room.width(), model, form),
            Some(rule) => _ = ui.horizontal(|ui| teach(ui, rule, room.width(), model, form)),
            None => {}
        }
        if play.maze.grid().floors() > 1 && lesson.is_none() {
            cards::row(ui, BUTTON_HEIGHT, |ui| stairs(ui, play, model, form));
        }
        if play.maze.is_puzzle() && !(is_cramped && lesson.is_some()) {
            cards::row(ui, BUTTON_HEIGHT, |ui| buttons(ui, room.width(), play, model, form));
        }
    });
    Some(card.top() - cards::GAP / 2.0)
}

fn teach(ui: &mut Ui, rule: Rule, width: f32, model: &Model, form: &mut Form) {
    let picture = rule_picture::show(ui, rule, 38.0, model);
    ui.add_space(6.0);
    // The same width for every rule, so that the button stays under the pointer.
    ui.vertical(|ui| {
        ui.set_width((width - picture.width() - 210.0).min(WIDEST_RULE));
        ui.label(bold(model.text.name("rule", rule)));
        note(ui, model.text.name("rule-tip", rule));
    });
    dismiss(ui, vec2(130.0, BUTTON_HEIGHT), model, form);
}

fn teach_briefly(ui: &mut Ui, rule: Rule, width: f32, model: &Model, form: &mut Form) {
    ui.horizontal(|ui| {
        let picture = (width > NARROW).then(|| rule_picture::show(ui, rule, 26.0, model));
        ui.vertical(|ui| {
            ui.set_width((width - picture.map_or(0.0, |picture| picture.width()) - 56.0).max(80.0));
            ui.label(RichText::new(model.text.name("rule", rule)).small());
            dismiss(ui, vec2(0.0, 0.0), model, form);
        });
    });
}

fn dismiss(ui: &mut Ui, size: Vec2, model: &Model, form: &mut Form) {
    let words = if model.lessons.has_more() { model.say("next-rule") } else { model.say("got-it") };
    let button =
        action_button(with_key(words, &Action::Next.key_cap(&form.options)), model.palette);
    form.ask_if(ui.add(button.min_size(size)).clicked(), LessonRequest::Dismiss);
}

fn stairs(ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
    let sides = play.maze.layout().stairs(play.player.run.cell());
    for (side, action, words) in
        [(Side::UP, Action::Upstairs, "upstairs"), (Side::DOWN, Action::Downstairs, "downstairs")]
    {
        // One key takes either, unless both are here.
        let key = if sides.len() == 2 { action } else { Action::Stairs }.key_cap(&form.options);
        let words = with_key(model.say(words), &key);
        let button = if sides.contains(side) {
            action_button(words, model.palette)
        } else {
            Button::new(words)
        };
        let response =
            ui.add_enabled(sides.contains(side), button.min_size(vec2(150.0, BUTTON_HEIGHT)));
        form.ask_if(response.clicked(), ButtonPress(action));
    }
}

fn buttons(ui: &mut Ui, width: f32, play: &Play, model: &Model, form: &mut Form) {
    let (run, has_cat) = (play.player.run, !play.maze.cats().is_empty());
    let mut offer = |ui: &mut Ui, action: Action, words, is_enabled, is_urged| {
        let key = if width < NARROW { String::new() } else { action.key_cap(&form.options) };
        let words = with_key(model.say(words), &key);
        let button =
            if is_urged { action_button(words, model.palette) } else { Button::new(words) };
        let response = ui.add_enabled(
            is_enabled,
            button.min_size(vec2(if width < ROOMY.x { 0.0 } else { 130.0 }, BUTTON_HEIGHT)),
        );
        form.ask_if(response.clicked(), ButtonPress(action));
    };
    // Take back keeps its place, so that it can be clicked again and again.
    offer(ui, Action::TakeBack, "take-back", run.steps() > 0, run.is_caught());
    if run.is_caught() {
        offer(ui, Action::Retry, "retry", true, false);
    } else if has_cat {
        offer(ui, Action::Wait, "wait", true, false);
    }
    if width < NARROW {
        return;
    }
    if has_cat && width >= ROOMY.x {
        let is_on = form.options.show_cat_moves;
        form.options.show_cat_moves =
            widgets::switch(ui, model.say("cat-moves"), is_on).unwrap_or(is_on);
    }
    let rules = Button::new(model.say("show-rules")).min_size(vec2(0.0, BUTTON_HEIGHT));
    form.ask_if(ui.add(rules).clicked(), LessonRequest::Repeat);
}
