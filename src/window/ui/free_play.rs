//! The panel's first controls: style, size, difficulty and seed.

use bevy_egui::egui::{Button, Ui};

use super::{
    model::Model,
    rules,
    state::Form,
    widgets::{self, action_button, quiet, wide_button, with_key},
};
use crate::{
    game::{
        controls::Action,
        level::{MazeRequest, Tweak, tweak},
        progress::ModeRequest,
    },
    maze::{Level, Rule, Shape, Style},
};

/// The sliders stop here. Larger sizes are typed.
const USUAL_SIDE: u32 = 100;
const USUAL_RINGS: u32 = 50;

pub fn show(ui: &mut Ui, model: &Model, form: &mut Form) {
    ui.label(quiet(model.say("style")));
    let style = widgets::segments(ui, model.palette, model.settings.style, Style::ALL, |style| {
        model.text.name("style", style)
    });
    form.tweak(style.map(Tweak::Style));
    // Someone who has never met the cat starts with the gentlest.
    let is_first_puzzle =
        style == Some(Style::Puzzle) && !form.options.rules_seen.contains(Rule::Cat.name());
    form.tweak(is_first_puzzle.then_some(Tweak::Difficulty(Level::clamped(1))));
    ui.add_space(4.0);
    if model.settings.style == Style::Puzzle {
        rules::pieces(ui, model, form);
    }
    size(ui, model, form);
    difficulty(ui, model, form);
    seed(ui, model, form);
    ui.add_space(4.0);

    let new_maze = with_key(model.say("new-maze"), &Action::NewMaze.key_cap(&form.options));
    // Straight after typing a seed, the new maze is the one from that seed, which is already made.
    let is_clicked = wide_button(ui, action_button(new_maze, model.palette), 44.0).clicked();
    form.ask_if(is_clicked && !form.state.is_leaving_seed, MazeRequest::New);
    form.state.is_leaving_seed &= ui.input(|input| input.pointer.any_down());
    retry_and_undo(ui, model, form);
}

pub fn retry_and_undo(ui: &mut Ui, model: &Model, form: &mut Form) {
    ui.columns_const(|[left, right]| {
        let retry = wide_button(left, Button::new(model.say("retry")), 30.0)
            .on_hover_text(Action::Retry.key_cap(&form.options));
        form.ask_if(retry.clicked(), MazeRequest::Retry);
        right.add_enabled_ui(model.can_undo, |ui| {
            let undo = wide_button(ui, Button::new(model.say("undo")), 30.0)
                .on_hover_text(model.say("undo-tip"));
            form.ask_if(undo.clicked(), ModeRequest::Undo);
        });
    });
}

fn size(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (settings, size) = (&model.settings, model.settings.size_or_default());
    let side = |ui: &mut Ui, title, value, usual| {
        widgets::number(ui, model.palette, title, value, tweak::side_range(settings), usual)
    };
    if settings.shape == Shape::Circle {
        form.tweak(side(ui, model.say("rings"), size.width, USUAL_RINGS).map(Tweak::Width));
    } else if tweak::has_one_side(settings) {
        form.tweak(side(ui, model.say("size"), size.width, USUAL_SIDE).map(Tweak::Width));
    } else {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            ui.columns_const(|[left, right]| {
                form.tweak(
                    side(left, model.say("width"), size.width, USUAL_SIDE).map(Tweak::Width),
                );
                form.tweak(
                    side(right, model.say("height"), size.height, USUAL_SIDE).map(Tweak::Height),
                );
            });
        });
    }
}

fn difficulty(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (applies, level) = (model.settings.takes_difficulty(), model.settings.level().get());
    let words = if applies {
        format!("{level} · {}", model.text.name("level", level))
    } else {
        model.say("classic")
    };
    ui.add_enabled_ui(applies, |ui| {
        let level =
            widgets::slider(ui, model.palette, model.say("difficulty"), level, 1..=10, words);
        form.tweak(level.map(Level::clamped).map(Tweak::Difficulty));
    });
}

fn seed(ui: &mut Ui, model: &Model, form: &mut Form) {
    let mut seed = form.state.seed.take().unwrap_or_else(|| model.settings.seed.clone());
    let field = widgets::text_field(ui, model.say("seed"), &mut seed, model.say("seed-hint"));
    if field.has_focus() {
        form.state.seed = Some(seed);
    } else if seed != model.settings.seed {
        form.state.is_leaving_seed = true;
        form.tweak(Some(Tweak::Seed(seed)));
    }
}
