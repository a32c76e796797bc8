//! The panel's page for the journey, the game's fixed series of levels.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Ui;

use super::stops::{Stops, chapter_name};
use crate::{
    art::Drawing,
    game::{
        level::{JourneyLevel, Series},
        text::say,
    },
    window::{
        kit::{
            buttons::PictureButton, form::Form, model::Model, navigation::Overlay, prose::Prose,
            style::bold, widgets::note,
        },
        records::RecordsPage,
        theme::places::Scenery,
    },
};

const COLUMNS: usize = 4;

/// The page, which shows the chapter that is being played and the scores to beat in this level.
#[derive(SystemParam)]
pub struct JourneyPage<'w> {
    stops: Stops<'w>,
    bests: RecordsPage<'w>,
}

impl JourneyPage<'_> {
    pub fn show(&self, ui: &mut Ui, current: JourneyLevel, model: &Model, form: &mut Form) {
        let series = JourneyLevel::of(current.series());
        let name = match (current.chapter(), current.series()) {
            (Some(chapter), _) => chapter_name(chapter, model),
            (None, Series::MouseHole(_)) => model.say("mouse-hole"),
            (None, _) => model.say("first-journey"),
        };
        ui.horizontal(|ui| {
            ui.add(model.pictures.widget(
                current.place().map_or(Drawing::Cheese, |place| Scenery::of(place).props[0]),
                46.0,
            ));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.prose(bold(name).size(19.0));
                note(
                    ui,
                    say!(
                        model.text,
                        "journey-level",
                        number = current.number(),
                        count = series.clone().count()
                    ),
                );
            });
        });
        // A series with no places is shown a few levels at a time.
        let part = |level: JourneyLevel| level.place().ok_or((level.number() - 1) / (2 * COLUMNS));
        let levels: Vec<_> = series.filter(|&level| part(level) == part(current)).collect();
        self.stops.grid(ui, &levels, COLUMNS, model, form);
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
