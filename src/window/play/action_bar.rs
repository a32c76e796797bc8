//! The card that floats under the maze during play. It can hold a lesson, which explains a rule
//! that is new to the player, the buttons for a puzzle or for stairs, or an invitation to the
//! journey, the game's fixed series of levels.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Align2, Context, Rect, RichText, Ui, Vec2, vec2};

use super::{puzzle_tools, rule_picture};
use crate::{
    art::Drawing,
    game::{
        assist::{LessonRequest, Lessons},
        controls::Action,
        level::JourneyLevel,
        progress::{ModeRequest, Records},
        schedule::Screen,
    },
    maze::{Rule, Side},
    window::{
        input::{ButtonPress, LookAhead},
        kit::{
            buttons::PictureButton,
            cards,
            form::Form,
            model::{Model, Play},
            style::bold,
            widgets::note,
        },
    },
};

// These sizes are in points.
const BUTTON_HEIGHT: f32 = 40.0;
const WIDEST_RULE: f32 = 480.0;
/// With less room than this, a lesson leaves out its tip, since the maze needs the room more.
const ROOM_FOR_TIP: Vec2 = vec2(760.0, 520.0);
/// With less width than this, extras such as pictures are left out.
const ROOMY: f32 = 640.0;
/// With less width than this, buttons have no words.
const NARROW: f32 = 340.0;

/// The card, with the resources that decide what it holds.
#[derive(SystemParam)]
pub struct ActionBar<'w> {
    lessons: Res<'w, Lessons>,
    records: Res<'w, Records>,
    look: Res<'w, LookAhead>,
}

impl ActionBar<'_> {
    /// Whether the card has no lesson to teach, and no buttons for a puzzle or for stairs.
    fn is_plain(&self, play: &Play, model: &Model) -> bool {
        self.lessons.current().is_none()
            && !has_turns(play, model)
            && play.maze.grid().floors() == 1
    }

    /// Whether the card has anything to hold.
    pub fn applies(&self, play: &Play, model: &Model) -> bool {
        let invites = play.level.is_welcome()
            && !model.is_race
            && !self.records.has_tried(JourneyLevel::of_both());
        invites || !self.is_plain(play, model)
    }

    /// Shows the card if it is needed, and returns the y at which the free room above it ends.
    pub fn show(
        &self,
        context: &Context,
        room: Rect,
        play: &Play,
        model: &Model,
        form: &mut Form,
    ) -> Option<f32> {
        if model.screen != Screen::Playing || !self.applies(play, model) {
            return None;
        }
        let (lesson, has_turns) = (self.lessons.current(), has_turns(play, model));
        let card =
            cards::card(context, "puzzle", room, Align2::CENTER_BOTTOM, model.palette, |ui| {
                let is_cramped = room.width() < ROOM_FOR_TIP.x || room.height() < ROOM_FOR_TIP.y;
                match lesson {
                    Some(rule) if is_cramped => {
                        self.teach_briefly(ui, rule, room.width(), model, form)
                    }
                    Some(rule) => {
                        _ = ui.horizontal(|ui| self.teach(ui, rule, room.width(), model, form))
                    }
                    None if self.is_plain(play, model) => {
                        cards::row(ui, 50.0, |ui| invite(ui, room.width(), model, form))
                    }
                    None => {}
                }
                // A lesson may hide the buttons to save room, but not at a moment when they are
                // needed: on stairs, or after a catch.
                let run = play.player.run;
                let is_on_stairs = !play.maze.layout().stairs(run.cell()).is_empty();
                if play.maze.grid().floors() > 1 && (lesson.is_none() || is_on_stairs) {
                    cards::row(ui, BUTTON_HEIGHT, |ui| stairs(ui, room.width(), play, model, form));
                }
                if has_turns && (!is_cramped || lesson.is_none() || play.shows_catch()) {
                    puzzle_tools::show(ui, room.width(), &self.look, play, model, form);
                }
            });
        Some(card.top() - cards::GAP / 2.0)
    }

    /// Shows a lesson in full: a picture of the rule, its words, a tip, and the button that ends
    /// it.
    fn teach(&self, ui: &mut Ui, rule: Rule, width: f32, model: &Model, form: &mut Form) {
        let picture = rule_picture::show(ui, rule, 38.0, model);
        ui.add_space(6.0);
        // The words get the same width for every rule, so that the button stays under the pointer.
        ui.vertical(|ui| {
            ui.set_width((width - picture.width() - 240.0).min(WIDEST_RULE));
            ui.label(bold(model.text.name("rule", rule.name())));
            note(ui, model.text.name("rule-tip", rule.name()));
        });
        self.dismiss(ui, 160.0, model, form);
    }

    /// Shows a lesson in little room, with a smaller picture or none, and no tip.
    fn teach_briefly(&self, ui: &mut Ui, rule: Rule, width: f32, model: &Model, form: &mut Form) {
        ui.horizontal(|ui| {
            let picture = (width > NARROW).then(|| rule_picture::show(ui, rule, 26.0, model));
            ui.vertical(|ui| {
                ui.set_width(
                    (width - picture.map_or(0.0, |picture| picture.width()) - 56.0).max(80.0),
                );
                ui.label(RichText::new(model.text.name("rule", rule.name())).small());
                self.dismiss(ui, 0.0, model, form);
            });
        });
    }

    /// Shows the button that ends a lesson, or goes on to the next one.
    fn dismiss(&self, ui: &mut Ui, width: f32, model: &Model, form: &mut Form) {
        let (icon, words) = match self.lessons.has_more() {
            true => (Drawing::NextIcon, model.say("next-rule")),
            false => (Drawing::TickIcon, model.say("got-it")),
        };
        let button = PictureButton::new(icon, words).for_action(Action::Next, model, &form.options);
        let is_caught = model.play.as_ref().is_some_and(Play::shows_catch);
        form.ask_if(
            button.primary(!is_caught).at_least(width, BUTTON_HEIGHT).show(ui, model).clicked(),
            LessonRequest::Dismiss,
        );
    }
}

/// Whether to offer a puzzle's buttons, such as Take back. A race has none, since they would serve
/// only one of the two players.
fn has_turns(play: &Play, model: &Model) -> bool {
    play.maze.allows_take_backs() && !model.is_race
}

/// Shows the button that starts the journey, between pictures if there is room for them.
fn invite(ui: &mut Ui, width: f32, model: &Model, form: &mut Form) {
    let pictures = |ui: &mut Ui, drawings: [Drawing; 2]| {
        for drawing in drawings.into_iter().filter(|_| width > ROOMY) {
            ui.add(model.pictures.widget(drawing, 44.0));
        }
    };
    pictures(ui, [Drawing::Mouse, Drawing::Jam]);
    let button = PictureButton::new(Drawing::MapIcon, model.say("start-journey")).primary(true);
    form.ask_if(
        button.at_least(240.0_f32.min(width - 60.0), 50.0).show(ui, model).clicked(),
        ModeRequest::Journey(None),
    );
    pictures(ui, [Drawing::Cat, Drawing::Moon]);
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
        let button =
            PictureButton::new(icon, words).for_action(key, model, &form.options).primary(true);
        let response = button
            .with_words(width >= NARROW)
            .at_least(150.0_f32.min(0.4 * width), BUTTON_HEIGHT)
            .show_if(sides.contains(side), ui, model);
        form.ask_if(response.clicked(), ButtonPress(action));
    }
}
