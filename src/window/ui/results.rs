//! The card at the goal.

use bevy_egui::egui::{Align2, Button, Context, Rect, Ui, vec2};

use super::{
    cards,
    hud::figure,
    medals,
    model::{Model, Play},
    state::Form,
    style::bold,
    widgets::{self, action_button, with_key},
};
use crate::game::{
    controls::Action,
    level::{MazeRequest, Mode},
    progress::{Medal, ModeRequest, Results, Score, Victory},
    text::{format_time, say},
};

const NARROW: f32 = 420.0;

/// Returns where it ends.
pub fn show(
    context: &Context,
    room: Rect,
    victory: &Victory,
    play: &Play,
    model: &Model,
    form: &mut Form,
) -> f32 {
    let results = Results::of(victory, play.maze, play.level, model.text);
    let card = cards::card(context, "results", room, Align2::CENTER_TOP, model.palette, |ui| {
        // In a narrow card the score comes before the buttons, so that it needs no scrolling.
        let is_narrow = room.width() < NARROW;
        cards::row(ui, if is_narrow { 30.0 } else { 44.0 }, |ui| {
            headline(ui, if is_narrow { 0.7 } else { 1.0 }, victory, &results.headline, model);
            if !is_narrow {
                ui.add_space(12.0);
                buttons(ui, play, model, form);
            }
        });
        cards::row(ui, 28.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(18.0, 2.0);
            figures(ui, victory.score, &results, model, form.options.show_clock);
            ui.spacing_mut().item_spacing.x = 8.0;
            medal_thresholds(ui, victory.score.par, model);
        });
        if is_narrow {
            cards::row(ui, 36.0, |ui| buttons(ui, play, model, form));
        }
        if !results.remarks.is_empty() {
            widgets::note(ui, results.remarks.join("  ·  "));
        }
    });
    card.bottom()
}

fn headline(ui: &mut Ui, size: f32, victory: &Victory, words: &str, model: &Model) {
    match victory.score.medal() {
        Some(medal) => {
            _ = medals::medal(ui, medal, 44.0 * size).on_hover_text(model.text.name("medal", medal))
        }
        None => _ = ui.add(model.pictures.cheese.widget(40.0 * size)),
    }
    ui.label(bold(words).size(22.0 * size));
}

fn buttons(ui: &mut Ui, play: &Play, model: &Model, form: &mut Form) {
    let next = match play.level.mode {
        Mode::Free => model.say("next-harder"),
        Mode::Journey(level) if level.next().is_some() => model.say("next-level"),
        Mode::Journey(_) | Mode::Daily(_) => model.say("free-play"),
    };
    let [next_key, retry_key, new_key] =
        [Action::Next, Action::Retry, Action::NewMaze].map(|action| action.key_cap(&form.options));
    let mut offer = |button: Button| ui.add(button.min_size(vec2(0.0, 36.0))).clicked();
    form.ask_if(offer(action_button(with_key(next, &next_key), model.palette)), ModeRequest::Next);
    form.ask_if(offer(Button::new(with_key(model.say("retry"), &retry_key))), MazeRequest::Retry);
    if play.level.mode == Mode::Free {
        form.ask_if(
            offer(Button::new(with_key(model.say("new-maze"), &new_key))),
            MazeRequest::New,
        );
    }
}

fn figures(ui: &mut Ui, score: Score, results: &Results, model: &Model, shows_time: bool) {
    for (name, points) in &results.scores {
        figure(ui, model, name, points.clone(), "");
    }
    if shows_time {
        figure(ui, model, "", format_time(score.millis), "");
    }
    figure(ui, model, "", score.steps.to_string(), &say!(model.text, "steps", count = score.steps));
    figure(ui, model, &model.say("par"), score.par.to_string(), "");
}

/// The most steps for each medal.
pub fn medal_thresholds(ui: &mut Ui, par: usize, model: &Model) {
    for &medal in Medal::ALL.iter().rev() {
        let steps = medal.most_steps(par);
        let tip =
            say!(model.text, "medal-tip", medal = model.text.name("medal", medal), steps = steps);
        medals::medal_with(ui, medal, format!("≤ {steps}")).on_hover_text(tip);
    }
}
