//! The card that floats under the maze during play. It can hold a lesson, which explains a rule
//! that is new to the player, the buttons for a puzzle or for stairs, or an invitation to the
//! journey, the game's fixed series of levels.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Align2, Area, Context, Rect, Ui, vec2};

use super::{lesson::Lesson, puzzle_tools};
use crate::{
    art::Drawing,
    game::{
        assist::Lessons,
        controls::Action,
        level::JourneyLevel,
        progress::{ModeRequest, Records},
        schedule::Screen,
    },
    maze::Side,
    window::{
        input::{ButtonPress, LookAhead},
        kit::{
            buttons::PictureButton,
            cards,
            form::Form,
            model::{Model, Play},
        },
    },
};

// These sizes are in points.
const BUTTON_HEIGHT: f32 = 40.0;
/// A lesson stands beside the maze if there is this much room there.
pub const NARROWEST_MARGIN: f32 = 178.0;
const WIDEST_LESSON: f32 = 290.0;
/// With less width than this, extras such as pictures are left out.
const ROOMY: f32 = 640.0;
/// With less width than this, buttons have no words.
const NARROW: f32 = 340.0;

/// The room that the maze leaves for a lesson.
#[derive(Clone, Copy)]
pub struct Spare {
    /// The margin at its left, if that is wide enough.
    pub beside: Option<Rect>,
    /// The height under it, in points.
    pub under: f32,
}

/// The card, with the resources that decide what it holds.
#[derive(SystemParam)]
pub struct ActionBar<'w> {
    lessons: Res<'w, Lessons>,
    records: Res<'w, Records>,
    look: Res<'w, LookAhead>,
}

impl ActionBar<'_> {
    fn invites(&self, play: &Play, model: &Model) -> bool {
        play.level.is_welcome() && !model.is_race && !self.records.has_tried(JourneyLevel::all())
    }

    /// Shows the card if it is needed. A lesson goes beside the maze if there is room, and
    /// otherwise takes the place of the buttons.
    pub fn show(
        &self,
        context: &Context,
        room: Rect,
        spare: Spare,
        play: &Play,
        model: &Model,
        form: &mut Form,
    ) {
        if model.screen != Screen::Playing {
            return;
        }
        let mut lesson = Lesson::current(&self.lessons);
        if let Some(margin) = spare.beside
            && let Some(lesson) = lesson.take()
        {
            let width = margin.width().min(WIDEST_LESSON);
            let area =
                Area::new("lesson".into()).pivot(Align2::CENTER_CENTER).fixed_pos(margin.center());
            area.fade_in(false).show(context, |ui| {
                cards::card_frame(model.palette)
                    .inner_margin(10)
                    .show(ui, |ui| lesson.as_column(ui, width - 24.0, model, form));
            });
        }
        let (has_turns, has_stairs) = (has_turns(play, model), play.maze.grid().floors() > 1);
        // The buttons come back at a moment when they are needed: on stairs, or after a catch.
        let is_on_stairs = !play.maze.layout().stairs(play.player.run.cell()).is_empty();
        let lesson = lesson.filter(|_| !is_on_stairs && !play.shows_catch());
        if lesson.is_none() && !has_turns && !has_stairs && !self.invites(play, model) {
            return;
        }
        cards::card(
            context,
            "puzzle",
            room,
            Align2::CENTER_BOTTOM,
            model.palette,
            |ui| match lesson {
                Some(lesson) => lesson.as_strip(
                    ui,
                    vec2(room.width() - 2.0 * cards::side_margin(room), spare.under - 24.0),
                    model,
                    form,
                ),
                None if has_turns => {
                    puzzle_tools::show(ui, room.width(), &self.look, play, model, form)
                }
                None if has_stairs => {
                    cards::row(ui, BUTTON_HEIGHT, |ui| stairs(ui, room.width(), play, model, form))
                }
                None => cards::row(ui, BUTTON_HEIGHT, |ui| invite(ui, room.width(), model, form)),
            },
        );
    }
}

/// Whether to offer a puzzle's buttons, such as Take back. A race has none, since they would serve
/// only one of the two players.
pub fn has_turns(play: &Play, model: &Model) -> bool {
    play.maze.allows_take_backs() && !model.is_race
}

/// Shows the button that starts the journey, between pictures if there is room for them.
fn invite(ui: &mut Ui, width: f32, model: &Model, form: &mut Form) {
    let pictures = |ui: &mut Ui, drawings: [Drawing; 2]| {
        for drawing in drawings.into_iter().filter(|_| width > ROOMY) {
            ui.add(model.pictures.widget(drawing, BUTTON_HEIGHT));
        }
    };
    pictures(ui, [Drawing::MOUSE, Drawing::Jam]);
    let button = PictureButton::new(Drawing::MapIcon, model.say("start-journey")).primary(true);
    form.ask_if(
        button.at_least(240.0_f32.min(width - 60.0), BUTTON_HEIGHT).show(ui, model).clicked(),
        ModeRequest::Journey(None),
    );
    pictures(ui, [Drawing::CAT, Drawing::Moon]);
}

/// Shows the buttons for going upstairs and downstairs. Each works only where there are such
/// stairs.
fn stairs(ui: &mut Ui, width: f32, play: &Play, model: &Model, form: &mut Form) {
    let sides = play.maze.layout().stairs(play.player.run.cell());
    for (side, action, icon, words) in [
        (Side::UP, Action::Upstairs, Drawing::UpstairsIcon, model.say("upstairs")),
        (Side::DOWN, Action::Downstairs, Drawing::DownstairsIcon, model.say("downstairs")),
    ] {
        // One key takes the stairs either way, unless this cell has stairs both up and down.
        let key = if sides.len() == 2 { action } else { Action::Stairs };
        let button = PictureButton::new(icon, words)
            .for_action(key, model, &form.options)
            .chosen(sides.contains(side));
        let response = button
            .with_words(width >= NARROW)
            .at_least(150.0_f32.min(0.4 * width), BUTTON_HEIGHT)
            .show_if(sides.contains(side), ui, model);
        form.ask_if(response.clicked(), ButtonPress(action));
    }
}
