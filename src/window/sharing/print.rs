//! The choices about paper, which are the same for one printed maze and for a booklet of many.

use bevy_egui::egui::Ui;

use crate::{
    formats::{ExportOptions, Paper},
    game::options::Options,
    window::kit::{model::Model, widgets},
};

/// Shows the choices of paper size, orientation and title. The size goes in `saved`, the player's
/// lasting options. `hint` is shown in the title's field while that is empty.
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

/// Gives an export the player's language, their paper size, and the site that its links lead to.
pub fn localise(export: &mut ExportOptions, model: &Model, options: &Options) {
    export.language = model.text.language();
    export.paper = options.paper();
    export.site = options.site();
}
