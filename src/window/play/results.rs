//! The card that floats over the maze after a win: the medal, the score, and what to play next.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Align2, Context, Label, Rect, Ui, vec2};

use super::hud::readout;
use crate::{
    art::Drawing,
    game::{
        controls::Action,
        editor::EditorRequest,
        level::{Chapter, JourneyLevel, MazeRequest, Mode, Series},
        player::RetryRequest,
        progress::{Medal, ModeRequest, Records, Results, Score, Victory},
        text::{format_exact_time, say},
    },
    window::{
        kit::{
            buttons::PictureButton,
            cards,
            form::Form,
            medals,
            model::{Model, Play},
            navigation::Overlay,
            prose::{Prose, Tip},
            style::bold,
            widgets::quiet,
        },
        packs,
        sharing::page::copy_challenge,
    },
};

/// With less width than this, in points, the headline is short and only the main button has words.
const ROOMY: f32 = 900.0;
/// With less width than this, the score comes before the buttons, so that it needs no scrolling.
const NARROW: f32 = 420.0;

/// The card. It reads the records in order to invite a first-time winner into the journey, the
/// game's fixed series of levels.
#[derive(SystemParam)]
pub struct ResultsCard<'w> {
    records: Res<'w, Records>,
}

impl ResultsCard<'_> {
    /// Shows the card, and returns the y of its bottom edge.
    pub fn show(
        &self,
        context: &Context,
        room: Rect,
        victory: &Victory,
        play: &Play,
        model: &Model,
        form: &mut Form,
    ) -> f32 {
        let results = Results::of(victory, play.maze, play.level, model.text);
        let card = cards::card(context, "results", room, Align2::CENTER_TOP, model.palette, |ui| {
            let is_narrow = room.width() < NARROW;
            ui.spacing_mut().item_spacing.y = 2.0;
            cards::row(ui, 42.0, |ui| {
                match victory.score.medal() {
                    Some(medal) => {
                        medals::medal(ui, medal, 40.0).tip(model.text.name("medal", medal))
                    }
                    None => ui.add(model.pictures.widget(Drawing::Cheese, 38.0)),
                };
                ui.prose(
                    bold(if room.width() < ROOMY {
                        &results.short_headline
                    } else {
                        &results.headline
                    })
                    .size(21.0),
                );
                if !is_narrow {
                    ui.add_space(8.0);
                    self.buttons(ui, room.width() >= ROOMY, play, model, form);
                }
            });
            cards::row(ui, 28.0, |ui| {
                ui.spacing_mut().item_spacing = vec2(16.0, 0.0);
                figures(ui, victory.score, &results, model, form.options.show_clock);
                self.rating(ui, play, model);
                self.mouse_hole(ui, play, model, form);
                let watched = play.player.is_watched.then(|| model.say("watched-no-record"));
                for remark in watched.iter().chain(&results.remarks) {
                    ui.add(Label::new(quiet(remark).small()).truncate());
                }
            });
            if is_narrow {
                cards::row(ui, 40.0, |ui| self.buttons(ui, false, play, model, form));
            }
        });
        card.bottom()
    }

    /// After a level of the journey, offers its place's mouse hole if that has an untried puzzle open.
    fn mouse_hole(&self, ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
        let Mode::Journey(level) = play.level.mode else { return };
        let Some(place) = level.chapter().map(Chapter::place) else { return };
        let mut puzzles = JourneyLevel::of(Series::MouseHole(place));
        if !model.arrangement.is_phone()
            && puzzles.any(|puzzle| {
                self.records.is_open(puzzle) && !self.records.has_tried([puzzle].into_iter())
            })
        {
            let button = PictureButton::new(Drawing::MouseHole, model.say("hole-is-open"))
                .at_least(0.0, 26.0);
            if button.show(ui, model).clicked() {
                form.navigation.overlay = Some(Overlay::MouseHole(place));
            }
        }
    }

    /// After a puzzle of the ladder, shows the rating and what this puzzle added to it.
    fn rating(&self, ui: &mut Ui, play: &Play, model: &Model) {
        let ladder = self.records.ladder;
        if let Mode::Ladder(rung) = play.level.mode {
            let has_gained =
                ladder.last_gain > 0 && rung.number.saturating_add(1) == ladder.rung.number;
            let gain = if has_gained { format!("+{}", ladder.last_gain) } else { String::new() };
            readout(ui, model, &model.say("ladder-rating"), ladder.rating.to_string(), &gain);
        }
    }

    fn buttons(&self, ui: &mut Ui, is_roomy: bool, play: &Play, model: &Model, form: &mut Form) {
        let mode = play.level.mode;
        let invites = mode == Mode::Free
            && !play.is_draft
            && self.records.totals.wins == 1
            && !self.records.has_tried(JourneyLevel::all());
        if invites {
            let journey = PictureButton::new(Drawing::MapIcon, model.say("start-journey"))
                .with_words(!model.arrangement.is_phone());
            form.ask_if(
                journey.at_least(0.0, 40.0).show(ui, model).clicked(),
                ModeRequest::Journey(None),
            );
        }
        let next = match mode {
            Mode::Ladder(_) => model.say("next-rung"),
            Mode::Free | Mode::DailyPuzzle(_) if play.maze.is_puzzle() => model.say("more-puzzles"),
            Mode::Free | Mode::DailyPuzzle(_) => model.say("next-harder"),
            Mode::Daily(_) => model.say("next-puzzle"),
            Mode::Pack(level) if self.records.after_in_pack(level).is_some() => {
                model.say("pack-next")
            }
            Mode::Pack(_) => model.say("pack-finish"),
            Mode::Journey(level) if level.next().is_some_and(|next| self.records.is_open(next)) => {
                model.say("next-level")
            }
            Mode::Journey(level) if level.title().is_some() && !level.is_finale() => {
                model.say("journey")
            }
            Mode::Journey(level) if !level.is_finale() => model.say("new-journey"),
            Mode::Journey(_) if form.navigation.overlay == Some(Overlay::Ending) => {
                model.say("see-ending")
            }
            Mode::Journey(_) => model.say("free-play"),
        };
        let (options, has_long_row) =
            (form.options.clone(), play.is_draft || play.level.challenge.is_some());
        let mut offer = |icon, words, action, is_first: bool| {
            let button = PictureButton::new(icon, words).for_action(action, model, &options);
            button
                .primary(is_first)
                .with_words(is_first || (is_roomy && !invites && !has_long_row))
                .at_least(44.0, 40.0)
                .show(ui, model)
                .clicked()
        };
        form.ask_if(offer(Drawing::NextIcon, next, Action::Next, true), ModeRequest::Next);
        // A phone leaves out the next three buttons, since its toolbar has them.
        let has_room = !model.arrangement.is_phone();
        form.ask_if(
            has_room && offer(Drawing::RetryIcon, model.say("retry"), Action::Retry, false),
            RetryRequest,
        );
        form.ask_if(
            has_room
                && play.is_draft
                && offer(Drawing::PencilIcon, model.say("back-to-drawing"), Action::Edit, false),
            EditorRequest::Open,
        );
        // New maze is offered only while the panel, which also has it, is folded away.
        if has_room && mode == Mode::Free && !options.show_panel {
            form.ask_if(
                offer(Drawing::DiceIcon, model.say("new-maze"), Action::NewMaze, false),
                MazeRequest::New,
            );
        }
        if let Mode::Journey(level) = mode
            && has_room
            && PictureButton::new(Drawing::MapIcon, model.say("map"))
                .with_words(false)
                .at_least(44.0, 40.0)
                .show(ui, model)
                .clicked()
        {
            form.navigation.overlay = Some(Overlay::map_of(level));
        }
        if has_room {
            packs::button(ui, 44.0, model, form);
        }
        let challenge =
            PictureButton::new(Drawing::FlagIcon, model.say("copy-challenge")).with_words(false);
        if challenge.at_least(44.0, 40.0).show(ui, model).clicked() {
            copy_challenge(ui, play, form);
        }
    }
}

/// Shows the run's numbers: its points, its time, its steps, and par, the steps of a good run.
fn figures(ui: &mut Ui, score: Score, results: &Results, model: &Model, shows_time: bool) {
    for (name, points) in &results.scores {
        readout(ui, model, name, points.clone(), "");
    }
    if shows_time {
        readout(ui, model, "", format_exact_time(score.millis), "");
    }
    readout(
        ui,
        model,
        "",
        score.steps.to_string(),
        &say!(model.text, "steps", count = score.steps),
    );
    readout(ui, model, &model.say("par"), score.par.to_string(), "");
    // The next medal up is the one to aim for.
    if let Some(&next) = Medal::ALL.iter().find(|medal| score.steps > medal.most_steps(score.par)) {
        medals::threshold(ui, next, score.par, model);
    }
}
