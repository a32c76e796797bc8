//! The teacher's table: who has finished which mazes of a pack.

use bevy_egui::egui::{
    Align2, Rect, RichText, ScrollArea, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{list::open_buttons, parts::maze_name};
use crate::{
    art::Drawing,
    game::{
        progress::{ClassRow, KeptPack},
        text::{format_time, say},
    },
    maze::pack::Mark,
    window::kit::{
        form::Form,
        model::Model,
        overlay::paint_line,
        prose::Tip,
        style::bold,
        widgets::{note, quiet},
    },
};

// These lengths are in points.
const ROW: f32 = 30.0;
const NAME_WIDTH: f32 = 130.0;
const TOTAL_WIDTH: f32 = 56.0;
/// The least and the greatest width of a maze's column.
const COLUMN: (f32, f32) = (62.0, 130.0);

pub(super) fn show(ui: &mut Ui, height: f32, kept: &KeptPack, model: &Model, form: &mut Form) {
    let top = ui.cursor().top();
    open_buttons(ui, "results-paste", model, form);
    note(ui, model.say(if kept.class.is_empty() { "class-about" } else { "class-legend" }));
    if kept.class.is_empty() {
        return;
    }
    let column = ((ui.available_width() - NAME_WIDTH - TOTAL_WIDTH) / kept.count() as f32)
        .floor()
        .clamp(COLUMN.0, COLUMN.1);
    let height = (height - (ui.cursor().top() - top)).max(2.0 * ROW);
    ScrollArea::both()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            ui.spacing_mut().interact_size.y = ROW;
            ui.horizontal(|ui| {
                ui.add_space(NAME_WIDTH);
                cell(ui, TOTAL_WIDTH, bold(model.say("class-done")).small(), None);
                for index in 0..kept.count() {
                    let name = maze_name(kept, index, model);
                    cell(ui, column, bold(&name).small(), Some(name));
                }
            });
            for (number, row) in kept.class.iter().enumerate() {
                let width = NAME_WIDTH + TOTAL_WIDTH + column * kept.count() as f32;
                if number % 2 == 0 {
                    ui.painter().rect_filled(
                        Rect::from_min_size(ui.cursor().min, vec2(width, ROW)),
                        6,
                        model.palette.well,
                    );
                }
                ui.horizontal(|ui| pupil(ui, row, kept, column, model));
            }
            ui.horizontal(|ui| fewest_steps(ui, kept, column, model));
        });
}

fn pupil(ui: &mut Ui, row: &ClassRow, kept: &KeptPack, column: f32, model: &Model) {
    let name = if row.name.is_empty() { model.say("class-no-name") } else { row.name.clone() };
    cell(ui, NAME_WIDTH, bold(&name), Some(name.clone()));
    cell(ui, TOTAL_WIDTH, RichText::new(format!("{}/{}", row.finished(), kept.count())), None);
    for (index, &mark) in row.marks.iter().enumerate() {
        let (place, response) = ui.allocate_exact_size(vec2(column, ROW), Sense::hover());
        if !ui.is_rect_visible(place) {
            continue;
        }
        let palette = model.palette;
        let (sign, steps, verdict) = match mark {
            Mark::Won { steps, millis, had_help, .. } => {
                let (icon, key) = if had_help {
                    (Drawing::HintIcon, "class-helped")
                } else {
                    (Drawing::TickIcon, "class-won")
                };
                (
                    Some((icon, palette.chosen)),
                    steps.to_string(),
                    say!(model.text, key, steps = steps, time = format_time(millis)),
                )
            }
            Mark::Wrong => (
                Some((Drawing::CloseIcon, palette.action)),
                String::new(),
                model.say("class-wrong"),
            ),
            Mark::Unfinished => (None, "–".into(), model.say("class-unfinished")),
        };
        let (left, right) =
            place.shrink2(vec2(4.0, 0.0)).split_left_right_at_x(place.left() + 24.0);
        if let Some((icon, colour)) = sign {
            model.pictures.paint_tinted(
                icon,
                ui.painter(),
                Rect::from_center_size(left.center(), Vec2::splat(18.0)),
                colour,
            );
        }
        paint_line(ui, right, Align2::LEFT_CENTER, steps.into());
        let words = format!("{name} · {} · {verdict}", maze_name(kept, index, model));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
        response.tip(words);
    }
}

/// Shows the shortest win of each maze that anyone has won, to compare their steps with.
fn fewest_steps(ui: &mut Ui, kept: &KeptPack, column: f32, model: &Model) {
    cell(ui, NAME_WIDTH + TOTAL_WIDTH + 20.0, quiet(model.say("class-fewest")), None);
    for index in 0..kept.count() {
        let shortest = kept.class.iter().find_map(|row| match row.marks.get(index)? {
            Mark::Won { shortest, .. } => Some(shortest.to_string()),
            Mark::Unfinished | Mark::Wrong => None,
        });
        cell(ui, column, quiet(shortest.unwrap_or_default()), None);
    }
}

/// Shows some words in a column of this width. `tip` gives them in full, in case they are cut short.
fn cell(ui: &mut Ui, width: f32, words: RichText, tip: Option<String>) {
    let (place, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words.text()));
    if ui.is_rect_visible(place) {
        paint_line(ui, place.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER, words);
    }
    if let Some(tip) = tip {
        response.tip(tip);
    }
}
