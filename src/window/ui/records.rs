//! The panel's "Records" section.

use bevy_egui::egui::{Button, RichText, Ui};

use super::{
    cards,
    desk::Form,
    medals,
    scene::Scene,
    widgets::{note, quiet},
};
use crate::game::{
    clock::format_time,
    journey::Stage,
    request::Request,
    score::{Medal, Score},
    text::say,
};

const RECENT: usize = 8;

pub fn show(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    let (records, totals) = (scene.records, scene.records.totals);
    if totals.wins == 0 {
        return note(ui, scene.say("no-records"));
    }
    let time = format_time(totals.millis.try_into().unwrap_or(u32::MAX));
    ui.label(say!(scene.text, "totals", wins = totals.wins, steps = totals.steps, time = time));
    cards::row(ui, 26.0, |ui| {
        for &medal in Medal::ALL.iter().rev() {
            let count = format!("× {}", records.medal_count(medal));
            medals::medal_with(ui, medal, count).on_hover_text(scene.text.name("medal", medal));
        }
    });

    ui.label(quiet(scene.say("best-runs")));
    for (name, score) in records.recent_bests(RECENT) {
        let (title, request) = match (Stage::all().find(|stage| stage.name() == name), name.code())
        {
            (Some(stage), _) => (
                say!(scene.text, "level-number", number = stage.number()),
                Some(Request::Journey(Some(stage))),
            ),
            (None, Some(code)) => (code.to_string(), Some(Request::OpenCode(code.to_string()))),
            (None, None) => (scene.say("maze-from-file"), None),
        };
        let button =
            ui.add_enabled(request.is_some(), Button::new(RichText::new(title).small()).truncate());
        form.requests
            .extend(request.filter(|_| button.on_hover_text(scene.say("play-again")).clicked()));
        best_run(ui, String::new(), score, scene);
    }
}

pub fn best_run(ui: &mut Ui, title: String, score: Score, scene: &Scene) {
    cards::row(ui, 20.0, |ui| {
        score.medal().into_iter().for_each(|medal| _ = medals::medal(ui, medal, 20.0));
        let mut words = say!(
            scene.text,
            "run-summary",
            steps = score.steps,
            par = score.par,
            time = format_time(score.millis)
        );
        if score.is_first_attempt {
            words = format!("{words} · {}", scene.say("first-attempt"));
        }
        note(ui, format!("{title} {words}").trim().to_owned());
    });
}
