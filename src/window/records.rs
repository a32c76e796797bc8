//! The panel's "Records" page: the player's totals, medals and best runs, and the buttons that save
//! and load their progress.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Button, RichText, Ui};

use super::{
    journey::stops::level_title,
    kit::{
        cards,
        dialog::{Dialog, file_stem},
        form::Form,
        medals,
        model::Model,
        prose::{Prose, Tip},
        widgets::{note, quiet, wide_button},
    },
};
use crate::{
    game::{
        level::{JourneyLevel, MazeName, MazeRequest},
        options::Options,
        progress::{ModeRequest, Records, Score, run_summary, with_time},
        save::TransferRequest,
        text::{format_exact_time, say},
    },
    platform::{Keeping, PasteRequest, Wanted},
};

/// How many of the most recent best runs are listed.
const RECENT: usize = 8;

/// The page. Other pages also use it, to show the scores to beat.
#[derive(SystemParam)]
pub struct RecordsPage<'w> {
    records: Res<'w, Records>,
    keeping: Res<'w, Keeping>,
}

impl RecordsPage<'_> {
    pub fn show(&self, ui: &mut Ui, model: &Model, form: &mut Form) {
        self.best_runs(ui, model, form);
        ui.add_space(6.0);
        note(
            ui,
            model.say(if *self.keeping == Keeping::AtRisk {
                "progress-at-risk"
            } else {
                "progress-about"
            }),
        );
        ui.columns_const(|[left, right]| {
            form.ask_if(
                wide_button(left, Button::new(model.say("copy")), 30.0).clicked(),
                TransferRequest::Copy,
            );
            form.ask_if(
                wide_button(right, Button::new(model.say("paste")), 30.0).clicked(),
                PasteRequest,
            );
        });
    }

    /// Shows the totals, and then the recent best runs, each under a button that opens its maze.
    fn best_runs(&self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let (records, totals) = (&self.records, self.records.totals);
        if totals.wins == 0 {
            return note(ui, model.say("no-records"));
        }
        let words = say!(model.text, "totals", wins = totals.wins, steps = totals.steps);
        ui.prose(with_time(words, totals.millis.try_into().unwrap_or(u32::MAX), &form.options));
        cards::row(ui, 26.0, |ui| medals::tally(ui, |medal| records.medal_count(medal), model));

        ui.prose(quiet(model.say("best-runs")));
        for (name, score) in records.recent_bests(RECENT) {
            let level = JourneyLevel::all()
                .find(|&level| level.mazes().contains(name) && records.was_won_in_journey(level));
            let code = name.code();
            let title = match (level, &code) {
                (Some(level), _) => level_title(level, model.text),
                _ if let Some(date) = records.day_of_puzzle(name) => {
                    say!(model.text, "daily-puzzle-of", date = model.text.date(date))
                }
                (None, Some(code)) => code.to_string(),
                (None, None) => model.say("maze-from-file"),
            };
            let button = Button::new(RichText::new(title).small()).truncate();
            if ui.add_enabled(code.is_some(), button).tip(model.say("play-again")).clicked() {
                match level {
                    Some(_) => form.ask(Some(ModeRequest::Journey(level))),
                    None => form.ask(code.map(|code| MazeRequest::OpenCode(code.to_string()))),
                }
            }
            best_run(ui, String::new(), score, model, &form.options);
            self.best_time(ui, name, model, &form.options);
        }
    }

    /// Shows what there is to beat in the maze in play: the most steps for each medal, and the
    /// player's best run and time.
    pub fn targets(&self, ui: &mut Ui, model: &Model, options: &Options) {
        let Some(play) = &model.play else { return };
        let par = play.level.known_par(play.player.run.is_first_person).unwrap_or(play.level.par);
        cards::row(ui, 24.0, |ui| medals::thresholds(ui, par, model));
        if let Some(best) = self.records.best(&play.level.name) {
            best_run(ui, model.say("your-best"), best.score, model, options);
        }
        self.best_time(ui, &play.level.name, model, options);
    }

    /// Shows the fastest time in a maze, unless the clock is hidden or the fastest run is also the
    /// best one.
    fn best_time(&self, ui: &mut Ui, name: &MazeName, model: &Model, options: &Options) {
        let fastest =
            self.records.fastest(name).filter(|&fastest| Some(fastest) != self.records.best(name));
        if let Some(fastest) = fastest.filter(|_| options.show_clock) {
            note(ui, say!(model.text, "best-time", time = format_exact_time(fastest.score.millis)));
        }
    }
}

/// Shows the buttons that load and save a file of the player's progress. They stand at the panel's
/// foot, so that they stay in view while the records scroll.
pub fn progress_buttons(ui: &mut Ui, model: &Model, form: &mut Form) {
    if wide_button(ui, Button::new(model.say("progress-load")), 30.0).clicked() {
        form.navigation.dialog =
            Some(Dialog::open(Wanted::FileToOpen, model, TransferRequest::Load));
    }
    if wide_button(ui, Button::new(model.say("progress-save")), 30.0).clicked() {
        let wanted = Wanted::FileToSave(format!(
            "{}.json",
            file_stem(&format!("scurry-progress {}", model.profiles.current().name))
        ));
        form.navigation.dialog = Some(Dialog::open(wanted, model, TransferRequest::Save));
    }
}

/// Shows one run on a line: its medal, `title`, which may be empty, and a summary of its score.
fn best_run(ui: &mut Ui, title: String, score: Score, model: &Model, options: &Options) {
    cards::row(ui, 20.0, |ui| {
        if let Some(medal) = score.medal() {
            medals::medal(ui, medal, 20.0);
        }
        let mut words = run_summary(model.text, score, options);
        if score.is_first_attempt {
            words = format!("{words} · {}", model.say("first-attempt"));
        }
        note(ui, format!("{title} {words}").trim().to_owned());
    });
}
