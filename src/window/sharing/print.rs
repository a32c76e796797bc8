//! The choices about paper that a single worksheet and a booklet share.

use bevy_egui::egui::Ui;

use crate::{
    formats::{ExportOptions, Paper},
    game::options::Options,
    window::kit::{model::Model, widgets},
};

/// `hint` stands in for a title.
pub fn page_choices(
    ui: &mut Ui,
    options: &mut ExportOptions,
    saved: &mut Options,
    hint: String,
    model: &Model,
) {
    let name = |paper| model.text.name("paper", paper);
    ui.columns_const(|[left, right]| {
        let picked = widgets::segments(left, model.palette, saved.paper(), Paper::ALL, name);
        saved.paper = picked.or(saved.paper);
        right.add_space(6.0);
        options.landscape = widgets::switch(right, model.say("landscape"), options.landscape)
            .unwrap_or(options.landscape);
    });
    widgets::text_field(ui, model.say("title"), &mut options.title, hint);
}

/// A page speaks the player's language, fits the player's paper, and leads to the player's site.
pub fn localise(export: &mut ExportOptions, model: &Model, options: &Options) {
    export.language = model.text.language();
    export.paper = options.paper();
    export.site = options.site();
}
