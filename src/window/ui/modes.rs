//! The panel for the journey, with its map, and for the daily maze.

use bevy_egui::egui::{
    Align2, Button, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use chrono::NaiveDate;

use super::{
    cards,
    desk::Form,
    free_play::retry_and_undo,
    medals::paint_medal,
    records::best_run,
    results::medal_thresholds,
    scene::Scene,
    style::{bold, bold_font},
    widgets::{action_button, note, wide_button},
};
use crate::game::{daily, journey::Stage, phrase::phrase, request::Request, text::say};

const COLUMNS: usize = 6;
const ROW_HEIGHT: f32 = 40.0;
const STOP_RADIUS: f32 = 15.0;

pub fn journey(ui: &mut Ui, current: Stage, scene: &Scene, form: &mut Form) {
    let count = Stage::all().count();
    ui.label(
        bold(say!(scene.text, "journey-level", number = current.number(), count = count))
            .size(18.0),
    );
    let (map, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), count.div_ceil(COLUMNS) as f32 * ROW_HEIGHT),
        Sense::hover(),
    );
    let pitch = map.width() / COLUMNS as f32;
    // The road turns round at the end of each row.
    let place = |stage: Stage| {
        let (row, along) = ((stage.number() - 1) / COLUMNS, (stage.number() - 1) % COLUMNS);
        let column = if row % 2 == 0 { along } else { COLUMNS - 1 - along };
        map.min + vec2((column as f32 + 0.5) * pitch, (row as f32 + 0.5) * ROW_HEIGHT)
    };
    for (from, to) in Stage::all().zip(Stage::all().skip(1)) {
        let colour = if scene.records.was_won(from.name()) {
            scene.palette.trail
        } else {
            scene.palette.well
        };
        ui.painter().line_segment([place(from), place(to)], Stroke::new(4.0, colour));
    }
    for stage in Stage::all() {
        // A stop that is not open yet is translucent, and the road should not show through it.
        ui.painter().circle_filled(place(stage), STOP_RADIUS, scene.palette.card);
        let is_clicked = ui.add_enabled_ui(stage.is_open(scene.records), |ui| {
            stop(ui, stage, stage == current, place(stage), scene)
        });
        form.ask_if(is_clicked.inner, Request::Journey(Some(stage)));
    }
    ui.advance_cursor_after_rect(map);
    targets(ui, scene);
    retry_and_undo(ui, scene, form);
}

/// One stop on the map. Says whether it was clicked.
fn stop(ui: &mut Ui, stage: Stage, is_current: bool, centre: Pos2, scene: &Scene) -> bool {
    let (palette, radius) = (scene.palette, STOP_RADIUS);
    let response = ui.interact(
        Rect::from_center_size(centre, Vec2::splat(2.0 * radius)),
        ui.id().with(stage.number()),
        Sense::click(),
    );
    let name = say!(scene.text, "level-number", number = stage.number());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &name));

    let (fill, ink) = if is_current {
        (palette.chosen, palette.inverse_text)
    } else {
        (ui.style().interact(&response).weak_bg_fill, palette.text)
    };
    let rim = if scene.records.was_won(stage.name()) {
        Stroke::new(2.0, palette.trail)
    } else {
        Stroke::new(1.0, palette.rim)
    };
    ui.painter().circle(centre, radius, fill, rim);
    ui.painter().text(centre, Align2::CENTER_CENTER, stage.number(), bold_font(14.0), ink);
    if let Some(medal) = scene.records.best(stage.name()).and_then(|best| best.score.medal()) {
        paint_medal(ui.painter(), centre + vec2(12.0, 10.0), 9.0, medal);
    }
    response.clicked()
}

pub fn daily(ui: &mut Ui, date: NaiveDate, scene: &Scene, form: &mut Form) {
    ui.label(bold(say!(scene.text, "daily-date", date = date)).size(18.0));
    note(ui, scene.say("daily-about"));
    targets(ui, scene);
    // The run just won, assisted or not, or else the best one.
    let score = scene.play.as_ref().and_then(|play| {
        play.victory
            .map(|victory| victory.score)
            .or(scene.records.best(&play.course.name).map(|best| best.score))
    });
    if let Some(score) = score
        && wide_button(ui, action_button(scene.say("copy-result"), scene.palette), 38.0).clicked()
    {
        ui.ctx().copy_text(daily::result_to_share(scene.text, date, score));
        super::messages::mention(form.desk, phrase!("copied"));
    }
    if date != scene.today {
        form.ask_if(
            wide_button(ui, Button::new(scene.say("daily-today")), 30.0).clicked(),
            Request::Daily,
        );
    }
    retry_and_undo(ui, scene, form);
}

/// What there is to beat.
fn targets(ui: &mut Ui, scene: &Scene) {
    if let Some(play) = &scene.play {
        cards::row(ui, 24.0, |ui| medal_thresholds(ui, play.course.par, scene));
        scene
            .records
            .best(&play.course.name)
            .into_iter()
            .for_each(|best| best_run(ui, scene.say("your-best"), best.score, scene));
    }
}
