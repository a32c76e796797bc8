//! The egui controls that the rest of the interface is made of.
//!
//! A control that edits a value takes the current one, and returns `Some` with the new one in the
//! frame when the player changes it. Only the text fields edit their value in place.

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Button, Color32, ComboBox, DragValue, FontId, Frame, Galley, Id, Layout, Margin,
    Rect, Response, RichText, Slider, Stroke, TextEdit, Ui, Vec2, WidgetInfo, WidgetType,
    style::{HandleShape, ScrollAnimation},
    vec2,
};

use super::{
    arrangement::TOUCH_TARGET,
    focus::steer_list,
    model::Model,
    prose::{Prose, broken},
    style::{ROUNDING, bold, bold_font},
};
use crate::{
    art::Drawing,
    maze::{Bounded, Level, Levels},
    window::theme::palette::Palette,
};

/// Once a finger has moved this many points, its drag counts as either sideways or vertical.
const SURE_DRAG: f32 = 10.0;

/// The least size of words that are made smaller to fit, in points.
const SMALLEST_WORDS: f32 = 10.0;

/// The most characters that a text field takes, unless it is for a code.
const LONGEST_TEXT: usize = 400;

/// Returns text in the fainter colour that titles and remarks have.
pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).weak()
}

/// Shows a remark in small, faint text.
pub fn note(ui: &mut Ui, text: String) {
    ui.prose(quiet(text).small());
}

/// Returns a button in the accent colour, for the main thing that there is to do.
pub fn action_button<'a>(text: String, palette: &Palette) -> Button<'a> {
    Button::new(bold(text).color(palette.inverse_text)).fill(palette.action).stroke(Stroke::NONE)
}

/// Returns a button's words followed by the name of its key, if it has one.
pub fn with_key(text: String, key: &str) -> String {
    if key.is_empty() { text } else { format!("{text}  ·  {key}") }
}

/// Returns the least size of a control that a finger must hit, or zero if the interface is not laid
/// out for fingers.
pub fn least_target(ui: &Ui) -> Vec2 {
    Some(ui.spacing().interact_size).filter(|size| size.y >= TOUCH_TARGET).unwrap_or_default()
}

pub fn wide_button(ui: &mut Ui, button: Button, height: f32) -> Response {
    ui.add_sized([ui.available_width(), height.max(least_target(ui).y)], button)
}

/// Whether the widget was clicked, not counting the later clicks of a double or triple click. Those
/// were meant for whatever stood here before the first click changed the screen.
pub fn clicked_afresh(response: &Response) -> bool {
    response.clicked() && !response.double_clicked() && !response.triple_clicked()
}

/// Shows a selectable button with a picture above its name.
pub fn tab(ui: &mut Ui, model: &Model, icon: Drawing, name: String, is_chosen: bool) -> Response {
    let response = wide_button(ui, Button::new("").selected(is_chosen), 54.0);
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_chosen, &name)
    });
    let (middle, ink) = (
        response.rect.center(),
        if is_chosen { model.palette.inverse_text } else { model.palette.text },
    );
    let (side, tint) = if icon.is_icon() { (22.0, ink) } else { (28.0, Color32::WHITE) };
    let place = Rect::from_center_size(middle - vec2(0.0, 9.0), Vec2::splat(side));
    model.pictures.paint_tinted(icon, ui.painter(), place, tint);
    let words = fitted(ui, name, response.rect.width() - 4.0, ink);
    ui.painter().galley(middle + vec2(0.0, 14.0) - words.size() / 2.0, words, ink);
    response
}

/// Like [`tab`], but low and wide, with the picture beside the name.
pub fn low_tab(
    ui: &mut Ui,
    model: &Model,
    icon: Drawing,
    name: String,
    is_chosen: bool,
) -> Response {
    const ICON: f32 = 18.0;
    let response = wide_button(ui, Button::new("").selected(is_chosen), 32.0);
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_chosen, &name)
    });
    let ink = if is_chosen { model.palette.inverse_text } else { model.palette.text };
    let words = fitted(ui, name, response.rect.width() - ICON - 9.0, ink);
    let left = response.rect.center() - vec2((ICON + 3.0 + words.size().x) / 2.0, 0.0);
    let place = Align2::LEFT_CENTER.anchor_size(left, Vec2::splat(ICON));
    model.pictures.paint_tinted(icon, ui.painter(), place, ink);
    ui.painter().galley(left + vec2(ICON + 3.0, -words.size().y / 2.0), words, ink);
    response
}

