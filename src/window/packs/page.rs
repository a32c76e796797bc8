//! The panel's page while a pack is played.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::Ui;

use super::parts::{maze_name, title};
use crate::{
    art::Drawing,
    game::{level::PackLevel, progress::Records, text::say},
    window::{
        kit::{
            buttons::PictureButton,
            form::Form,
            model::Model,
            navigation::{Overlay, PackView},
            prose::Prose,
            style::bold,
            widgets::note,
        },
        records::RecordsPage,
    },
};

#[derive(SystemParam)]
pub struct PackPage<'w> {
    records: Res<'w, Records>,
    bests: RecordsPage<'w>,
}

impl PackPage<'_> {
    pub fn show(&self, ui: &mut Ui, level: PackLevel, model: &Model, form: &mut Form) {
        let Some(kept) = self.records.packs.get(level.pack) else { return };
        ui.prose(bold(title(kept, model.text)).size(19.0));
        if kept.count() > 1 {
            ui.prose(maze_name(kept, level.index, model));
        }
        note(ui, say!(model.text, "pack-progress", done = kept.finished(), count = kept.count()));
        if PictureButton::new(Drawing::PackIcon, model.say("pack-mazes"))
            .at_least(0.0, 44.0)
            .show_wide(ui, model)
            .clicked()
        {
            form.navigation.overlay = Some(Overlay::Pack(level.pack, PackView::Mazes));
        }
        self.bests.targets(ui, model, &form.options);
    }
}
