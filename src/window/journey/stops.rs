//! The journey's levels, drawn as buttons along a road. Each button is called a stop, and is a
//! tile for a maze and a cat's head for a puzzle. Both the journey's page of the panel and its map are made of them.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{
    Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use crate::{
    game::{
        level::{Chapter, JourneyLevel, Mode, Series},
        progress::{ModeRequest, Records},
        text::{Text, say},
    },
    window::{
        kit::{
            form::Form,
            medals::{paint_medal, spoken_name},
            model::Model,
            prose::Prose,
            style::{bold, bold_font},
            widgets::least_target,
        },
        theme::palette::{INK, hex},
    },
};

const GINGER: Color32 = hex(0xf8b060);
const TILE: Color32 = hex(0xfdfaf3);

/// Draws stops, each as open, won or locked.
#[derive(SystemParam)]
pub struct Stops<'w> {
    pub records: Res<'w, Records>,
}

impl Stops<'_> {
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
            self.road(ui, pair[0].0, vec![pair[0].1, pair[1].1], model);
        }
        for (level, at) in stops {
            self.stop(ui, level, at, 18.0_f32.min(0.4 * pitch.x), model, form);
        }
        ui.advance_cursor_after_rect(room);
    }

    /// Draws the road from `level` to the next through `points`. It is coloured once `level` is won.
    pub fn road(&self, ui: &Ui, level: JourneyLevel, points: Vec<Pos2>, model: &Model) {
        let palette = model.palette;
        let colour =
            if self.records.was_won_in_journey(level) { palette.action } else { palette.well };
        ui.painter().line(points.clone(), Stroke::new(6.5, INK.gamma_multiply(0.35)));
        ui.painter().line(points, Stroke::new(4.0, colour));
    }

    /// Shows one level as a button that starts it, unless it is locked. It bears the level's number
    /// and any medal that was won there. Returns whether it is open and is being pointed at.
    pub fn stop(
        &self,
        ui: &mut Ui,
        level: JourneyLevel,
        centre: Pos2,
        radius: f32,
        model: &Model,
        form: &mut Form,
    ) -> bool {
        let (palette, is_open) = (model.palette, self.records.is_open(level));
        let target =
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius).max(least_target(ui)));
        let response = ui.interact(
            target,
            ui.id().with(level),
            if is_open { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| {
            let name = spoken_name(
                level_title(level, model.text),
                self.records.was_won_in_journey(level),
                model,
            );
            WidgetInfo::selected(
                WidgetType::Button,
                is_open,
                model.mode() == Mode::Journey(level),
                name,
            )
        });
        let is_pointed_at = is_open && (response.hovered() || response.has_focus());

        let own = if level.is_puzzle() { GINGER } else { TILE };
        let (fill, ink) = match is_open {
            true if model.mode() == Mode::Journey(level) => (palette.chosen, palette.inverse_text),
            true => (own, INK),
            false => (own.lerp_to_gamma(hex(0xc9c5d0), 0.5), INK),
        };
        let rim = Stroke::new(
            if is_open { 2.0 } else { 1.0 },
            if palette.is_decorated() { INK } else { palette.text },
        );
        let radius = radius
            * if is_pointed_at {
                1.1
            } else if is_open {
                1.0
            } else {
                0.84
            };
        if level.is_puzzle() {
            for side in [-1.0, 1.0] {
                let ear = [(0.95, -0.2), (0.95, -1.35), (0.15, -0.9)]
                    .map(|(x, y)| centre + vec2(x * side, y) * radius);
                ui.painter().add(Shape::convex_polygon(ear.into(), fill, rim));
            }
            ui.painter().circle(centre, radius, fill, rim);
        } else {
            let tile = Rect::from_center_size(centre, Vec2::splat(1.8 * radius));
            ui.painter().rect(tile, 0.3 * radius, fill, rim, StrokeKind::Middle);
        }
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            level.number(),
            bold_font(1.05 * radius),
            ink,
        );
        if let Some(medal) = self.records.journey_medal(level) {
            paint_medal(ui.painter(), centre + vec2(0.72, 0.78) * radius, 0.52 * radius, medal);
        }

        if response.clicked() {
            form.navigation.overlay = None;
            form.ask(Some(ModeRequest::Journey(Some(level))));
        }
        response.on_hover_ui(|ui| {
            ui.prose(bold(level_title(level, model.text)));
            if !is_open {
                ui.prose(self.why_locked(level, model));
            }
        });
        is_pointed_at
    }

    pub fn why_locked(&self, level: JourneyLevel, model: &Model) -> String {
        match self.records.medals_lacking(level) {
            0 => model.say("level-locked"),
            count => say!(model.text, "medals-lacking", count = count),
        }
    }
}

/// A level's number and its name.
pub fn level_title(level: JourneyLevel, text: &Text) -> String {
    match level.title().map(|title| text.name("title", title)) {
        Some(title) if level.series() == Series::Road => format!("{} · {title}", level.number()),
        Some(title) => title,
        None => say!(text, "first-level-number", number = level.number()),
    }
}

pub fn chapter_name(chapter: Chapter, model: &Model) -> String {
    match chapter {
        Chapter::Flaps | Chapter::Switches | Chapter::Crates => model.text.name("chapter", chapter),
        _ => model.text.name("place", chapter.place()),
    }
}