/// Lays out a tab's name, in a smaller font if it is wider than `room`.
fn fitted(ui: &Ui, name: String, room: f32, ink: Color32) -> Arc<Galley> {
    let at = |size| ui.painter().layout_no_wrap(name.clone(), FontId::proportional(size), ink);
    at((14.0 * room / at(14.0).size().x).clamp(9.0, 14.0).floor())
}

/// Returns bold words of this size, or as much smaller as they must be to fit `room` on one line. Words that
/// would then be too small to read are left for the caller to cut short.
pub fn bold_within(ui: &Ui, words: &str, size: f32, room: f32) -> RichText {
    let width = ui.painter().layout_no_wrap(words.into(), bold_font(size), Color32::WHITE).size().x;
    // Letters are placed on whole pixels, so a smaller line is not quite in proportion.
    let fitting = if width > room { (0.97 * size * room / width).floor() } else { size };
    bold(words).size(fitting.max(SMALLEST_WORDS))
}

/// Shows a few choices side by side. Returns the one that was picked, unless it is `current`.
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
        // Each choice gets the width of its words, and an equal share of what is left.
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
                if ui
                    .add_sized([(width + spare).floor(), least_target(ui).y.max(30.0)], button)
                    .clicked()
                    && choice != current
                {
                    picked = Some(choice);
                }
            }
        });
    });
    picked
}

/// Shows a drop-down list under a title, with the choices that fail `is_allowed` greyed out.
/// Returns the one that was picked, unless it is `current`.
pub fn menu<T: Clone + PartialEq>(
    ui: &mut Ui,
    title: String,
    current: &T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
    is_allowed: impl Fn(&T) -> bool,
) -> Option<T> {
    let label = ui.prose(quiet(&title));
    let mut picked = None;
    let list = ComboBox::from_id_salt(title)
        .width(ui.available_width())
        .truncate()
        .selected_text(name(current));
    let shown = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (mut buttons, mut current_index) = (Vec::new(), 0);
        for choice in choices {
            let button = Button::selectable(choice == *current, name(&choice));
            let button = ui.add_enabled(is_allowed(&choice), button);
            if choice == *current {
                current_index = buttons.len();
            }
            if button.clicked() {
                // A list closes itself on a click, but not on Enter.
                ui.close();
                picked = Some(choice);
            }
            buttons.extend(button.enabled().then_some(button));
        }
        (buttons, current_index)
    });
    if let Some((buttons, current_index)) = shown.inner {
        steer_list(&shown.response, &buttons, current_index, picked.is_some());
    }
    shown.response.labelled_by(label.id);
    picked.filter(|picked| picked != current)
}

/// Shows a slider under its title and `words`, which describe its value. Returns the new value if
/// it was moved.
pub fn slider(
    ui: &mut Ui,
    palette: &Palette,
    title: String,
    value: u32,
    range: RangeInclusive<u32>,
    words: String,
) -> Option<u32> {
    let label = titled(ui, title, |ui| _ = ui.prose(bold(words)));
    let mut moved = value;
    let response = rail(ui, palette, ui.available_width(), Slider::new(&mut moved, range));
    (is_slid(ui, &response.labelled_by(label)) && moved != value).then_some(moved)
}

/// Shows a number that can be typed or dragged to any value in `range`, over a slider that stops at
/// `usual_most`. Returns the new value if either was changed.
pub fn number(
    ui: &mut Ui,
    palette: &Palette,
    title: String,
    value: u32,
    range: RangeInclusive<u32>,
    usual_most: u32,
) -> Option<u32> {
    let mut typed = value;
    let mut field = None;
    let label = titled(ui, title, |ui| {
        ui.spacing_mut().button_padding = vec2(7.0, 0.0);
        ui.style_mut().override_font_id = Some(bold_font(16.0));
        field = Some(
            ui.add(
                DragValue::new(&mut typed)
                    .range(range.clone())
                    .clamp_existing_to_range(false)
                    .speed(0.2)
                    .update_while_editing(false),
            ),
        );
    });
    field.map(|field| field.labelled_by(label));
    let usual = *range.start()..=usual_most.min(*range.end());
    let shown = value.clamp(*usual.start(), *usual.end());
    let mut slid = shown;
    let response = rail(
        ui,
        palette,
        ui.available_width(),
        Slider::new(&mut slid, usual).logarithmic(true).smart_aim(false),
    )
    .labelled_by(label);
    (typed != value).then_some(typed).or((is_slid(ui, &response) && slid != shown).then_some(slid))
}

