//! The panel for the journey, with its map, and for the daily maze.

use bevy_egui::egui::{
    Align2, Button, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use chrono::NaiveDate;

use super::{
    cards,
    free_play::retry_and_undo,
    medals::paint_medal,
    model::Model,
    records::best_run,
    results::medal_thresholds,
    state::Form,
    style::{bold, bold_font},
    widgets::{action_button, note, wide_button},
};
use crate::game::{
    level::JourneyLevel,
    options::Options,
    progress::{ModeRequest, daily_result},
    text::{phrase, say},
};

const COLUMNS: usize = 6;
const ROW_HEIGHT: f32 = 40.0;
const STOP_RADIUS: f32 = 15.0;

pub fn journey(ui: &mut Ui, current: JourneyLevel, model: &Model, form: &mut Form) {
    let count = JourneyLevel::all().count();
    ui.label(
        bold(say!(model.text, "journey-level", number = current.number(), count = count))
            .size(18.0),
    );
    let (map, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), count.div_ceil(COLUMNS) as f32 * ROW_HEIGHT),
        Sense::hover(),
    );
    let pitch = map.width() / COLUMNS as f32;
    // The road turns round at the end of each row.
    let place = |level: JourneyLevel| {
        let (row, along) = ((level.number() - 1) / COLUMNS, (level.number() - 1) % COLUMNS);
        let column = if row % 2 == 0 { along } else { COLUMNS - 1 - along };
        map.min + vec2((column as f32 + 0.5) * pitch, (row as f32 + 0.5) * ROW_HEIGHT)
    };
    for (from, to) in JourneyLevel::all().zip(JourneyLevel::all().skip(1)) {
        let colour = if model.records.was_won(from.name()) {
            model.palette.trail
        } else {
            model.palette.well
        };
        ui.painter().line_segment([place(from), place(to)], Stroke::new(4.0, colour));
    }
    for level in JourneyLevel::all() {
        // A stop that is not open yet is translucent, and the road should not show through it.
        ui.painter().circle_filled(place(level), STOP_RADIUS, model.palette.card);
        let is_clicked = ui.add_enabled_ui(model.records.is_open(level), |ui| {
            stop(ui, level, level == current, place(level), model)
        });
        form.ask_if(is_clicked.inner, ModeRequest::Journey(Some(level)));
    }
    ui.advance_cursor_after_rect(map);
    targets(ui, model, &form.options);
    retry_and_undo(ui, model, form);
}

/// One stop on the map. Says whether it was clicked.
fn stop(ui: &mut Ui, level: JourneyLevel, is_current: bool, centre: Pos2, model: &Model) -> bool {
    let (palette, radius) = (model.palette, STOP_RADIUS);
    let response = ui.interact(
        Rect::from_center_size(centre, Vec2::splat(2.0 * radius)),
        ui.id().with(level.number()),
        Sense::click(),
    );
    let name = say!(model.text, "level-number", number = level.number());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &name));

    let (fill, text_colour) = if is_current {
        (palette.chosen, palette.inverse_text)
    } else {
        (ui.style().interact(&response).weak_bg_fill, palette.text)
    };
    let rim = if model.records.was_won(level.name()) {
        Stroke::new(2.0, palette.trail)
    } else {
        Stroke::new(1.0, palette.rim)
    };
    ui.painter().circle(centre, radius, fill, rim);
    ui.painter().text(centre, Align2::CENTER_CENTER, level.number(), bold_font(14.0), text_colour);
    if let Some(medal) = model.records.best(level.name()).and_then(|best| best.score.medal()) {
        paint_medal(ui.painter(), centre + vec2(12.0, 10.0), 9.0, medal);
    }
    response.clicked()
}

pub fn daily(ui: &mut Ui, date: NaiveDate, model: &Model, form: &mut Form) {
    ui.label(bold(say!(model.text, "daily-date", date = date)).size(18.0));
    note(ui, model.say("daily-about"));
    targets(ui, model, &form.options);
    // The run just won, assisted or not, or else the best one.
    let score = model.play.as_ref().and_then(|play| {
        play.player
            .victory
            .map(|victory| victory.score)
            .or(model.records.best(&play.level.name).map(|best| best.score))
    });
    if let Some(score) = score
        && wide_button(ui, action_button(model.say("copy-result"), model.palette), 38.0).clicked()
    {
        ui.ctx().copy_text(daily_result(model.text, date, score, &form.options));
        super::messages::mention(form.state, phrase!("copied"));
    }
    if date != model.today {
        form.ask_if(
            wide_button(ui, Button::new(model.say("daily-today")), 30.0).clicked(),
            ModeRequest::Daily,
        );
    }
    retry_and_undo(ui, model, form);
}

/// What there is to beat.
fn targets(ui: &mut Ui, model: &Model, options: &Options) {
    if let Some(play) = &model.play {
        cards::row(ui, 24.0, |ui| medal_thresholds(ui, play.level.par, model));
        model
            .records
            .best(&play.level.name)
            .into_iter()
            .for_each(|best| best_run(ui, model.say("your-best"), best.score, model, options));
    }
}
