//! What is always in view during a run: time, steps, par and position.

use bevy_egui::egui::{
    Align, Align2, Button, Context, Image, Label, Rect, Response, TextFormat, Ui, text::LayoutJob,
    vec2,
};

use super::{
    cards,
    desk::Form,
    results::medal_thresholds,
    scene::{Play, Scene},
    style::{bold, bold_font},
    widgets::{self, action_button, with_key},
};
use crate::{
    game::{clock::format_time, hints::Grade, request::Request, text::say},
    maze::Shape,
    window::input::actions::Action,
};

/// Returns where it ends.
pub fn show(context: &Context, room: Rect, play: &Play, scene: &Scene, form: &mut Form) -> f32 {
    let card = cards::card(context, "hud", room, Align2::CENTER_TOP, scene.palette, |ui| {
        ui.spacing_mut().item_spacing = vec2(if room.width() > 640.0 { 24.0 } else { 12.0 }, 2.0);
        cards::row(ui, 32.0, |ui| {
            if form.options.show_clock {
                figure(ui, scene, "", format_time(play.clock.millis()), "");
            }
            figure(
                ui,
                scene,
                "",
                play.run.steps().to_string(),
                &say!(scene.text, "steps", count = play.run.steps()),
            );
            figure(ui, scene, &scene.say("par"), play.course.par.to_string(), "").on_hover_ui(
                |ui| {
                    ui.label(if play.maze.has_fog() {
                        scene.say("par-in-fog-tip")
                    } else {
                        scene.say("par-tip")
                    });
                    cards::row(ui, 24.0, |ui| medal_thresholds(ui, play.course.par, scene));
                },
            );
            crumbs(ui, play, scene);
            position(ui, play, scene);
            ui.spacing_mut().item_spacing.x = 8.0;
            if play.run.help.assisted {
                ui.label(widgets::quiet(scene.say("assisted")).small())
                    .on_hover_text(scene.say("assisted-tip"));
            }
            buttons(ui, play, scene, form);
        });
    });
    card.bottom()
}

/// A large value between small words.
pub fn figure(ui: &mut Ui, scene: &Scene, before: &str, value: String, after: &str) -> Response {
    let format =
        |font_id, color| TextFormat { font_id, color, valign: Align::Center, ..Default::default() };
    let small = format(bevy_egui::egui::FontId::proportional(15.0), scene.palette.quiet_text);
    let gap = |words: &str| if words.is_empty() { 0.0 } else { 6.0 };
    let mut job = LayoutJob::default();
    job.append(before, 0.0, small.clone());
    job.append(&value, gap(before), format(bold_font(22.0), scene.palette.text));
    job.append(after, gap(after), small);
    ui.add(Label::new(job).extend())
}

fn crumbs(ui: &mut Ui, play: &Play, scene: &Scene) {
    let count = play.maze.crumbs().len();
    if count > 0 {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 5.0);
        ui.add(Image::new((scene.pictures.crumb, vec2(22.0, 22.0))));
        ui.spacing_mut().item_spacing.x = spacing;
        figure(
            ui,
            scene,
            "",
            format!("{}/{count}", count - play.run.crumbs_left(play.maze).len()),
            "",
        )
        .on_hover_text(scene.say("crumbs"));
    }
}

fn position(ui: &mut Ui, play: &Play, scene: &Scene) {
    let at = play.maze.grid().position(play.run.cell());
    let words = match play.maze.grid().shape() {
        Shape::Circle => say!(scene.text, "position-in-circle", ring = at.y, place = at.x),
        _ => say!(scene.text, "position", x = at.x, y = at.y),
    };
    ui.add(Label::new(widgets::quiet(words).size(15.0)).extend());
}

fn buttons(ui: &mut Ui, play: &Play, scene: &Scene, form: &mut Form) {
    let pill = |words| Button::new(words).corner_radius(16);
    let grade = play.hints.next_grade();
    let words = grade.map_or_else(
        || scene.say("hint"),
        |grade| say!(scene.text, "hint-for", points = grade.points()),
    );
    let tip = match grade {
        Some(Grade::Branch) => scene.say("hint-branch-tip"),
        Some(Grade::Junction) => scene.say("hint-junction-tip"),
        Some(Grade::Route) | None => scene.say("hint-route-tip"),
    };
    let hint =
        ui.add_enabled(grade.is_some() && !play.clock.is_paused(), pill(words)).on_hover_text(tip);
    form.ask_if(hint.clicked(), Request::Hint);
    let pause = ui
        .add_enabled(!play.clock.is_paused(), pill(scene.say("pause")))
        .on_hover_text(Action::Pause.key_cap(&form.options));
    form.ask_if(pause.clicked(), Request::TogglePause);
}

pub fn paused(context: &Context, room: Rect, scene: &Scene, form: &mut Form) {
    cards::card(context, "paused", room, Align2::CENTER_CENTER, scene.palette, |ui| {
        cards::row(ui, 56.0, |ui| {
            ui.label(bold(scene.say("paused")).size(26.0));
            ui.add_space(12.0);
            let resume = with_key(scene.say("resume"), &Action::Pause.key_cap(&form.options));
            form.ask_if(
                ui.add(action_button(resume, scene.palette).min_size(vec2(0.0, 40.0))).clicked(),
                Request::TogglePause,
            );
        });
    });
}
