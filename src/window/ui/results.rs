//! The card at the goal.

use bevy_egui::egui::{Align2, Button, Context, Image, Rect, Ui, vec2};

use super::{
    cards,
    desk::Form,
    hud::figure,
    medals,
    scene::{Play, Scene},
    style::bold,
    widgets::{self, action_button, with_key},
};
use crate::{
    game::{
        clock::format_time, course::Mode, goal::Victory, request::Request, score::Medal, text::say,
    },
    window::input::actions::Action,
};

const NARROW: f32 = 420.0;

/// Returns where it ends.
pub fn show(
    context: &Context,
    room: Rect,
    victory: &Victory,
    play: &Play,
    scene: &Scene,
    form: &mut Form,
) -> f32 {
    let card = cards::card(context, "results", room, Align2::CENTER_TOP, scene.palette, |ui| {
        // In a narrow card the score comes before the buttons, so that it needs no scrolling.
        let is_narrow = room.width() < NARROW;
        cards::row(ui, if is_narrow { 30.0 } else { 44.0 }, |ui| {
            headline(ui, if is_narrow { 0.7 } else { 1.0 }, victory, play, scene);
            if !is_narrow {
                ui.add_space(12.0);
                buttons(ui, play, scene, form);
            }
        });
        cards::row(ui, 28.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(18.0, 2.0);
            figures(ui, victory, play, scene, form.options.show_clock);
            ui.spacing_mut().item_spacing.x = 8.0;
            medal_thresholds(ui, victory.score.par, scene);
        });
        if is_narrow {
            cards::row(ui, 36.0, |ui| buttons(ui, play, scene, form));
        }
        let help = victory.score.help;
        let remarks = [
            victory.is_new_best.then(|| scene.say("new-best")),
            victory.score.is_first_attempt.then(|| scene.say("first-attempt")),
            (help.points > 0).then(|| say!(scene.text, "hints-cost", points = help.points)),
            help.assisted.then(|| scene.say("assisted-tip")),
        ];
        let remarks: Vec<_> = remarks.into_iter().flatten().collect();
        if !remarks.is_empty() {
            widgets::note(ui, remarks.join("  ·  "));
        }
    });
    card.bottom()
}

fn headline(ui: &mut Ui, size: f32, victory: &Victory, play: &Play, scene: &Scene) {
    match victory.score.medal() {
        Some(medal) => {
            _ = medals::medal(ui, medal, 44.0 * size).on_hover_text(scene.text.name("medal", medal))
        }
        None => _ = ui.add(Image::new((scene.pictures.cheese, vec2(40.0, 40.0) * size))),
    }
    let ends_journey = matches!(play.course.mode, Mode::Journey(stage) if stage.next().is_none());
    ui.label(
        bold(if ends_journey {
            scene.say("journey-complete")
        } else {
            scene.say("congratulations")
        })
        .size(22.0 * size),
    );
}

fn buttons(ui: &mut Ui, play: &Play, scene: &Scene, form: &mut Form) {
    let next = match play.course.mode {
        Mode::Free => scene.say("next-harder"),
        Mode::Journey(stage) if stage.next().is_some() => scene.say("next-level"),
        Mode::Journey(_) | Mode::Daily(_) => scene.say("free-play"),
    };
    let [next_key, retry_key, new_key] =
        [Action::Next, Action::Retry, Action::NewMaze].map(|action| action.key_cap(&form.options));
    let mut offer = |button: Button, request| {
        form.ask_if(ui.add(button.min_size(vec2(0.0, 36.0))).clicked(), request)
    };
    offer(action_button(with_key(next, &next_key), scene.palette), Request::Next);
    offer(Button::new(with_key(scene.say("retry"), &retry_key)), Request::Retry);
    if play.course.mode == Mode::Free {
        offer(Button::new(with_key(scene.say("new-maze"), &new_key)), Request::NewMaze);
    }
}

fn figures(ui: &mut Ui, victory: &Victory, play: &Play, scene: &Scene, shows_time: bool) {
    let score = victory.score;
    figure(ui, scene, &scene.say("score"), score.points().to_string(), "");
    if let Some(difficulty) = play.maze.recipe().and_then(|recipe| recipe.design.classic_level()) {
        figure(
            ui,
            scene,
            &scene.say("classic-score"),
            score.classic_points(difficulty).to_string(),
            "",
        );
    }
    if shows_time {
        figure(ui, scene, "", format_time(score.millis), "");
    }
    figure(ui, scene, "", score.steps.to_string(), &say!(scene.text, "steps", count = score.steps));
    figure(ui, scene, &scene.say("par"), score.par.to_string(), "");
}

/// The most steps for each medal.
pub fn medal_thresholds(ui: &mut Ui, par: usize, scene: &Scene) {
    for &medal in Medal::ALL.iter().rev() {
        let steps = medal.most_steps(par);
        let tip =
            say!(scene.text, "medal-tip", medal = scene.text.name("medal", medal), steps = steps);
        medals::medal_with(ui, medal, format!("≤ {steps}")).on_hover_text(tip);
    }
}
