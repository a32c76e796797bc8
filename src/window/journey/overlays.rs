//! The overlays of the journey, the game's fixed series of levels: its map, its ending, and the
//! levels of the "first journey", an older series that can still be played.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Added, App, IntoScheduleConfigs, Query, Res, ResMut, Update},
};
use bevy_egui::egui::{Align, Layout, Ui, Vec2, vec2};

use super::{map, stops::Stops};
use crate::{
    art::Drawing,
    game::{
        level::{JourneyLevel, LevelInfo, Mode},
        player::PlayerOne,
        progress::{ModeRequest, Victory},
        schedule::GameSystems,
    },
    platform::Calendar,
    window::kit::{
        buttons::PictureButton,
        cards::{self, scrolled},
        form::Form,
        medals,
        model::Model,
        navigation::{Navigation, Overlay},
        style::bold,
    },
};

// The widths here are in points.
const WIDEST_MAP: f32 = 1100.0;

/// On a narrower map than this, the levels are too close together for a finger.
const NARROWEST_TOUCHED_MAP: f32 = 900.0;

const WIDEST_TEXT: f32 = 520.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(GameSystems::Draw));
}

/// Opens the ending after the last level, and closes any other overlay when a new run begins.
fn follow_game(
    winners: Query<(), Added<Victory>>,
    newcomers: Query<(), Added<PlayerOne>>,
    level: Option<Res<LevelInfo>>,
    mut navigation: ResMut<Navigation>,
) {
    if !winners.is_empty()
        && level
            .is_some_and(|level| matches!(level.mode, Mode::Journey(level) if level.is_finale()))
    {
        navigation.overlay = Some(Overlay::Ending);
    } else if !newcomers.is_empty() && navigation.overlay != Some(Overlay::Ending) {
        // A player who moves on before the ending has appeared still gets to see it.
        navigation.overlay = None;
    }
}

/// The three overlays. Each has a method that shows it within a given amount of room.
#[derive(SystemParam)]
pub struct JourneyOverlays<'w> {
    stops: Stops<'w>,
    calendar: Res<'w, Calendar>,
}

impl JourneyOverlays<'_> {
    /// Shows the map, or a list of the chapters if the map would be too small to touch.
    pub fn map(&self, ui: &mut Ui, room: Vec2, model: &Model, form: &mut Form) {
        if model.is_for_fingers && map::width_in(room) < NARROWEST_TOUCHED_MAP {
            ui.set_width(room.x.min(WIDEST_TEXT));
            self.heading(ui, model.say("journey"), JourneyLevel::all(), model, form);
            scrolled(ui, room.y - ui.min_rect().height(), |ui| {
                self.stops.chapters(ui, model, form)
            });
        } else {
            let room = vec2(room.x.min(WIDEST_MAP), room.y - 44.0);
            ui.set_width(map::width_in(room));
            self.heading(ui, model.say("journey"), JourneyLevel::all(), model, form);
            map::show(ui, room, &self.stops, model, form);
        }
    }

    pub fn first_journey(&self, ui: &mut Ui, room: Vec2, model: &Model, form: &mut Form) {
        ui.set_width(room.x.min(WIDEST_TEXT + 100.0));
        self.heading(ui, model.say("first-journey"), JourneyLevel::of_first_journey(), model, form);
        let levels: Vec<_> = JourneyLevel::of_first_journey().collect();
        let columns = if room.x < 480.0 { 5 } else { 10 };
        scrolled(ui, room.y - 44.0, |ui| self.stops.grid(ui, &levels, columns, model, form));
    }

    pub fn ending(&self, ui: &mut Ui, room: Vec2, model: &Model, form: &mut Form) {
        ui.set_width(room.x.min(WIDEST_TEXT));
        scrolled(ui, room.y, |ui| {
            ui.vertical_centered(|ui| self.the_end(ui, room.y, model, form));
        });
    }

    /// Shows how many of each medal have been won in these levels.
    fn tally(
        &self,
        ui: &mut Ui,
        levels: impl Iterator<Item = JourneyLevel> + Clone,
        model: &Model,
    ) {
        medals::tally(
            ui,
            |medal| {
                levels
                    .clone()
                    .filter(|level| self.stops.records.journey_medal(*level) == Some(medal))
                    .count()
            },
            model,
        );
    }

    /// Shows the title, the medals won, a button that closes the overlay, and one that goes to the
    /// other journey. The first journey is offered only to a player who has tried it.
    fn heading(
        &self,
        ui: &mut Ui,
        title: String,
        levels: impl Iterator<Item = JourneyLevel> + Clone,
        model: &Model,
        form: &mut Form,
    ) {
        cards::row(ui, 36.0, |ui| {
            ui.heading(title);
            self.tally(ui, levels, model);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close =
                    PictureButton::new(Drawing::CloseIcon, model.say("close")).with_words(false);
                let other = match form.navigation.overlay {
                    Some(Overlay::FirstJourney) => Some((Overlay::Map, model.say("new-journey"))),
                    _ => (self.stops.records.has_tried(JourneyLevel::of_first_journey()))
                        .then(|| (Overlay::FirstJourney, model.say("first-journey"))),
                };
                if close.show(ui, model).clicked() {
                    form.navigation.overlay = None;
                } else if let Some((other, name)) = other
                    && PictureButton::new(Drawing::MapIcon, name)
                        .with_words(ui.available_width() > 200.0)
                        .show(ui, model)
                        .clicked()
                {
                    form.navigation.overlay = Some(other);
                }
            });
        });
    }

    /// Shows the contents of the ending, with buttons that lead to the map and to today's puzzle.
    fn the_end(&self, ui: &mut Ui, height: f32, model: &Model, form: &mut Form) {
        ui.add(model.pictures.widget(Drawing::Ending, (height - 250.0).clamp(80.0, 380.0)));
        ui.label(bold(model.say("the-end")).size(30.0));
        ui.label(model.say("ending"));
        ui.allocate_ui(vec2(200.0, 26.0), |ui| {
            cards::row(ui, 26.0, |ui| self.tally(ui, JourneyLevel::all(), model))
        });
        ui.columns_const(|[left, right]| {
            if PictureButton::new(Drawing::MapIcon, model.say("map"))
                .at_least(0.0, 44.0)
                .show_wide(left, model)
                .clicked()
            {
                form.navigation.overlay = Some(Overlay::Map);
            }
            let daily = PictureButton::new(Drawing::CalendarIcon, model.say("daily-puzzle-today"))
                .primary(true);
            if daily.at_least(0.0, 44.0).show_wide(right, model).clicked() {
                form.navigation.overlay = None;
                form.ask(Some(ModeRequest::Day(Mode::DailyPuzzle(self.calendar.today()))));
            }
        });
    }
}
