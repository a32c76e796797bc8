//! The overlays of the journey, the game's fixed series of levels: its map, its mouse holes, its ending, and the
//! levels of the "first journey", an older series that can still be played.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Added, App, IntoScheduleConfigs, Local, Query, Res, ResMut, Update},
};
use bevy_egui::egui::{Align, Layout, Sense, Ui, Vec2, vec2};

use super::{
    map::{self, Map, Walker},
    scenes::Scene,
    stage,
    stops::{Stops, level_title},
};
use crate::{
    art::Drawing,
    game::{
        level::{Chapter, JourneyLevel, LevelInfo, Mode, Place, Series},
        player::PlayerOne,
        progress::{ModeRequest, Victory},
        schedule::GameSystems,
        text::say,
    },
    platform::Calendar,
    window::kit::{
        buttons::PictureButton,
        cards::{self, scrolled},
        form::Form,
        medals,
        model::Model,
        navigation::{Navigation, Overlay, PackView},
        prose::Prose,
        style::bold,
        widgets::note,
    },
};

// The widths here are in points.
const WIDEST_MAP: f32 = 1400.0;
const NARROWEST_MAP: f32 = 700.0;

/// On a narrower map than this, the levels are too close together for a finger.
const NARROWEST_TOUCHED_MAP: f32 = 1300.0;

/// In less room than this, the medals go under the title.
const NARROWEST_HEADING: f32 = 480.0;
const WIDEST_TEXT: f32 = 520.0;
const NARROWEST_TEXT: f32 = 380.0;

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
    } else if !newcomers.is_empty() {
        // A player who moves on before the ending has appeared still gets to see it. And a link to a
        // class's results may be opened while a maze is still being made.
        navigation
            .overlay
            .take_if(|open| !matches!(open, Overlay::Ending | Overlay::Pack(_, PackView::Class)));
    }
}

/// The overlays. Each has a method that shows it within a given amount of room.
#[derive(SystemParam)]
pub struct JourneyOverlays<'w, 's> {
    walker: Local<'s, Walker>,
    /// How many seconds of the ending's scene have been shown.
    ending_seconds: Local<'s, f32>,
    stops: Stops<'w>,
    calendar: Res<'w, Calendar>,
}

impl JourneyOverlays<'_, '_> {
    /// Makes whatever is closed start afresh when it is next opened.
    pub fn follow(&mut self, open: Option<Overlay>) {
        if open != Some(Overlay::Map) {
            *self.walker = Walker::default();
        }
        if open != Some(Overlay::Ending) {
            *self.ending_seconds = 0.0;
        }
    }

    /// Shows the four puzzles behind a place's mouse hole, and what opens each.
    pub fn mouse_hole(
        &self,
        ui: &mut Ui,
        place: Place,
        room: Vec2,
        model: &Model,
        form: &mut Form,
    ) {
        ui.set_width(room.x.min(NARROWEST_TEXT));
        cards::row(ui, 44.0, |ui| {
            if PictureButton::new(Drawing::BackIcon, model.say("map"))
                .with_words(false)
                .show(ui, model)
                .clicked()
            {
                form.navigation.overlay = Some(Overlay::Map);
            }
            ui.add(model.pictures.widget(Drawing::MouseHole, 40.0));
            ui.heading(model.say("mouse-hole"));
        });
        scrolled(ui, room.y - 50.0, |ui| {
            note(ui, say!(model.text, "mouse-hole-about", place = model.text.name("place", place)));
            for level in JourneyLevel::of(Series::MouseHole(place)) {
                ui.horizontal(|ui| {
                    let (stop, _) = ui.allocate_exact_size(Vec2::splat(52.0), Sense::hover());
                    self.stops.stop(ui, level, stop.center(), 18.0, model, form);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.add_space(6.0);
                        ui.prose(bold(level_title(level, model.text)));
                        if !self.stops.records.is_open(level) {
                            note(ui, self.stops.why_locked(level, model));
                        }
                    });
                });
            }
        });
    }

    /// Shows the map, or a list of the rooms if the map would be too small to touch.
    pub fn map(&mut self, ui: &mut Ui, room: Vec2, model: &Model, form: &mut Form) {
        if map::width_in(room)
            < if model.is_for_fingers { NARROWEST_TOUCHED_MAP } else { NARROWEST_MAP }
        {
            ui.set_width(room.x.min(NARROWEST_TEXT));
            self.heading(ui, model.say("journey"), JourneyLevel::of(Series::Road), model, form);
            scrolled(ui, room.y - ui.min_rect().height(), |ui| {
                Map { stops: &self.stops, walker: &mut self.walker, model }.list(ui, form)
            });
        } else {
            let room = vec2(room.x.min(WIDEST_MAP), room.y - 44.0);
            ui.set_width(map::width_in(room));
            self.heading(ui, model.say("journey"), JourneyLevel::of(Series::Road), model, form);
            Map { stops: &self.stops, walker: &mut self.walker, model }.house(ui, room, form);
        }
    }

    pub fn first_journey(&self, ui: &mut Ui, room: Vec2, model: &Model, form: &mut Form) {
        ui.set_width(room.x.min(WIDEST_TEXT + 100.0));
        self.heading(
            ui,
            model.say("first-journey"),
            JourneyLevel::of(Series::FirstJourney),
            model,
            form,
        );
        let levels: Vec<_> = JourneyLevel::of(Series::FirstJourney).collect();
        let columns = if room.x < 480.0 { 5 } else { 10 };
        scrolled(ui, room.y - ui.min_rect().height(), |ui| {
            self.stops.grid(ui, &levels, columns, model, form)
        });
    }

    pub fn ending(&mut self, ui: &mut Ui, room: Vec2, model: &Model, form: &mut Form) {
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
        let is_narrow = ui.available_width() < NARROWEST_HEADING;
        cards::row(ui, 36.0, |ui| {
            ui.heading(title);
            if !is_narrow {
                self.tally(ui, levels.clone(), model);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close =
                    PictureButton::new(Drawing::CloseIcon, model.say("close")).with_words(false);
                let other = match form.navigation.overlay {
                    Some(Overlay::FirstJourney) => Some((Overlay::Map, model.say("new-journey"))),
                    _ => (self.stops.records.has_tried(JourneyLevel::of(Series::FirstJourney)))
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
        if is_narrow {
            cards::row(ui, 26.0, |ui| self.tally(ui, levels, model));
        }
    }

    /// Shows the contents of the ending, with buttons that lead to the map and to today's puzzle.
    fn the_end(&mut self, ui: &mut Ui, height: f32, model: &Model, form: &mut Form) {
        let width = ui.available_width().min((height - 250.0).max(80.0) * stage::ASPECT);
        let (place, _) = ui.allocate_exact_size(vec2(width, width / stage::ASPECT), Sense::hover());
        *self.ending_seconds += ui.input(|input| input.stable_dt.min(0.1));
        stage::paint(
            ui,
            place,
            &Scene::closing(Chapter::Rooftop),
            *self.ending_seconds,
            model,
            &form.options,
        );
        ui.prose(bold(model.say("the-end")).size(30.0));
        ui.prose(model.say("ending"));
        ui.allocate_ui(vec2(200.0, 26.0), |ui| {
            cards::row(ui, 26.0, |ui| self.tally(ui, JourneyLevel::of(Series::Road), model))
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
