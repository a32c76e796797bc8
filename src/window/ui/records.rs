//! The panel's "Records" section.

use bevy_egui::egui::{Button, RichText, Ui};

use super::{
    cards, medals,
    model::Model,
    state::Form,
    widgets::{note, quiet},
};
use crate::game::{
    level::{JourneyLevel, MazeRequest},
    options::Options,
    progress::{Medal, ModeRequest, Score, run_summary, with_time},
    text::say,
};

const RECENT: usize = 8;

pub fn show(ui: &mut Ui, model: &Model, form: &mut Form) {
    let (records, totals) = (model.records, model.records.totals);
    if totals.wins == 0 {
        return note(ui, model.say("no-records"));
    }
    let words = say!(model.text, "totals", wins = totals.wins, steps = totals.steps);
    ui.label(with_time(words, totals.millis.try_into().unwrap_or(u32::MAX), &form.options));
    cards::row(ui, 26.0, |ui| {
        for &medal in Medal::ALL.iter().rev() {
            let count = format!("× {}", records.medal_count(medal));
            medals::medal_with(ui, medal, count).on_hover_text(model.text.name("medal", medal));
        }
    });

    ui.label(quiet(model.say("best-runs")));
    for (name, score) in records.recent_bests(RECENT) {
        let (level, code) = (JourneyLevel::all().find(|level| level.name() == name), name.code());
        let title = match (level, &code) {
            (Some(level), _) => say!(model.text, "level-number", number = level.number()),
            (None, Some(code)) => code.to_string(),
            (None, None) => model.say("maze-from-file"),
        };
        let button = Button::new(RichText::new(title).small()).truncate();
        if ui.add_enabled(code.is_some(), button).on_hover_text(model.say("play-again")).clicked() {
            match level {
                Some(_) => form.ask(Some(ModeRequest::Journey(level))),
                None => form.ask(code.map(|code| MazeRequest::OpenCode(code.to_string()))),
            }
        }
        best_run(ui, String::new(), score, model, &form.options);
    }
}

pub fn best_run(ui: &mut Ui, title: String, score: Score, model: &Model, options: &Options) {
    cards::row(ui, 20.0, |ui| {
        score.medal().into_iter().for_each(|medal| _ = medals::medal(ui, medal, 20.0));
        let mut words = run_summary(model.text, score, options);
        if score.is_first_attempt {
            words = format!("{words} · {}", model.say("first-attempt"));
        }
        note(ui, format!("{title} {words}").trim().to_owned());
    });
}
