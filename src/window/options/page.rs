//! The panel's "Options" page. Its controls change the copy of the options in the `Form`, which the
//! interface hands back to the game.

use bevy::{ecs::system::SystemParam, prelude::Local};
use bevy_egui::egui::{Button, Ui};

use crate::{
    game::{
        options::Theme,
        text::{Language, say},
    },
    maze::Bounded,
    platform::own_site,
    window::kit::{
        form::Form,
        model::Model,
        prose::Tip,
        widgets::{self, note, wide_button},
    },
};

/// The interface's size moves in steps of this many percent.
const SCALE_STEP: u32 = 25;

#[derive(SystemParam)]
pub struct OptionsPage<'s> {
    /// The interface size that the slider is being dragged to. It is applied on release, since
    /// resizing at once would move the slider under the pointer.
    scale: Local<'s, Option<u32>>,
}

impl OptionsPage<'_> {
    pub fn show(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        self.looks(ui, model, form);
        let options = &mut form.options;
        let words = say!(model.text, "steps-a-second", count = options.pace);
        options.pace =
            widgets::bounded(ui, model, "pace", options.pace, words).unwrap_or(options.pace);
        for (title, is_on) in [
            (model.say("always-run"), &mut options.always_run),
            (model.say("show-clock"), &mut options.show_clock),
            (model.say("show-position"), &mut options.show_position),
            (model.say("show-ghost"), &mut options.show_ghost),
            (model.say("reduced-motion"), &mut options.reduced_motion),
        ] {
            *is_on = widgets::switch(ui, title, *is_on).unwrap_or(*is_on);
        }

        let words = format!("{}%", options.volume);
        options.volume =
            widgets::bounded(ui, model, "volume", options.volume, words).unwrap_or(options.volume);
        options.muted =
            widgets::switch(ui, model.say("mute"), options.muted).unwrap_or(options.muted);
        options.tones =
            widgets::switch(ui, model.say("tones"), options.tones).unwrap_or(options.tones);

        // Links need the address of the browser game. In a browser that is known, and elsewhere the
        // player has to give it.
        if own_site().is_none() {
            let field =
                widgets::text_field(ui, model.say("site"), &mut options.site, "https://".into());
            field.tip(model.say("site-tip"));
            if !options.site.is_empty() && options.site().is_none() {
                note(ui, model.say("site-wrong"));
            }
        }
        form.key_list.is_open |=
            wide_button(ui, Button::new(model.say("change-keys")), 30.0).clicked();
    }

    /// Shows the choices of language, theme and interface size.
    fn looks(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let options = &mut form.options;
        let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some));
        let name = |language: &Option<Language>| {
            language.map_or_else(
                || model.say("language-of-system"),
                |language| language.own_name().to_owned(),
            )
        };
        options.language =
            widgets::menu(ui, model.say("language"), &options.language, languages, name, |_| true)
                .unwrap_or(options.language);

        let themes = Theme::ALL.iter().copied();
        let theme = widgets::menu(
            ui,
            model.say("theme"),
            &options.theme,
            themes,
            |theme| model.text.name("theme", theme),
            |_| true,
        );
        options.theme = theme.unwrap_or(options.theme);

        let scale = self.scale.unwrap_or(options.scale.get());
        let steps = widgets::slider(
            ui,
            model.palette,
            model.say("scale"),
            scale / SCALE_STEP,
            75 / SCALE_STEP..=200 / SCALE_STEP,
            format!("{scale}%"),
        );
        *self.scale = steps.map(|steps| steps * SCALE_STEP).or(*self.scale);
        if let Some(scale) = self.scale.take_if(|_| !ui.input(|input| input.pointer.any_down())) {
            options.scale = Bounded::clamped(scale);
            // A large interface has its panel as a sheet, which must not shut in the player's face.
            form.navigation.is_sheet_open = true;
        }
    }
}
