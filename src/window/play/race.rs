//! A race between two players: its controls in the panel, and the card that floats over the maze. A
//! `Seat` says which of the two players a mouse belongs to.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Query, Res},
};
use bevy_egui::egui::{Align2, Button, Context, Label, Rect, Ui};

use super::hud::{self, readout};
use crate::{
    art::{
        Drawing,
        actors::{MousePose, Wearer},
    },
    game::{
        controls::{Action, key_cap},
        level::MazeRequest,
        options::Options,
        player::Seat,
        progress::{PlayerStatus, PlayerStatusItem},
        race::{HeadStart, Race, RaceRequest, RoundResult},
        text::{format_exact_time, format_time, say},
    },
    window::{
        input::Device,
        kit::{
            arrangement::Arrangement,
            buttons::PictureButton,
            cards,
            form::Form,
            model::{Model, Play},
            prose::Tip,
            style::bold,
            widgets::{self, wide_button},
        },
    },
};

/// With no more width than this, in points, the card leaves out some of its words and counts.
const ROOMY: f32 = 760.0;

/// The state of the race and of both mice, from which its controls and its card are shown.
#[derive(SystemParam)]
pub struct RaceStatus<'w, 's> {
    race: Res<'w, Race>,
    racers: Query<'w, 's, (&'static Seat, PlayerStatus)>,
}

impl RaceStatus<'_, '_> {
    /// Shows the switch for two players, and while it is on, the head start and a button that
    /// resets the tally of rounds won.
    pub fn controls(&self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let (race, HeadStart { seat, seconds }) = (&self.race, self.race.head_start);
        form.ask(
            widgets::switch(ui, model.say("two-players"), race.is_on).map(RaceRequest::Switch),
        );
        if !race.is_on {
            return;
        }
        let words = say!(model.text, "head-start-seconds", seconds = seconds);
        let other = widgets::bounded(ui, model, "head-start", seconds, words);
        form.ask(other.map(|seconds| RaceRequest::HeadStart(HeadStart { seat, seconds })));
        if seconds.get() > 0 {
            let other = widgets::segments(ui, model.palette, seat, &Seat::BOTH, |seat| {
                name_of(seat, model)
            });
            form.ask(other.map(|seat| RaceRequest::HeadStart(HeadStart { seat, seconds })));
        }
        if race.tally != [0; 2] {
            form.ask_if(
                wide_button(ui, Button::new(model.say("clear-tally")), 30.0).clicked(),
                RaceRequest::ClearTally,
            );
        }
    }

    /// Shows the card with both players and the tally, and returns the y of its bottom edge.
    pub fn card(
        &self,
        context: &Context,
        room: Rect,
        play: &Play,
        model: &Model,
        form: &mut Form,
    ) -> f32 {
        let is_roomy = room.width() > ROOMY;
        let card = cards::card(context, "race", room, Align2::CENTER_TOP, model.palette, |ui| {
            cards::row(ui, 40.0, |ui| {
                for (seat, racer) in self.racers.iter().sort::<&Seat>() {
                    self.show_racer(ui, (*seat, &racer), is_roomy, play, model, &form.options);
                    if *seat == Seat::One {
                        let [one, two] = self.race.tally;
                        ui.add(Label::new(bold(format!("  {one} : {two}  ")).size(26.0)).extend())
                            .tip(model.say("tally-tip"));
                    }
                }
                ui.add_space(10.0);
                if self.race.result.is_some() {
                    let next = PictureButton::new(Drawing::NextIcon, model.say("next-round"))
                        .primary(true);
                    let next =
                        next.for_action(Action::Next, model, &form.options).with_words(is_roomy);
                    return form.ask_if(next.show(ui, model).clicked(), MazeRequest::New);
                }
                if form.options.show_clock {
                    readout(ui, model, "", format_time(play.player.clock.millis()), "");
                }
                if !model.arrangement.is_phone() {
                    hud::pause_button(ui, hud::Fit::Tight, model, form);
                }
            });
        });
        card.bottom()
    }

    /// Shows one player's mouse and how it is doing. Until it has moved, that is the wait for the
    /// other's head start, or else a sign of which controls are its own.
    fn show_racer(
        &self,
        ui: &mut Ui,
        (seat, racer): (Seat, &PlayerStatusItem),
        is_roomy: bool,
        play: &Play,
        model: &Model,
        options: &Options,
    ) {
        ui.add(
            model
                .pictures
                .widget(Drawing::Mouse(Wearer::ALL[seat as usize], MousePose::Stand), 34.0),
        )
        .tip(name_of(seat, model));
        if self.race.result == Some(RoundResult::Won(seat)) {
            ui.add(model.pictures.widget(Drawing::CupIcon, 26.0).tint(model.palette.text_of(seat)));
        }
        let (wait, steps) =
            (self.race.wait_for(seat, racer.clock).div_ceil(1000), racer.run.steps());
        let words = match racer.victory {
            Some(victory) if options.show_clock => format_exact_time(victory.score.millis),
            None if steps == 0 && wait > 0 => say!(model.text, "racer-waits", seconds = wait),
            None if steps == 0 && model.device == Device::Touch => {
                let is_tall = model.arrangement == Arrangement::Upright;
                (if is_tall { ["↓", "↑"] } else { ["←", "→"] })[seat as usize].into()
            }
            None if steps == 0 && seat == Seat::One => {
                ["KeyW", "KeyA", "KeyS", "KeyD"].map(|key| key_cap(key, options)).join(" ")
            }
            None if steps == 0 => "← ↑ ↓ →".into(),
            None if !is_roomy && !play.maze.crumbs().is_empty() => {
                return hud::crumbs(ui, play.maze, racer.run, model);
            }
            _ if is_roomy => format!("{steps} {}", say!(model.text, "steps", count = steps)),
            _ => steps.to_string(),
        };
        ui.add(Label::new(bold(words).size(18.0).color(model.palette.text_of(seat))).extend());
        if is_roomy && racer.victory.is_none() {
            hud::crumbs(ui, play.maze, racer.run, model);
        }
    }

    /// Returns the line of words for under the maze: who has won the round, or who may start.
    pub fn prompt(&self, model: &Model) -> Option<String> {
        let HeadStart { seat, seconds } = self.race.head_start;
        let has_begun = self.racers.iter().any(|(_, racer)| racer.run.steps() > 0);
        match self.race.result {
            Some(RoundResult::Won(seat)) => {
                Some(say!(model.text, "round-won", player = name_of(seat, model)))
            }
            Some(RoundResult::Tie) => Some(model.say("round-tied")),
            None if has_begun => None,
            None if seconds.get() > 0 => {
                Some(say!(model.text, "round-head-start", player = name_of(seat, model)))
            }
            None => Some(model.say("round-ready")),
        }
    }
}

fn name_of(seat: Seat, model: &Model) -> String {
    say!(model.text, "player", number = seat.number())
}
