//! The panel's page for the ladder, the endless series of puzzles that follows the player's skill.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::Ui;

use super::kit::{
    buttons::PictureButton,
    form::Form,
    model::{Model, Play},
    prose::Prose,
    style::bold,
    widgets::{note, quiet},
};
use crate::{
    art::Drawing,
    game::{
        controls::Action,
        level::Rung,
        progress::{ModeRequest, Records},
        text::say,
    },
};

#[derive(SystemParam)]
pub struct LadderPage<'w> {
    records: Res<'w, Records>,
}

impl LadderPage<'_> {
    pub fn show(&self, ui: &mut Ui, rung: Rung, play: &Play, model: &Model, form: &mut Form) {
        let ladder = self.records.ladder;
        ui.horizontal(|ui| {
            ui.add(model.pictures.widget(Drawing::CAT, 64.0));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.prose(quiet(model.say("ladder-rating")));
                ui.prose(bold(ladder.rating.to_string()).size(34.0));
            });
        });
        let level = play.level.rating.unwrap_or(rung.level());
        let (number, name) = (rung.number.saturating_add(1), model.text.name("level", level));
        ui.prose(bold(say!(
            model.text,
            "ladder-rung",
            number = number,
            level = level,
            name = name
        )));
        ui.prose(say!(model.text, "ladder-solved", count = ladder.solved));
        note(ui, model.say("ladder-about"));

        let is_done = rung.number < ladder.rung.number;
        let words = if is_done { model.say("next-rung") } else { model.say("ladder-skip") };
        let next = PictureButton::new(Drawing::NextIcon, words).for_action(
            Action::NewMaze,
            model,
            &form.options,
        );
        if next.at_least(0.0, 44.0).show_wide(ui, model).clicked() {
            form.ask(Some(ModeRequest::Next));
            form.navigation.is_sheet_open = false;
        }
    }
}
