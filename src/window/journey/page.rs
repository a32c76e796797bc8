//! The panel's page for the journey, the game's fixed series of levels.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Ui;

use super::stops::{STOPS_SHOWN, Stops};
use crate::{
    art::Drawing,
    game::{level::JourneyLevel, text::say},
    window::{
        kit::{
            buttons::PictureButton, form::Form, model::Model, navigation::Overlay, style::bold,
            widgets::note,
        },
        records::RecordsPage,
        theme::places::Scenery,
    },
};

/// The page, which shows the chapter that is being played and the scores to beat in this level.
#[derive(SystemParam)]
pub struct JourneyPage<'w> {
    stops: Stops<'w>,
    bests: RecordsPage<'w>,
}

impl JourneyPage<'_> {
    pub fn show(&self, ui: &mut Ui, current: JourneyLevel, model: &Model, form: &mut Form) {
        // There are two journeys, and only the newer has chapters. Count the levels of this one.
        let count = JourneyLevel::of_both()
            .filter(|level| level.chapter().is_some() == current.chapter().is_some())
            .count();
        ui.horizontal(|ui| {
            ui.add(model.pictures.widget(
                current.chapter().map_or(Drawing::Cheese, |chapter| Scenery::of(chapter).props[0]),
                46.0,
            ));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name = current.chapter().map_or_else(
                    || model.say("first-journey"),
                    |chapter| model.text.name("place", chapter),
                );
                ui.label(bold(name).size(19.0));
                note(
                    ui,
                    say!(model.text, "journey-level", number = current.number(), count = count),
                );
            });
        });
        let is_near = |level: &JourneyLevel| {
            (level.number() - 1) / STOPS_SHOWN == (current.number() - 1) / STOPS_SHOWN
        };
        let levels: Vec<_> = JourneyLevel::in_chapter(current.chapter()).filter(is_near).collect();
        self.stops.grid(ui, &levels, STOPS_SHOWN / 2, model, form);
        if PictureButton::new(Drawing::MapIcon, model.say("map"))
            .at_least(0.0, 44.0)
            .show_wide(ui, model)
            .clicked()
        {
            form.navigation.overlay = Some(Overlay::map_of(current));
        }
        self.bests.targets(ui, model, &form.options);
    }
}
