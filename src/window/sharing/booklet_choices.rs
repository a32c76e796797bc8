//! The controls of the booklet's overlay: which mazes it has, and how its pages look.

use bevy_egui::egui::Ui;

use super::print::page_choices;
use crate::{
    formats::PerPage,
    game::{
        export::{Booklet, Contents},
        text::say,
    },
    maze::{Age, Bounded},
    window::kit::{
        form::Form,
        model::Model,
        prose::Prose,
        widgets::{self, note, quiet},
    },
};

const MOST_MAZES: u32 = 200;
/// The slider for the number of mazes stops here. A larger number has to be typed.
const USUAL_MAZES: u32 = 48;
const THICKEST_WALL: u32 = 9;

/// Shows the choice of what kind of booklet it is, unless it is a pack's. Returns whether that changed.
pub(super) fn contents(ui: &mut Ui, booklet: &mut Booklet, model: &Model) -> bool {
    let kinds = [
        (Contents::Story, "booklet-story"),
        (Contents::FreePlay, "free-play"),
        (Contents::Names, "booklet-names"),
    ];
    let Some(current) = kinds.iter().position(|(kind, _)| *kind == booklet.contents) else {
        return false;
    };
    let picked = widgets::segments(ui, model.palette, current, &[0, 1, 2], |index| {
        model.say(kinds[index].1)
    });
    if let Some(index) = picked {
        booklet.contents = kinds[index].0.clone();
    }
    picked.is_some()
}

/// Shows the choices of mazes that this kind of booklet has.
pub(super) fn mazes(ui: &mut Ui, booklet: &mut Booklet, model: &Model) {
    match booklet.contents {
        Contents::Story => {
            note(ui, model.say("booklet-story-about"));
            ui.prose(quiet(model.say("age")));
            let picked = widgets::segments(ui, model.palette, booklet.age, Age::ALL, |age| {
                age.name().replace('-', "–")
            });
            booklet.age = picked.unwrap_or(booklet.age);
            count(ui, booklet, model);
        }
        Contents::FreePlay => {
            note(ui, model.say("booklet-about"));
            booklet.levels = widgets::levels(ui, model, booklet.levels);
            count(ui, booklet, model);
            booklet.grows = widgets::switch(ui, model.say("booklet-grows"), booklet.grows)
                .unwrap_or(booklet.grows);
        }
        Contents::Names => {}
        Contents::Pack(_) => {
            booklet.has_cover = widgets::switch(ui, model.say("booklet-cover"), booklet.has_cover)
                .unwrap_or(booklet.has_cover);
        }
    }
}

fn count(ui: &mut Ui, booklet: &mut Booklet, model: &Model) {
    let count = widgets::number(
        ui,
        model.palette,
        model.say("maze-count"),
        booklet.count,
        1..=MOST_MAZES,
        USUAL_MAZES,
    );
    booklet.count = count.unwrap_or(booklet.count);
}

/// Shows the choices about the pages, which every kind of booklet has.
pub(super) fn pages(ui: &mut Ui, booklet: &mut Booklet, model: &Model, form: &mut Form) {
    let (palette, options) = (model.palette, &mut booklet.options);
    ui.prose(quiet(model.say("per-page")));
    let per_page =
        widgets::segments(ui, palette, options.per_page, PerPage::ALL, |count| count.to_string());
    options.per_page = per_page.unwrap_or(options.per_page);
    let hint = match &booklet.contents {
        Contents::Pack(pack) if !pack.title().is_empty() => pack.title().to_owned(),
        _ => model.say("title-hint"),
    };
    page_choices(ui, options, &mut form.options, hint, model);

    // The slider's 0 stands for no choice, which leaves the walls to suit the maze.
    let wall = options.wall_width.map_or(0, Bounded::get);
    let words = say!(model.text, "wall-points", points = wall);
    if let Some(wall) =
        widgets::slider(ui, palette, model.say("wall-width"), wall, 0..=THICKEST_WALL, words)
    {
        options.wall_width = (wall > 0).then(|| Bounded::clamped(wall));
    }
    options.solution = widgets::switch(ui, model.say("with-answers"), options.solution)
        .unwrap_or(options.solution);
    if options.site.is_none() {
        note(ui, model.say("booklet-no-site"));
    }
}
