//! The panel's first controls: style, size and difficulty.

use bevy_egui::egui::Ui;

use super::{
    buttons::PictureButton,
    model::Model,
    panel, race, rules,
    state::{Form, Page},
    widgets::{self, quiet},
};
use crate::{
    art::Drawing,
    game::{
        controls::Action,
        editor::EditorRequest,
        level::{Tweak, tweak},
        text::say,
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
        style == Some(Style::Puzzle) && !form.options.rules_seen.contains(Rule::CAT.name());
    form.tweak(is_first_puzzle.then_some(Tweak::Difficulty(Level::clamped(1))));
    ui.add_space(4.0);
    if model.settings.style == Style::Puzzle {
        rules::pieces(ui, model, form);
    }
    size(ui, model, form);
    difficulty(ui, model, form);
    ui.add_space(4.0);
    if let Some((icon, name)) = panel::sign_of(Page::Rules, model)
        && PictureButton::new(icon, name).show_wide(ui, model).clicked()
    {
        form.state.page = Page::Rules;
    }
    let edit =
        PictureButton::new(Drawing::PencilIcon, model.say("edit-this-maze")).show_wide(ui, model);
    form.ask_if(
        edit.on_hover_text(Action::Edit.key_cap(&form.options)).clicked(),
        EditorRequest::OpenThisMaze,
    );
    race::controls(ui, model, form);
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
    if model.settings.takes_difficulty() {
        let level = model.settings.level().get();
        let words = format!("{level} · {}", model.text.name("level", level));
        let level =
            widgets::slider(ui, model.palette, model.say("difficulty"), level, 1..=10, words);
        form.tweak(level.map(Level::clamped).map(Tweak::Difficulty));
        // Not every size and shape can reach every level.
        let rating = model.play.as_ref().and_then(|play| play.level.rating);
        if let Some(rating) =
            rating.filter(|&rating| rating != model.settings.level() && model.making.is_none())
        {
            widgets::note(ui, say!(model.text, "came-out-as", level = rating.get()));
        }
    }
}

pub fn seed(ui: &mut Ui, model: &Model, form: &mut Form) {
    let mut seed = form.state.seed.take().unwrap_or_else(|| model.settings.seed.clone());
    let field = widgets::text_field(ui, model.say("seed"), &mut seed, model.say("seed-hint"));
    if field.has_focus() {
        form.state.seed = Some(seed);
    } else if seed != model.settings.seed {
        form.state.is_leaving_seed = true;
        form.tweak(Some(Tweak::Seed(seed)));
    }
}
