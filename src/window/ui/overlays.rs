//! What covers the whole window: the journey's map, the first journey's, the ending, "My mazes"
//! and the booklet.

use bevy::prelude::{Added, Query, Res, ResMut};
use bevy_egui::egui::{Align, Context, Id, Layout, Modal, ScrollArea, Ui, Vec2, vec2};

use super::{
    booklet,
    buttons::PictureButton,
    cards, journey, library, map, medals,
    model::Model,
    state::{Form, Overlay, UiState},
    style::bold,
};
use crate::{
    art::Drawing,
    game::{
        assist::Replay,
        level::{JourneyLevel, LevelInfo, Mode},
        player::PlayerOne,
        progress::{ModeRequest, Victory},
    },
};

const MARGIN: i8 = 14;
const WIDEST_MAP: f32 = 1100.0;
/// In a narrower one the stops are too close for a finger.
const NARROWEST_TOUCHED_MAP: f32 = 900.0;
const WIDEST_TEXT: f32 = 520.0;

pub fn follow_game(
    winners: Query<(), Added<Victory>>,
    newcomers: Query<(), Added<PlayerOne>>,
    level: Option<Res<LevelInfo>>,
    mut state: ResMut<UiState>,
) {
    if !winners.is_empty()
        && level
            .is_some_and(|level| matches!(level.mode, Mode::Journey(level) if level.is_finale()))
    {
        state.overlay = Some(Overlay::Ending);
    } else if !newcomers.is_empty() && state.overlay != Some(Overlay::Ending) {
        // A player who moves on before the ending has appeared still gets to see it.
        state.overlay = None;
    }
}

/// Says whether there is one.
pub fn show(context: &Context, model: &Model, form: &mut Form) -> bool {
    // The mouse gets to the cheese and celebrates first.
    let has_arrived = model.play.as_ref().is_none_or(|play| {
        !play.player.run.is_won() || play.player.replay.is_some_and(Replay::has_begun)
    });
    let Some(overlay) = form
        .state
        .overlay
        .filter(|&overlay| overlay != Overlay::Ending || has_arrived)
        .filter(|_| form.state.dialog.is_none())
    else {
        return false;
    };
    let room = (context.viewport_rect().size() - Vec2::splat(4.0 * f32::from(MARGIN)))
        .max(Vec2::splat(60.0));
    let modal = Modal::new(Id::new(("overlay", overlay as u8)))
        .frame(cards::card_frame(model.palette).inner_margin(MARGIN));
    let shown = modal.show(context, |ui| match overlay {
        Overlay::Map if model.is_for_fingers && map::width_in(room) < NARROWEST_TOUCHED_MAP => {
            ui.set_width(room.x.min(WIDEST_TEXT));
            heading(ui, model.say("journey"), JourneyLevel::all(), model, form);
            scrolled(ui, room.y - ui.min_rect().height(), |ui| journey::chapters(ui, model, form));
        }
        Overlay::Map => {
            let room = vec2(room.x.min(WIDEST_MAP), room.y - 44.0);
            ui.set_width(map::width_in(room));
            heading(ui, model.say("journey"), JourneyLevel::all(), model, form);
            map::show(ui, room, model, form);
        }
        Overlay::FirstJourney => {
            ui.set_width(room.x.min(WIDEST_TEXT + 100.0));
            heading(ui, model.say("first-journey"), JourneyLevel::of_first_journey(), model, form);
            let levels: Vec<_> = JourneyLevel::of_first_journey().collect();
            let columns = if room.x < 480.0 { 5 } else { 10 };
            scrolled(ui, room.y - 44.0, |ui| journey::grid(ui, &levels, columns, model, form));
        }
        Overlay::Library => match &model.editing {
            Some(editing) => library::show(ui, room, editing, model, form),
            None => form.state.overlay = None,
        },
        Overlay::Booklet => booklet::show(ui, room, model, form),
        Overlay::Ending => {
            ui.set_width(room.x.min(WIDEST_TEXT));
            scrolled(ui, room.y, |ui| {
                _ = ui.vertical_centered(|ui| ending(ui, room.y, model, form))
            });
        }
    });
    form.state.overlay.take_if(|_| shown.should_close());
    true
}

pub fn scrolled(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
}

fn tally(ui: &mut Ui, levels: impl Iterator<Item = JourneyLevel> + Clone, model: &Model) {
    medals::tally(
        ui,
        |medal| {
            levels
                .clone()
                .filter(|level| model.records.journey_medal(*level) == Some(medal))
                .count()
        },
        model,
    );
}

fn heading(
    ui: &mut Ui,
    title: String,
    levels: impl Iterator<Item = JourneyLevel> + Clone,
    model: &Model,
    form: &mut Form,
) {
    cards::row(ui, 36.0, |ui| {
        ui.heading(title);
        tally(ui, levels, model);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close =
                PictureButton::new(Drawing::CloseIcon, model.say("close")).with_words(false);
            let other = match form.state.overlay {
                Some(Overlay::FirstJourney) => Some((Overlay::Map, model.say("new-journey"))),
                _ => (model.records.has_tried(JourneyLevel::of_first_journey()))
                    .then(|| (Overlay::FirstJourney, model.say("first-journey"))),
            };
            if close.show(ui, model).clicked() {
                form.state.overlay = None;
            } else if let Some((other, name)) = other
                && PictureButton::new(Drawing::MapIcon, name)
                    .with_words(ui.available_width() > 200.0)
                    .show(ui, model)
                    .clicked()
            {
                form.state.overlay = Some(other);
            }
        });
    });
}

fn ending(ui: &mut Ui, height: f32, model: &Model, form: &mut Form) {
    ui.add(model.pictures.widget(Drawing::Ending, (height - 250.0).clamp(80.0, 380.0)));
    ui.label(bold(model.say("the-end")).size(30.0));
    ui.label(model.say("ending"));
    ui.allocate_ui(vec2(200.0, 26.0), |ui| {
        cards::row(ui, 26.0, |ui| tally(ui, JourneyLevel::all(), model))
    });
    ui.columns_const(|[left, right]| {
        if PictureButton::new(Drawing::MapIcon, model.say("map"))
            .at_least(0.0, 44.0)
            .show_wide(left, model)
            .clicked()
        {
            form.state.overlay = Some(Overlay::Map);
        }
        let daily =
            PictureButton::new(Drawing::CalendarIcon, model.say("daily-puzzle-today")).urged(true);
        if daily.at_least(0.0, 44.0).show_wide(right, model).clicked() {
            form.state.overlay = None;
            form.ask(Some(ModeRequest::Day(Mode::DailyPuzzle(model.today))));
        }
    });
}
