//! The journey's levels, drawn as round buttons along a road. Each button is called a stop. Both
//! the journey's page of the panel and its map are made of them.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{
    Align, Align2, Color32, Frame, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
    style::ScrollAnimation, vec2,
};

use crate::{
    art::Drawing,
    game::{
        level::{JourneyLevel, Mode, Place},
        progress::{ModeRequest, Records},
        text::say,
    },
    window::{
        kit::{
            form::Form,
            medals::paint_medal,
            model::Model,
            style::{bold, bold_font},
            widgets::least_target,
        },
        theme::{palette::Palette, places::Scenery},
    },
};

/// How many stops are shown together, which is as many as a chapter has.
pub const STOPS_SHOWN: usize = 8;

/// Draws stops, each as open, won or locked.
#[derive(SystemParam)]
pub struct Stops<'w> {
    pub records: Res<'w, Records>,
}

impl Stops<'_> {
    /// Lists every chapter with its name and its stops, for a screen that is too small for the map.
    pub fn chapters(&self, ui: &mut Ui, model: &Model, form: &mut Form) {
        let columns = if ui.available_width() > 420.0 { STOPS_SHOWN } else { STOPS_SHOWN / 2 };
        for &place in Place::ALL {
            let look = Palette::of(form.options.theme, place, false);
            let frame = Frame::new().fill(look.floor).corner_radius(12).inner_margin(6);
            let shown = frame.stroke(Stroke::new(2.0, look.wall)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.add(model.pictures.widget(Scenery::of(place).props[0], 40.0));
                    ui.label(bold(model.text.name("place", place)).size(19.0).color(look.wall));
                });
                self.grid(
                    ui,
                    &JourneyLevel::in_chapter(Some(place)).collect::<Vec<_>>(),
                    columns,
                    model,
                    form,
                );
            });
            let is_current =
                matches!(model.mode(), Mode::Journey(level) if level.chapter() == Some(place));
            // egui lays the list out once, unseen, to measure it as it opens. That is the moment to
            // scroll to the current chapter.
            if is_current && ui.is_sizing_pass() {
                ui.scroll_to_rect_animation(
                    shown.response.rect,
                    Some(Align::Center),
                    ScrollAnimation::none(),
                );
            }
        }
    }

    /// Shows the levels in rows, along a road that turns back at the end of each row.
    pub fn grid(
        &self,
        ui: &mut Ui,
        levels: &[JourneyLevel],
        columns: usize,
        model: &Model,
        form: &mut Form,
    ) {
        let pitch = vec2(ui.available_width() / columns as f32, 56.0);
        let (room, _) = ui.allocate_exact_size(
            pitch * vec2(columns as f32, levels.len().div_ceil(columns) as f32),
            Sense::hover(),
        );
        let place = |index: usize| {
            let (row, along) = (index / columns, index % columns);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            room.min + vec2(column as f32 + 0.5, row as f32 + 0.5) * pitch
        };
        let stops: Vec<_> =
            levels.iter().enumerate().map(|(index, &level)| (level, place(index))).collect();
        for pair in stops.windows(2) {
            self.road(ui, pair[0].0, vec![pair[0].1, pair[1].1], model.palette.well, model);
        }
        for (level, at) in stops {
            self.stop(ui, level, at, 20.0_f32.min(0.4 * pitch.x), model, form);
        }
        ui.advance_cursor_after_rect(room);
    }

    /// Draws the road from `level` to the next through `points`. It has the colour `unwalked` until
    /// `level` is won.
    pub fn road(
        &self,
        ui: &Ui,
        level: JourneyLevel,
        points: Vec<Pos2>,
        unwalked: Color32,
        model: &Model,
    ) {
        let colour =
            if self.records.was_won_in_journey(level) { model.palette.action } else { unwalked };
        ui.painter().line(points, Stroke::new(4.0, colour));
    }

    /// Shows one level as a button that starts it, unless it is locked. It bears the level's
    /// number, or the mouse if it is being played, and any medal that was won there.
    pub fn stop(
        &self,
        ui: &mut Ui,
        level: JourneyLevel,
        centre: Pos2,
        radius: f32,
        model: &Model,
        form: &mut Form,
    ) {
        let (palette, is_open) = (model.palette, self.records.is_open(level));
        let place = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        let response = ui.interact(
            Rect::from_center_size(centre, place.size().max(least_target(ui))),
            ui.id().with(level),
            if is_open { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, is_open, level_title(level, model))
        });
        let (fill, rim) = match is_open {
            true if self.records.was_won_in_journey(level) => {
                (palette.card, Stroke::new(2.5, palette.action))
            }
            true => (palette.card, Stroke::new(2.0, palette.chosen)),
            false => (palette.well, Stroke::new(1.0, palette.quiet_text.gamma_multiply(0.4))),
        };
        let radius = radius
            * if !is_open {
                0.8
            } else if response.hovered() {
                1.1
            } else {
                1.0
            };
        ui.painter().circle(centre, radius, fill, rim);
        if model.mode() == Mode::Journey(level) {
            ui.painter().circle_filled(centre, radius, palette.chosen);
            model.pictures.paint(Drawing::Mouse, ui.painter(), place.shrink(0.2 * radius));
        } else {
            let ink = if is_open { palette.text } else { palette.quiet_text.gamma_multiply(0.7) };
            ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                level.number(),
                bold_font(0.9 * radius),
                ink,
            );
        }
        if let Some(medal) = self.records.journey_medal(level) {
            paint_medal(ui.painter(), centre + vec2(0.75, 0.7) * radius, 0.52 * radius, medal);
        }
        if response.clicked() {
            form.navigation.overlay = None;
            form.ask(Some(ModeRequest::Journey(Some(level))));
        } else if !is_open {
            response.on_hover_text(model.say("level-locked"));
        }
    }
}

pub fn level_title(level: JourneyLevel, model: &Model) -> String {
    match level.chapter() {
        Some(_) => say!(model.text, "level-number", number = level.number()),
        None => say!(model.text, "first-level-number", number = level.number()),
    }
}
