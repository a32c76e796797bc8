//! The panel's first controls: style, size, difficulty and seed.

use bevy_egui::egui::{Button, Ui};

use super::{
    desk::Form,
    scene::Scene,
    widgets::{self, action_button, quiet, wide_button, with_key},
};
use crate::{
    game::{
        request::Request,
        tweak::{self, Tweak},
    },
    maze::{Level, Shape, Style},
    window::input::actions::Action,
};

/// The sliders stop here. Larger sizes are typed.
const USUAL_SIDE: u32 = 100;
const USUAL_RINGS: u32 = 50;

pub fn show(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    ui.label(quiet(scene.say("style")));
    let style = widgets::segments(ui, scene.palette, scene.settings.style, Style::ALL, |style| {
        scene.text.name("style", style)
    });
    form.tweak(style.map(Tweak::Style));
    ui.add_space(4.0);
    size(ui, scene, form);
    difficulty(ui, scene, form);
    seed(ui, scene, form);
    ui.add_space(4.0);

    let new_maze = with_key(scene.say("new-maze"), &Action::NewMaze.key_cap(&form.options));
    // Straight after typing a seed, the new maze is the one from that seed, which is already made.
    let is_clicked = wide_button(ui, action_button(new_maze, scene.palette), 44.0).clicked();
    form.ask_if(is_clicked && !form.desk.is_leaving_seed, Request::NewMaze);
    form.desk.is_leaving_seed &= ui.input(|input| input.pointer.any_down());
    retry_and_undo(ui, scene, form);
}

pub fn retry_and_undo(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    ui.columns_const(|[left, right]| {
        let retry = wide_button(left, Button::new(scene.say("retry")), 30.0)
            .on_hover_text(Action::Retry.key_cap(&form.options));
        form.ask_if(retry.clicked(), Request::Retry);
        right.add_enabled_ui(scene.can_undo, |ui| {
            let undo = wide_button(ui, Button::new(scene.say("undo")), 30.0)
                .on_hover_text(scene.say("undo-tip"));
            form.ask_if(undo.clicked(), Request::Undo);
        });
    });
}

fn size(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    let (settings, size) = (&scene.settings, scene.settings.size_or_default());
    let side = |ui: &mut Ui, title, value, usual| {
        widgets::number(ui, scene.palette, title, value, tweak::side_range(settings), usual)
    };
    if settings.shape == Shape::Circle {
        form.tweak(side(ui, scene.say("rings"), size.width, USUAL_RINGS).map(Tweak::Width));
    } else if tweak::has_one_side(settings) {
        form.tweak(side(ui, scene.say("size"), size.width, USUAL_SIDE).map(Tweak::Width));
    } else {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            ui.columns_const(|[left, right]| {
                form.tweak(
                    side(left, scene.say("width"), size.width, USUAL_SIDE).map(Tweak::Width),
                );
                form.tweak(
                    side(right, scene.say("height"), size.height, USUAL_SIDE).map(Tweak::Height),
                );
            });
        });
    }
}

fn difficulty(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    let (applies, level) = (scene.settings.takes_difficulty(), scene.settings.level().get());
    let words = if applies {
        format!("{level} · {}", scene.text.name("level", level))
    } else {
        scene.say("classic")
    };
    ui.add_enabled_ui(applies, |ui| {
        let level =
            widgets::slider(ui, scene.palette, scene.say("difficulty"), level, 1..=10, words);
        form.tweak(level.map(Level::clamped).map(Tweak::Difficulty));
    });
}

fn seed(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    let mut seed = form.desk.seed.take().unwrap_or_else(|| scene.settings.seed.clone());
    let field = widgets::text_field(ui, scene.say("seed"), &mut seed, scene.say("seed-hint"));
    if field.has_focus() {
        form.desk.seed = Some(seed);
    } else if seed != scene.settings.seed {
        form.desk.is_leaving_seed = true;
        form.tweak(Some(Tweak::Seed(seed)));
    }
}
