//! The panel's "Options" section.

use bevy_egui::egui::{Button, Ui};

use super::{
    desk::Form,
    scene::Scene,
    widgets::{self, note, wide_button},
};
use crate::{
    game::{
        options::Theme,
        text::{Language, say},
    },
    maze::Bounded,
    window::sound::HAS_MEDIA,
};

/// The interface's size moves in steps of this many percent.
const SCALE_STEP: u32 = 25;

pub fn show(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    looks(ui, scene, form);
    let options = &mut form.options;
    let pace = options.pace.get();
    let words = say!(scene.text, "steps-a-second", count = pace);
    options.pace = Bounded::clamped(
        widgets::slider(ui, scene.palette, scene.say("pace"), pace, 2..=20, words).unwrap_or(pace),
    );
    for (title, is_on) in [
        (scene.say("always-run"), &mut options.always_run),
        (scene.say("show-clock"), &mut options.show_clock),
        (scene.say("show-ghost"), &mut options.show_ghost),
        (scene.say("reduced-motion"), &mut options.reduced_motion),
    ] {
        *is_on = widgets::switch(ui, title, *is_on).unwrap_or(*is_on);
    }

    ui.add_enabled_ui(HAS_MEDIA, |ui| {
        let volume = options.volume.get();
        let volume = widgets::slider(
            ui,
            scene.palette,
            scene.say("volume"),
            volume,
            0..=100,
            format!("{volume}%"),
        );
        options.volume = volume.map_or(options.volume, Bounded::clamped);
        options.muted =
            widgets::switch(ui, scene.say("mute"), options.muted).unwrap_or(options.muted);
    });
    if !HAS_MEDIA {
        note(ui, scene.say("no-media"));
    }
    form.key_list.is_open |= wide_button(ui, Button::new(scene.say("change-keys")), 30.0).clicked();
}

fn looks(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    let options = &mut form.options;
    let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some));
    let name = |language: &Option<Language>| {
        language.map_or_else(
            || scene.say("language-of-system"),
            |language| language.own_name().to_owned(),
        )
    };
    options.language =
        widgets::menu(ui, scene.say("language"), &options.language, languages, name, |_| true)
            .unwrap_or(options.language);

    let themes = Theme::ALL.iter().copied();
    let theme = widgets::menu(
        ui,
        scene.say("theme"),
        &options.theme,
        themes,
        |theme| scene.text.name("theme", theme),
        |_| true,
    );
    options.theme = theme.unwrap_or(options.theme);

    let scale = form.desk.scale.unwrap_or(options.scale.get());
    let steps = widgets::slider(
        ui,
        scene.palette,
        scene.say("scale"),
        scale / SCALE_STEP,
        75 / SCALE_STEP..=200 / SCALE_STEP,
        format!("{scale}%"),
    );
    form.desk.scale = steps.map(|steps| steps * SCALE_STEP).or(form.desk.scale);
    if let Some(scale) = form.desk.scale.take_if(|_| !ui.input(|input| input.pointer.any_down())) {
        options.scale = Bounded::clamped(scale);
    }
}
