//! The panel's "Shape and rules" page, with the maze settings beyond size and difficulty. Each
//! control sends a `Tweak`, which asks for the maze to be made again with one setting changed.

use bevy::{ecs::system::SystemParam, prelude::Local};
use bevy_egui::egui::Ui;

use crate::{
    formats::text_mask,
    game::{
        level::{MazeRequest, Tweak, tweak},
        text::Explain,
    },
    maze::{Algorithm, Bounded, Ends, Mask, Outline, Percent, Settings, Shape, Style},
    platform::Wanted,
    window::kit::{
        dialog::Dialog,
        form::Form,
        model::Model,
        widgets::{self, note},
    },
};

/// The entries of the "outline" list, which chooses the area that the maze fills.
#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Everything,
    Outline(Outline),
    Letters,
    /// The entry that opens a file dialog, to take the outline from a picture.
    OpenPicture,
    /// The picture that is in use. It is shown as the current choice, but is not in the list.
    Picture,
}

#[derive(SystemParam)]
pub struct ShapePage<'s> {
    /// The letters that the maze is to spell, while they are being typed.
    letters: Local<'s, Option<String>>,
}

impl ShapePage<'_> {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
        if settings.takes_carving() {
            self.carving(ui, settings, model, form);
        }
        if settings.takes_keys() {
            form.tweak(count(ui, model, "key-count", settings.keys).map(Tweak::Keys));
        }
        let is_puzzle = settings.style == Style::Puzzle;
        if !is_puzzle && !settings.takes_carving() {
            ends(ui, settings, model, form);
        }
        let (crumbs, range) = (settings.crumbs, 0..=tweak::most_crumbs(settings).get());
        let crumbs = widgets::slider(
            ui,
            model.palette,
            model.say("crumbs"),
            crumbs.get(),
            range,
            crumbs.to_string(),
        );
        form.tweak(crumbs.map(Bounded::clamped).map(Tweak::Crumbs));
        if !is_puzzle {
            form.tweak(widgets::switch(ui, model.say("fog"), settings.fog).map(Tweak::Fog));
            form.tweak(
                widgets::switch(ui, model.say("classic-rules"), settings.classic)
                    .map(Tweak::Classic),
            );
        }
    }

    /// Shows the settings that only a maze of carved corridors has, such as its shape and
    /// algorithm.
    fn carving(&mut self, ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
        let text = model.text;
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
        self.outline(ui, settings, model, form);
        ends(ui, settings, model, form);
        form.tweak(count(ui, model, "floors", settings.floors).map(Tweak::Floors));
        if tweak::takes_bridges(settings) {
            form.tweak(share(ui, model, "bridges", settings.bridges).map(Tweak::Bridges));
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

        form.tweak(share(ui, model, "loops", settings.loops).map(Tweak::Loops));
    }

    fn outline(&mut self, ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
        let mask = settings.mask.as_ref();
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
            Some(Fill::Outline(outline)) => {
                form.tweak(Some(Tweak::Mask(Some(Mask::from(outline)))))
            }
            Some(Fill::OpenPicture) => {
                form.navigation.dialog =
                    Some(Dialog::open(Wanted::FileToOpen, model, MazeRequest::OpenMask))
            }
            Some(Fill::Letters) => {
                spell(&model.say("first-letters"), form);
                *self.letters = Some(String::new());
            }
            Some(Fill::Picture) | None => {}
        }
        if let Some(spelled) = mask.and_then(Mask::text) {
            self.letters(ui, spelled, model, form);
        }
    }

    /// Shows the field for the letters that the maze spells. It takes the keyboard focus as soon as
    /// letters are chosen as the outline, or typing a name would press the game's keys.
    fn letters(&mut self, ui: &mut Ui, spelled: &str, model: &Model, form: &mut Form) {
        let is_typing = self.letters.is_some();
        let mut typed = self.letters.take().unwrap_or_else(|| spelled.into());
        let field =
            widgets::text_field(ui, model.say("letters"), &mut typed, model.say("code-hint"));
        if field.lost_focus() {
            if typed != spelled && !typed.is_empty() {
                spell(&typed, form);
            }
        } else if is_typing || field.has_focus() {
            if !field.has_focus() {
                field.request_focus();
            }
            *self.letters = Some(typed);
        }
    }
}

/// Shows a slider for a number of things. `title` is a message's key.
fn count<const MIN: u32, const MAX: u32>(
    ui: &mut Ui,
    model: &Model,
    title: &'static str,
    value: Bounded<MIN, MAX>,
) -> Option<Bounded<MIN, MAX>> {
    widgets::bounded(ui, model, title, value, value.to_string())
}

/// Shows a slider for a percentage. `title` is a message's key.
fn share(ui: &mut Ui, model: &Model, title: &'static str, value: Percent) -> Option<Percent> {
    widgets::bounded(ui, model, title, value, format!("{value}%"))
}

/// Shows the list that chooses where the start and the cheese go.
fn ends(ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
    let choices = [None].into_iter().chain(Ends::ALL.iter().copied().map(Some));
    let name = |ends: &Option<Ends>| model.text.name("ends", ends.map_or("usual", Ends::name));
    let ends = widgets::menu(ui, model.say("ends"), &settings.ends, choices, name, |_| true);
    form.tweak(ends.map(Tweak::Ends));
}

/// Asks for a maze in the shape of `text`, or tells the player why there cannot be one.
fn spell(text: &str, form: &mut Form) {
    match text_mask(text) {
        Ok(mask) => form.tweak(Some(Tweak::Mask(Some(mask)))),
        Err(mistake) => form.mention(mistake.explain()),
    }
}
