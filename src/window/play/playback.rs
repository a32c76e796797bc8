//! The playback controls (play, pause, step, a timeline and the speed), for the replay of a won run
//! and for an algorithm that is being watched.

use bevy_egui::egui::{Align2, Button, Context, Rect, Slider, Ui, WidgetInfo, vec2};

use crate::{
    art::Drawing,
    game::{
        assist::{Playback, Playhead},
        text::say,
    },
    window::kit::{
        buttons::PictureButton,
        cards,
        form::Form,
        legend::{self, Mark},
        model::{Model, Play},
        prose::{Prose, Tip},
        style::bold,
        widgets::{self, quiet},
    },
};

/// Each click on the speed button goes to the next of these, and from the last to the first.
const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

/// With less width than this, in points, the legend is left out.
const WITH_LEGEND: f32 = 900.0;

/// With less than this, so is the word that says that it is a replay.
const WITH_NAME: f32 = 700.0;

/// Shows the controls on a card, if there is anything to play back. Returns the y at which the free
/// room above the card ends.
pub fn show(
    context: &Context,
    room: Rect,
    play: &Play,
    model: &Model,
    form: &mut Form,
) -> Option<f32> {
    let replay = play.player.replay.filter(|_| model.watch.is_none());
    let playhead =
        model.watch.map(|watch| watch.playhead).or(replay.map(|replay| replay.playhead))?;
    let card = cards::card(context, "playback", room, Align2::CENTER_BOTTOM, model.palette, |ui| {
        let has_routes = replay.is_some()
            && play.maze.lays_trail()
            && !model.view.is_first_person
            && !model.is_race;
        let has_legend = has_routes && room.width() > WITH_LEGEND;
        let has_turn = has_routes && play.player.wrong_turn().is_some();
        let others = if has_legend {
            780.0
        } else {
            215.0 + 52.0 * f32::from(has_turn) + 2.0 * cards::side_margin(room)
        };
        cards::line(ui, 40.0, |ui| {
            if replay.is_some() && room.width() > WITH_NAME {
                ui.prose(bold(model.say("replay")));
            }
            controls(ui, playhead, (room.width() - others).clamp(40.0, 340.0), model, form);
            if has_legend {
                legend(ui, model);
            }
            if has_routes {
                worst_turn(ui, has_legend, play, model, form);
            }
        });
    });
    Some(card.top() - cards::GAP / 2.0)
}

fn controls(ui: &mut Ui, playhead: Playhead, rail_width: f32, model: &Model, form: &mut Form) {
    let mut send = |is_wanted, playback: Playback| form.ask_if(is_wanted, playback);
    let toggle = if playhead.is_playing {
        (Drawing::PauseIcon, model.say("pause"))
    } else {
        (Drawing::PlayIcon, model.say("play"))
    };
    for ((icon, name), playback) in [
        (toggle, Playback::Toggle),
        ((Drawing::StepIcon, model.say("single-step")), Playback::SingleStep),
    ] {
        send(
            PictureButton::new(icon, name)
                .with_words(false)
                .at_least(40.0, 32.0)
                .show(ui, model)
                .clicked(),
            playback,
        );
    }

    let mut step = playhead.at as u32;
    let slider = widgets::rail(
        ui,
        model.palette,
        rail_width,
        Slider::new(&mut step, 0..=playhead.length as u32).smart_aim(false),
    );
    slider.widget_info(|| WidgetInfo::slider(true, step.into(), model.say("timeline")));
    send(slider.changed(), Playback::Seek(step as f32));

    let speed = ui
        .add(Button::new(format!("{}×", playhead.speed)).min_size(vec2(66.0, 0.0)))
        .tip(model.say("speed"));
    send(
        speed.clicked(),
        Playback::Speed(
            SPEEDS.into_iter().find(|&speed| speed > playhead.speed).unwrap_or(SPEEDS[0]),
        ),
    );
}

/// Shows which line is the player's route, and which the shortest.
fn legend(ui: &mut Ui, model: &Model) {
    let palette = model.palette;
    for (mark, words) in [
        (Mark::Line(palette.trail), model.say("legend-yours")),
        (Mark::Dashes(palette.guide), model.say("legend-shortest")),
    ] {
        legend::entry(ui, mark, quiet(words).small(), palette);
        ui.add_space(6.0);
    }
}

/// Shows a button that replays the run from its worst wrong turn, if it has one.
fn worst_turn(ui: &mut Ui, has_words: bool, play: &Play, model: &Model, form: &mut Form) {
    if let Some(turn) = play.player.wrong_turn() {
        let button = PictureButton::new(
            Drawing::RouteIcon,
            say!(model.text, "worst-turn", steps = turn.cost),
        );
        let button = button.with_words(has_words).show(ui, model).tip(model.say("worst-turn-tip"));
        form.ask_if(button.clicked(), Playback::Seek(turn.step as f32));
        form.ask_if(button.clicked(), Playback::Toggle);
    }
}
