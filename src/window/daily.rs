//! The panel's page for the daily maze and the daily puzzle, which are the same for every player on
//! a given date. Its calendar shows the days that were won, and opens earlier ones.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};
use bevy_egui::egui::{
    Align, Align2, FontId, Layout, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};
use chrono::{Datelike, Months, NaiveDate};

use super::{
    kit::{
        buttons::PictureButton,
        form::Form,
        medals::{paint_medal, spoken_name},
        model::Model,
        prose::Prose,
        style::bold,
        widgets::{self, note},
    },
    records::RecordsPage,
};
use crate::{
    art::Drawing,
    game::{
        level::Mode,
        progress::{DailyResult, ModeRequest, Records},
        text::{phrase, say},
    },
    platform::Calendar,
};

const DAY_HEIGHT: f32 = 30.0;

/// The page, which remembers the month that it was turned to.
#[derive(SystemParam)]
pub struct DailyPage<'w, 's> {
    records: Res<'w, Records>,
    calendar: Res<'w, Calendar>,
    bests: RecordsPage<'w>,
    /// The first day of the month that the calendar was turned to. With `None` it shows the month
    /// of the day that is being played.
    month: Local<'s, Option<NaiveDate>>,
}

impl DailyPage<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, date: NaiveDate, model: &Model, form: &mut Form) {
        let name = |mode| {
            if mode == Mode::Daily(date) {
                model.say("daily-maze")
            } else {
                model.say("style-puzzle")
            }
        };
        let picked = widgets::segments(
            ui,
            model.palette,
            model.mode(),
            &[Mode::Daily(date), Mode::DailyPuzzle(date)],
            name,
        );
        form.ask(picked.map(ModeRequest::Day));
        self.result(ui, model, form);
        let month = self.turn_month(ui, date, model);
        self.month_of_days(ui, month, model, form);
        // A streak is mentioned only from two days on, so a player is never told of a broken one.
        match self.records.streak(self.calendar.today()) {
            days @ 2.. => _ = ui.prose(bold(say!(model.text, "streak", days = days))),
            _ => note(ui, model.say("daily-about")),
        }
        self.bests.targets(ui, model, &form.options);
    }

    /// Turns the calendar back, and opens today's maze if another day is being played.
    pub fn go_to_today(&mut self, model: &Model, form: &mut Form) {
        *self.month = None;
        form.ask_if(model.mode().date() != Some(self.calendar.today()), ModeRequest::Daily);
    }

    /// Once the day's maze is won, shows a button that copies the result. If the win was not a
    /// first attempt, a note says what went into it.
    fn result(&mut self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let Some(play) = &model.play else { return };
        let Some(result) = DailyResult::find(&self.records, play.maze, play.level) else { return };
        let copy = PictureButton::new(Drawing::CopyIcon, model.say("copy-result")).primary(true);
        if copy.show_wide(ui, model).clicked()
            && let Some(words) = result.in_words(play.level.mode, model.text, &form.options)
        {
            // The text links only to the site, since a maze opened by its own link would not count
            // as that day's.
            let site = form.options.site().map(|site| format!("\n{site}"));
            ui.ctx().copy_text(words + &site.unwrap_or_default());
            form.mention(phrase!("copied"));
        }
        if !result.score.is_first_attempt {
            note(ui, result.story_in_words(model.text));
        }
    }

    /// Shows the month's name and the buttons that turn to the months beside it. Returns the first
    /// day of the month to show.
    fn turn_month(&mut self, ui: &mut Ui, date: NaiveDate, model: &Model) -> NaiveDate {
        let month = self.month.or(date.with_day(1)).unwrap_or(date);
        let later = month
            .checked_add_months(Months::new(1))
            .filter(|&later| later <= self.calendar.today());
        ui.horizontal(|ui| {
            ui.prose(bold(say!(
                model.text,
                "month-of-year",
                month = month.month(),
                year = month.year()
            )));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (other, icon, name) in [
                    (later, Drawing::NextIcon, model.say("later-month")),
                    (
                        month.checked_sub_months(Months::new(1)),
                        Drawing::BackIcon,
                        model.say("earlier-month"),
                    ),
                ] {
                    let button =
                        PictureButton::new(icon, name).with_words(false).at_least(30.0, 28.0);
                    if button.show_if(other.is_some(), ui, model).clicked() {
                        *self.month = other;
                    }
                }
            });
        });
        month
    }

    /// Shows the days of a month in a grid, under the initials of the weekdays.
    fn month_of_days(&mut self, ui: &mut Ui, month: NaiveDate, model: &Model, form: &mut Form) {
        let first_weekday = model.text.region.first_weekday();
        // This many places are empty before the first of the month.
        let skipped = month.weekday().days_since(first_weekday);
        let rows = (skipped + u32::from(month.num_days_in_month())).div_ceil(7);
        let height = DAY_HEIGHT.max(widgets::least_target(ui).y);
        let (room, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), (rows as f32 + 0.6) * height),
            Sense::hover(),
        );
        let size = vec2(room.width() / 7.0, height);
        let from_monday = model.say("weekdays");
        let initials =
            from_monday.split(' ').cycle().skip(first_weekday.num_days_from_monday() as usize);
        for (column, initial) in (0..7_u8).zip(initials) {
            let at = room.min + vec2(f32::from(column) + 0.5, 0.25) * size;
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                initial,
                FontId::proportional(13.0),
                model.palette.quiet_text,
            );
        }
        for (index, date) in
            (skipped..).zip(month.iter_days().take(month.num_days_in_month().into()))
        {
            let corner = room.min + vec2((index % 7) as f32, (index / 7) as f32 + 0.6) * size;
            self.day(ui, date, Rect::from_min_size(corner, size).shrink(1.0), model, form);
        }
        ui.advance_cursor_after_rect(room);
    }

    /// Shows one day as a button that opens it. The maze's medal is at its left and the puzzle's at
    /// its right. A win without a medal shows as a cheese.
    fn day(&mut self, ui: &mut Ui, date: NaiveDate, place: Rect, model: &Model, form: &mut Form) {
        let (palette, has_come) = (model.palette, date <= self.calendar.today());
        let response = ui.interact(
            place.expand(1.0),
            ui.id().with(date),
            if has_come { Sense::click() } else { Sense::hover() },
        );
        let wins = if has_come { self.records.wins_on(date) } else { [None, None] };
        response.widget_info(|| {
            let name = spoken_name(model.text.date(date), wins.iter().any(Option::is_some), model);
            WidgetInfo::labeled(WidgetType::Button, has_come, name)
        });
        let (fill, ink) = match has_come {
            _ if model.mode().date() == Some(date) => (palette.chosen, palette.inverse_text),
            true => (ui.style().interact(&response).weak_bg_fill, palette.text),
            false => (palette.card, palette.quiet_text.gamma_multiply(0.6)),
        };
        let rim = if date == self.calendar.today() {
            Stroke::new(2.0, palette.action)
        } else {
            Stroke::NONE
        };
        ui.painter().rect(place, 6, fill, rim, StrokeKind::Inside);
        let lift = if wins.iter().any(Option::is_some) { 5.0 } else { 0.0 };
        ui.painter().text(
            place.center() - vec2(0.0, lift),
            Align2::CENTER_CENTER,
            date.day(),
            FontId::proportional(14.0),
            ink,
        );
        for (name, aside) in
            wins.iter().zip([-6.5, 6.5]).filter_map(|(name, aside)| Some((name.as_ref()?, aside)))
        {
            let at = place.center() + vec2(aside, 8.0);
            match self.records.medal(name) {
                Some(medal) => paint_medal(ui.painter(), at, 5.0, medal),
                None => model.pictures.paint(
                    Drawing::Cheese,
                    ui.painter(),
                    Rect::from_center_size(at, Vec2::splat(12.0)),
                ),
            }
        }
        if response.clicked() {
            *self.month = None;
            let mode = if matches!(model.mode(), Mode::DailyPuzzle(_)) {
                Mode::DailyPuzzle(date)
            } else {
                Mode::Daily(date)
            };
            form.ask(Some(ModeRequest::Day(mode)));
        }
    }
}