/// Whether a change to this slider should count. A finger that lands on a slider may only mean to
/// scroll the page, so a vertical drag scrolls the page here and does not count.
fn is_slid(ui: &Ui, rail: &Response) -> bool {
    let (gone, step) = ui.input(|input| (input.pointer.total_drag_delta(), input.pointer.delta()));
    if least_target(ui) == Vec2::ZERO || !(rail.dragged() || rail.drag_stopped()) {
        return true;
    }
    // The direction is decided once for each drag, and kept in egui's memory until the drag ends.
    let id = rail.id.with("is sideways");
    let leaning =
        gone.filter(|gone| gone.length() > SURE_DRAG).map(|gone| gone.x.abs() > gone.y.abs());
    let is_sideways = ui.data_mut(|data| data.remove_temp(id)).or(leaning);
    if let Some(is_sideways) = is_sideways.filter(|_| rail.dragged()) {
        ui.data_mut(|data| data.insert_temp(id, is_sideways));
    }
    if is_sideways == Some(false) {
        ui.scroll_with_delta_animation(vec2(0.0, step.y), ScrollAnimation::none());
    }
    // A touch that never moved far enough to have a direction counts when the finger lifts.
    is_sideways.unwrap_or(rail.drag_stopped())
}

/// Shows a title with the contents of `right` at the far end of its line. Returns the title's id,
/// so that the control under it can be labelled by it.
fn titled(ui: &mut Ui, title: String, right: impl FnOnce(&mut Ui)) -> Id {
    let shown = ui.horizontal(|ui| {
        let label = ui.prose(quiet(title));
        ui.with_layout(Layout::right_to_left(Align::Center), right);
        label.id
    });
    ui.add_space(-6.0);
    shown.inner
}

/// Shows a slider in the game's colours, with no title and no value beside it.
pub fn rail(ui: &mut Ui, palette: &Palette, width: f32, slider: Slider) -> Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().slider_width = width;
        if least_target(ui).y > 0.0 {
            // The rail is tall for a finger, and a round handle would be as wide.
            ui.visuals_mut().handle_shape = HandleShape::Rect { aspect_ratio: 0.6 };
        }
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke = Stroke::new(2.5, palette.chosen);
        }
        ui.add(slider.show_value(false))
    });
    shown.inner
}

pub fn text_field(ui: &mut Ui, title: String, text: &mut String, hint: String) -> Response {
    limited_field(ui, title, text, hint, LONGEST_TEXT)
}

/// Shows a one-line text field under a title. It takes at most `longest` characters.
pub fn limited_field(
    ui: &mut Ui,
    title: String,
    text: &mut String,
    hint: String,
    longest: usize,
) -> Response {
    let label = ui.prose(quiet(title));
    let field = TextEdit::singleline(text)
        .hint_text(hint)
        .char_limit(longest)
        .margin(Margin::symmetric(11, 6))
        .vertical_align(Align::Center)
        .min_size(least_target(ui));
    ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id)
}

/// Shows a checkbox, and returns its new state if it was toggled.
pub fn switch(ui: &mut Ui, title: String, mut is_on: bool) -> Option<bool> {
    let shown = ui.scope(|ui| {
        let edge = Stroke::new(1.0, ui.visuals().weak_text_color());
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (state.corner_radius, state.bg_stroke) = (5.into(), edge);
        }
        let (title, room) = (
            title.into(),
            ui.available_width() - ui.spacing().icon_width - ui.spacing().icon_spacing,
        );
        let title = broken(ui, &title, room).map_or(title, Into::into);
        ui.checkbox(&mut is_on, title).changed()
    });
    shown.inner.then_some(is_on)
}

/// Shows a slider over every value that a bounded number may have. `title` is a message's key.
pub fn bounded<const MIN: u32, const MAX: u32>(
    ui: &mut Ui,
    model: &Model,
    title: &'static str,
    value: Bounded<MIN, MAX>,
    words: String,
) -> Option<Bounded<MIN, MAX>> {
    slider(ui, model.palette, model.say(title), value.get(), Bounded::<MIN, MAX>::RANGE, words)
        .map(Bounded::clamped)
}

/// Shows the two sliders for the first and the last level of a set of mazes, and returns their values.
pub fn levels(ui: &mut Ui, model: &Model, mut levels: Levels) -> Levels {
    let (first, last) = (levels.first(), levels.last());
    let level = |ui: &mut Ui, title, level| {
        let words = format!("{level} · {}", model.text.name("level", level));
        slider(ui, model.palette, model.say(title), level, Level::RANGE, words)
    };
    ui.prose(quiet(model.say("difficulty")));
    ui.add_space(-6.0);
    let usual_gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 24.0);
    ui.columns_const(|[left, right]| {
        if let Some(first) = level(left, "first-level", first) {
            levels = Levels::new(first, last);
        }
        if let Some(last) = level(right, "last-level", last) {
            levels = Levels::new(first.min(last), last);
        }
    });
    ui.spacing_mut().item_spacing.x = usual_gap;
    levels
}
