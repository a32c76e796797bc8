//! The panel's "Shape and rules" page.

use bevy_egui::egui::Ui;

use super::{
    files::{Dialog, Purpose},
    free_play,
    messages::mention,
    model::Model,
    state::Form,
    widgets::{self, note},
};
use crate::{
    formats::text_mask,
    game::{
        level::{Tweak, tweak},
        text::Explain,
    },
    maze::{Algorithm, Bounded, Ends, MOST_PUZZLE_CRUMBS, Mask, Outline, Percent, Shape, Style},
};

#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Everything,
    Outline(Outline),
    Letters,
    OpenPicture,
    /// The picture that is in use.
    Picture,
}

pub fn show(ui: &mut Ui, model: &Model, form: &mut Form) {
    let settings = &model.settings;
    if settings.takes_carving() {
        carving(ui, model, form);
        form.tweak(count(ui, model, "key-count", settings.keys, 4).map(Tweak::Keys));
    }
    let is_puzzle = settings.style == Style::Puzzle;
    if !is_puzzle && !settings.takes_carving() {
        ends(ui, model, form);
    }
    let most = if is_puzzle { MOST_PUZZLE_CRUMBS } else { 8 };
    form.tweak(count(ui, model, "crumbs", settings.crumbs, most).map(Tweak::Crumbs));
    if !is_puzzle {
        form.tweak(widgets::switch(ui, model.say("fog"), settings.fog).map(Tweak::Fog));
        form.tweak(
            widgets::switch(ui, model.say("classic-rules"), settings.classic).map(Tweak::Classic),
        );
    }
    free_play::seed(ui, model, form);
}

/// A puzzle's mix, which stands under its style.
pub fn pieces(ui: &mut Ui, model: &Model, form: &mut Form) {
    let settings = &model.settings;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        ui.columns_const(|[left, right]| {
            form.tweak(count(left, model, "cats", settings.cat_count(), 2).map(Tweak::Cats));
            form.tweak(count(left, model, "keys-short", settings.keys, 4).map(Tweak::Keys));
            right.add_space(12.0);
            form.tweak(widgets::switch(right, model.say("ice"), settings.ice).map(Tweak::Ice));
            right.add_space(12.0);
            if settings.cat_count().get() > 0 {
                form.tweak(count(right, model, "holes", settings.holes, 3).map(Tweak::Holes));
            }
        });
    });
}

fn count<const MAX: u32>(
    ui: &mut Ui,
    model: &Model,
    title: &'static str,
    value: Bounded<0, MAX>,
    most: u32,
) -> Option<Bounded<0, MAX>> {
    widgets::slider(ui, model.palette, model.say(title), value.get(), 0..=most, value.to_string())
        .map(Bounded::clamped)
}

fn carving(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (settings, text) = (&model.settings, model.text);
    let shapes = Shape::ALL.iter().copied();
    let shape = widgets::menu(
        ui,
        model.say("shape"),
        &settings.shape,
        shapes,
        |shape| text.name("shape", shape),
        |_| true,
    );
    form.tweak(shape.map(Tweak::Shape));
    outline(ui, model, form);
    ends(ui, model, form);
    let floors = settings.floors.get();
    let floors =
        widgets::slider(ui, model.palette, model.say("floors"), floors, 1..=8, floors.to_string());
    form.tweak(floors.map(Bounded::clamped).map(Tweak::Floors));
    if tweak::takes_bridges(settings) {
        let bridges = settings.bridges.get();
        let bridges = widgets::slider(
            ui,
            model.palette,
            model.say("bridges"),
            bridges,
            0..=100,
            format!("{bridges}%"),
        );
        form.tweak(bridges.map(Percent::clamped).map(Tweak::Bridges));
    }

    let algorithms = [None].into_iter().chain(Algorithm::ALL.iter().copied().map(Some));
    let name = |algorithm: &Option<Algorithm>| algorithm.map_or("automatic", Algorithm::name);
    let is_allowed = |algorithm: &Option<_>| {
        algorithm.is_none_or(|algorithm| tweak::allows(settings, algorithm))
    };
    let title = model.say("algorithm");
    let algorithm = widgets::menu(
        ui,
        title,
        &settings.algorithm,
        algorithms,
        |choice| text.name("algorithm", name(choice)),
        is_allowed,
    );
    form.tweak(algorithm.map(Tweak::Algorithm));
    note(ui, text.name("about", name(&settings.algorithm)));

    let loops = settings.loops.get();
    let loops =
        widgets::slider(ui, model.palette, model.say("loops"), loops, 0..=100, format!("{loops}%"));
    form.tweak(loops.map(Percent::clamped).map(Tweak::Loops));
}

fn ends(ui: &mut Ui, model: &Model, form: &mut Form) {
    let choices = [None].into_iter().chain(Ends::ALL.iter().copied().map(Some));
    let name = |ends: &Option<Ends>| model.text.name("ends", ends.map_or("usual", Ends::name));
    let ends = widgets::menu(ui, model.say("ends"), &model.settings.ends, choices, name, |_| true);
    form.tweak(ends.map(Tweak::Ends));
}

fn outline(ui: &mut Ui, model: &Model, form: &mut Form) {
    let mask = model.settings.mask.as_ref();
    let current = mask.map_or(Fill::Everything, |mask| match mask.outline() {
        Some(outline) => Fill::Outline(outline),
        None if mask.text().is_some() => Fill::Letters,
        None => Fill::Picture,
    });
    let choices = [Fill::Everything, Fill::Letters, Fill::OpenPicture]
        .into_iter()
        .chain(Outline::ALL.iter().copied().map(Fill::Outline));
    let name = |fill: &Fill| match fill {
        Fill::Everything => model.say("outline-none"),
        Fill::Outline(outline) => model.text.name("outline", outline),
        Fill::Letters => model.say("outline-letters"),
        Fill::OpenPicture => model.say("outline-open-picture"),
        Fill::Picture => model.say("outline-picture"),
    };
    match widgets::menu(ui, model.say("outline"), &current, choices, name, |_| true) {
        Some(Fill::Everything) => form.tweak(Some(Tweak::Mask(None))),
        Some(Fill::Outline(outline)) => form.tweak(Some(Tweak::Mask(Some(Mask::from(outline))))),
        Some(Fill::OpenPicture) => form.state.dialog = Some(Dialog::open(Purpose::Mask, model)),
        Some(Fill::Letters) => {
            spell(&model.say("first-letters"), form);
            form.state.letters = Some(String::new());
        }
        Some(Fill::Picture) | None => {}
    }
    if let Some(spelled) = mask.and_then(Mask::text) {
        letters(ui, spelled, model, form);
    }
}

/// It takes the keyboard as soon as it is chosen, or the name would be taken for the game's keys.
fn letters(ui: &mut Ui, spelled: &str, model: &Model, form: &mut Form) {
    let is_typing = form.state.letters.is_some();
    let mut typed = form.state.letters.take().unwrap_or_else(|| spelled.into());
    let field = widgets::text_field(ui, model.say("letters"), &mut typed, model.say("code-hint"));
    if field.lost_focus() {
        if typed != spelled && !typed.is_empty() {
            spell(&typed, form);
        }
    } else if is_typing || field.has_focus() {
        if !field.has_focus() {
            field.request_focus();
        }
        form.state.letters = Some(typed);
    }
}

fn spell(text: &str, form: &mut Form) {
    match text_mask(text) {
        Ok(mask) => form.tweak(Some(Tweak::Mask(Some(mask)))),
        Err(mistake) => mention(form.state, mistake.explain()),
    }
}
