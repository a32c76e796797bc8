//! Words under the maze: the journey's prompts, passing notices, problems, and progress.

use std::time::Duration;

use bevy::prelude::{Added, MessageReader, Query, Real, Res, ResMut, Time};
use bevy_egui::egui::{Align2, Area, Context, Margin, ProgressBar, Rect, RichText, Ui, pos2, vec2};

use super::{
    cards::{self, GAP},
    desk::{Desk, Form},
    scene::Scene,
    widgets,
};
use crate::game::{
    course::Mode,
    phrase::{Notice, Phrase},
    player::Player,
    request::Request,
    wake::Wake,
};

/// The height kept free under the maze for one line, so that it covers nothing.
pub const ROOM: f32 = 46.0;
const PASSING: Duration = Duration::from_secs(6);
const MOST_PROBLEMS: usize = 4;

pub fn collect(
    mut notices: MessageReader<Notice>,
    mut desk: ResMut<Desk>,
    new_player: Query<(), Added<Player>>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    let now = time.elapsed();
    let mut passing = Vec::new();
    for notice in notices.read().cloned() {
        match notice {
            Notice::Passing(phrase) => passing.push(phrase),
            Notice::Problem(phrase) if !desk.problems.contains(&phrase) => {
                desk.problems.push(phrase)
            }
            Notice::Problem(_) => {}
        }
    }
    let excess = desk.problems.len().saturating_sub(MOST_PROBLEMS);
    desk.problems.drain(..excess);
    if !passing.is_empty() || !new_player.is_empty() {
        (desk.passing, desk.passing_since) = (passing, None);
    }
    if !desk.passing.is_empty() {
        match (*desk.passing_since.get_or_insert(now) + PASSING).checked_sub(now) {
            Some(left) => wake.within(left),
            None => desk.passing.clear(),
        }
    }
}

/// A passing notice from the interface itself.
pub fn mention(desk: &mut Desk, phrase: Phrase) {
    (desk.passing, desk.passing_since) = (vec![phrase], None);
}

pub fn show(context: &Context, whole: Rect, clear: Rect, scene: &Scene, form: &mut Form) {
    let passing: Vec<_> = form.desk.passing.iter().map(|phrase| scene.text.say(phrase)).collect();
    let line = if passing.is_empty() { prompt(scene) } else { Some(passing.join("\n")) };
    if let Some(line) = line {
        let is_under_cards = clear.bottom() + ROOM + 1.0 < whole.bottom();
        let place = pos2(
            whole.center().x,
            if is_under_cards { clear.bottom() } else { whole.bottom() - 10.0 },
        );
        let area = Area::new("line".into())
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(place)
            .interactable(false);
        area.fade_in(false).show(context, |ui| {
            ui.set_max_width(clear.width().max(120.0));
            let frame = cards::card_frame(scene.palette)
                .fill(scene.palette.chosen)
                .inner_margin(Margin::symmetric(16, 5));
            frame
                .corner_radius(16)
                .show(ui, |ui| ui.label(RichText::new(line).color(scene.palette.inverse_text)));
        });
    }

    let making = scene.making.map(|share| (share, scene.say("making"), Request::Cancel));
    let writing = scene.writing.map(|share| (share, scene.say("writing"), Request::CancelExport));
    if let Some((share, words, cancel)) = making.or(writing) {
        cards::card(context, "progress", clear, Align2::CENTER_CENTER, scene.palette, |ui| {
            cards::row(ui, 44.0, |ui| {
                ui.label(words);
                ui.add(ProgressBar::new(share).desired_width(160.0).desired_height(12.0));
                form.ask_if(ui.button(scene.say("cancel")).clicked(), cancel);
            });
        });
    }
    if !form.desk.problems.is_empty() {
        let room = Rect::from_center_size(
            clear.center(),
            vec2(clear.width().min(640.0), clear.height() + GAP),
        );
        cards::card(context, "problems", room, Align2::CENTER_BOTTOM, scene.palette, |ui| {
            problems(ui, scene, form)
        });
    }
}

fn problems(ui: &mut Ui, scene: &Scene, form: &mut Form) {
    for problem in &form.desk.problems {
        ui.label(scene.text.say(problem));
    }
    if ui.add(widgets::action_button(scene.say("dismiss"), scene.palette)).clicked() {
        form.desk.problems.clear();
    }
}

/// One line on the new thing that a journey level brings in.
fn prompt(scene: &Scene) -> Option<String> {
    let play =
        scene.play.as_ref().filter(|play| play.victory.is_none() && scene.watch.is_none())?;
    let Mode::Journey(stage) = play.course.mode else { return None };
    Some(scene.text.name("prompt", stage.prompt()?))
}
