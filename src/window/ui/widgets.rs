//! The controls that the rest of the interface is made of.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Button, CollapsingHeader, ComboBox, DragValue, FontId, Frame, Id, Layout, Margin,
    Response, RichText, Slider, Stroke, TextEdit, Ui, emath::Rot2, vec2,
};

use super::{
    state::LONGEST_TEXT,
    style::{ROUNDING, bold, bold_font},
};
use crate::window::palette::Palette;

pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).weak()
}

pub fn note(ui: &mut Ui, text: String) {
    ui.label(quiet(text).small());
}

pub fn action_button<'a>(text: String, palette: &Palette) -> Button<'a> {
    Button::new(bold(text).color(palette.inverse_text)).fill(palette.action).stroke(Stroke::NONE)
}

/// A button's words, followed by its key.
pub fn with_key(text: String, key: &str) -> String {
    if key.is_empty() { text } else { format!("{text}  ·  {key}") }
}

pub fn wide_button(ui: &mut Ui, button: Button, height: f32) -> Response {
    ui.add_sized([ui.available_width(), height], button)
}

/// One of a few, side by side. Returns the one that was picked, if it is another.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    palette: &Palette,
    current: T,
    choices: &[T],
    name: impl Fn(T) -> String,
) -> Option<T> {
    let mut picked = None;
    Frame::new().fill(palette.well).corner_radius(ROUNDING + 1).inner_margin(2).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 2.0;
        // Each has the room for its words, and an equal share of what is left.
        let width = |choice| {
            ui.painter()
                .layout_no_wrap(name(choice), FontId::proportional(15.0), palette.text)
                .size()
                .x
        };
        let widths: Vec<_> = choices.iter().copied().map(width).collect();
        let spare = (ui.available_width() - widths.iter().sum::<f32>()) / choices.len() as f32;
        ui.horizontal(|ui| {
            for (&choice, width) in choices.iter().zip(widths) {
                let button =
                    Button::selectable(choice == current, RichText::new(name(choice)).size(15.0))
                        .truncate();
                if ui.add_sized([(width + spare).floor(), 30.0], button).clicked()
                    && choice != current
                {
                    picked = Some(choice);
                }
            }
        });
    });
    picked
}

/// One of many, from a list. `is_allowed` greys out the rest.
pub fn menu<T: Clone + PartialEq>(
    ui: &mut Ui,
    title: String,
    current: &T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
    is_allowed: impl Fn(&T) -> bool,
) -> Option<T> {
    let label = ui.label(quiet(&title));
    let mut picked = None;
    let list = ComboBox::from_id_salt(title)
        .width(ui.available_width())
        .truncate()
        .selected_text(name(current));
    let shown = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for choice in choices {
            if ui
                .add_enabled(
                    is_allowed(&choice),
                    Button::selectable(choice == *current, name(&choice)),
                )
                .clicked()
            {
                // A list closes itself on a click, but not on Enter.
                ui.close();
                picked = Some(choice);
            }
        }
    });
    shown.response.labelled_by(label.id);
    picked.filter(|picked| picked != current)
}

/// A slider under its title and its value in words. Returns a new value.
pub fn slider(
    ui: &mut Ui,
    palette: &Palette,
    title: String,
    value: u32,
    range: RangeInclusive<u32>,
    words: String,
) -> Option<u32> {
    let label = titled(ui, title, |ui| _ = ui.label(bold(words)));
    let mut moved = value;
    rail(ui, palette, ui.available_width(), Slider::new(&mut moved, range)).labelled_by(label);
    (moved != value).then_some(moved)
}

/// A slider for the usual values, under a number that can be typed or dragged to any in `range`.
pub fn number(
    ui: &mut Ui,
    palette: &Palette,
    title: String,
    value: u32,
    range: RangeInclusive<u32>,
    usual_most: u32,
) -> Option<u32> {
    let mut typed = value;
    let label = titled(ui, title, |ui| {
        ui.spacing_mut().button_padding = vec2(7.0, 0.0);
        ui.style_mut().override_font_id = Some(bold_font(16.0));
        ui.add(
            DragValue::new(&mut typed)
                .range(range.clone())
                .clamp_existing_to_range(false)
                .speed(0.2)
                .update_while_editing(false),
        );
    });
    let usual = *range.start()..=usual_most.min(*range.end());
    let shown = value.clamp(*usual.start(), *usual.end());
    let mut slid = shown;
    rail(
        ui,
        palette,
        ui.available_width(),
        Slider::new(&mut slid, usual).logarithmic(true).smart_aim(false),
    )
    .labelled_by(label);
    (typed != value).then_some(typed).or((slid != shown).then_some(slid))
}

fn titled(ui: &mut Ui, title: String, right: impl FnOnce(&mut Ui)) -> Id {
    let shown = ui.horizontal(|ui| {
        let label = ui.label(quiet(title));
        ui.with_layout(Layout::right_to_left(Align::Center), right);
        label.id
    });
    ui.add_space(-6.0);
    shown.inner
}

/// A bare slider, in the game's colours.
pub fn rail(ui: &mut Ui, palette: &Palette, width: f32, slider: Slider) -> Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().slider_width = width;
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke = Stroke::new(2.5, palette.chosen);
        }
        ui.add(slider.show_value(false))
    });
    shown.inner
}

pub fn text_field(ui: &mut Ui, title: String, text: &mut String, hint: String) -> Response {
    let label = ui.label(quiet(title));
    let field = TextEdit::singleline(text)
        .hint_text(hint)
        .char_limit(LONGEST_TEXT)
        .margin(Margin::symmetric(11, 6));
    ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id)
}

/// Returns the new state.
pub fn switch(ui: &mut Ui, title: String, mut is_on: bool) -> Option<bool> {
    let shown = ui.scope(|ui| {
        let edge = Stroke::new(1.0, ui.visuals().weak_text_color());
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (state.corner_radius, state.bg_stroke) = (5.into(), edge);
        }
        ui.checkbox(&mut is_on, title).changed()
    });
    shown.inner.then_some(is_on)
}

/// A part of the panel that starts folded away.
pub fn section(ui: &mut Ui, key: &str, title: String, contents: impl FnOnce(&mut Ui)) {
    let chevron = |ui: &mut Ui, openness: f32, response: &Response| {
        let turn = Rot2::from_angle(openness * std::f32::consts::FRAC_PI_2);
        let points = [vec2(-2.0, -4.5), vec2(2.5, 0.0), vec2(-2.0, 4.5)]
            .map(|point| response.rect.center() + turn * point);
        ui.painter().line(points.to_vec(), Stroke::new(1.8, ui.visuals().weak_text_color()));
    };
    let shown = CollapsingHeader::new(title).id_salt(key).icon(chevron).show_unindented(ui, |ui| {
        contents(ui);
        ui.add_space(8.0);
    });
    // Once it has unfolded it moves into view, or it might seem that nothing happened.
    let (header, is_open) = (&shown.header_response, shown.fully_open());
    let was_open = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(header.id.with("open"), is_open), is_open)
    });
    if is_open && !was_open {
        header.scroll_to_me(Some(Align::TOP));
    }
}
