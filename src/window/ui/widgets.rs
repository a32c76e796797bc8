//! The few widgets that the rest of the interface is made of.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Align2, Area, Button, CollapsingHeader, Color32, ComboBox, Context, DragValue, Frame,
    Id, Layout, Margin, Painter, Pos2, Rect, Response, RichText, ScrollArea, Sense, Shape, Slider,
    Stroke, StrokeKind, TextEdit, TextStyle, Ui, Vec2, vec2,
};

use super::{
    desk::LONGEST_TEXT,
    style::{ROUNDING, bold},
};
use crate::{game::score::Medal, window::palette::Palette};

/// The space round cards, in points.
pub const GAP: f32 = 14.0;
const CARD_MARGIN: Margin = Margin::symmetric(20, 9);

pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).weak()
}

pub fn note(ui: &mut Ui, text: String) {
    ui.label(quiet(text).small());
}

pub fn card_frame(palette: &Palette) -> Frame {
    let rim =
        if palette.rim == palette.well { Stroke::NONE } else { Stroke::new(1.0, palette.rim) };
    Frame::new().fill(palette.card).stroke(rim).corner_radius(24).inner_margin(CARD_MARGIN)
}

/// A card that floats at one side of `room`, and scrolls if it needs over half of it. Returns its place.
pub fn card(
    context: &Context,
    name: &str,
    room: Rect,
    side: Align2,
    palette: &Palette,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let place = side.pos_in_rect(&room.shrink2(vec2(0.0, GAP.min(room.height() / 2.0))));
    let area = Area::new(Id::new(name)).pivot(side).fixed_pos(place).fade_in(false);
    let shown = area.show(context, |ui| {
        ui.set_max_size((vec2(room.width(), room.height() * 0.55)).max(vec2(120.0, 80.0)));
        card_frame(palette).show(ui, |ui| {
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
                contents(ui);
                scroll_to_focus(ui);
            });
        });
    });
    shown.response.rect
}

/// A row that wraps, whose items are centred on a line of this height.
pub fn row(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, contents);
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
        ui.columns(choices.len(), |columns| {
            for (ui, &choice) in columns.iter_mut().zip(choices) {
                let button =
                    Button::selectable(choice == current, RichText::new(name(choice)).size(15.0))
                        .truncate();
                if wide_button(ui, button, 30.0).clicked() && choice != current {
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
        ui.style_mut().override_font_id = Some(super::style::bold_font(16.0));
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
        let turn = bevy_egui::egui::emath::Rot2::from_angle(openness * std::f32::consts::FRAC_PI_2);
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

/// A medal has one, two or three stars, so that its colour is not all that tells it.
pub fn paint_medal(painter: &Painter, centre: Pos2, radius: f32, medal: Medal) {
    let (face, stars): (_, &[(f32, f32, f32)]) = match medal {
        Medal::Bronze => (Color32::from_rgb(0xe0, 0x9a, 0x62), &[(0.0, 0.0, 0.58)]),
        Medal::Silver => {
            (Color32::from_rgb(0xd3, 0xd9, 0xde), &[(-0.38, 0.0, 0.42), (0.38, 0.0, 0.42)])
        }
        Medal::Gold => (
            Color32::from_rgb(0xff, 0xcd, 0x38),
            &[(0.0, -0.4, 0.36), (-0.37, 0.24, 0.36), (0.37, 0.24, 0.36)],
        ),
    };
    let ink = Color32::from_rgb(0x4a, 0x30, 0x0c);
    painter.circle(centre, radius, face, Stroke::new((radius / 12.0).max(1.0), ink));
    for &(x, y, size) in stars {
        let tip = |index: u8, share: f32| {
            centre
                + (vec2(x, y)
                    + Vec2::angled((f32::from(index) / 10.0 - 0.25) * std::f32::consts::TAU)
                        * size
                        * share)
                    * radius
        };
        // A star is not convex, so each of its points is a kite of its own.
        for point in (0..10).step_by(2) {
            let kite = vec![
                tip(point + 5, 0.2),
                tip(point + 9, 0.45),
                tip(point, 1.0),
                tip(point + 1, 0.45),
            ];
            painter.add(Shape::convex_polygon(kite, ink, Stroke::NONE));
        }
    }
}

pub fn medal(ui: &mut Ui, medal: Medal, size: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    paint_medal(ui.painter(), rect.center(), size / 2.0 - 1.0, medal);
    response
}

/// A small medal and a few words, which a wrapping row keeps together.
pub fn medal_with(ui: &mut Ui, medal: Medal, words: String) -> Response {
    let colour = ui.visuals().weak_text_color();
    let words = ui.painter().layout_no_wrap(words, TextStyle::Small.resolve(ui.style()), colour);
    let (rect, response) =
        ui.allocate_exact_size(vec2(words.size().x + 30.0, 22.0), Sense::hover());
    paint_medal(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 10.0, medal);
    ui.painter().galley(rect.left_center() + vec2(26.0, -words.size().y / 2.0), words, colour);
    response
}

fn focused(context: &Context) -> Option<Response> {
    context.read_response(context.memory(|memory| memory.focused())?)
}

/// Shows which control the keyboard is on.
pub fn ring_focus(context: &Context, palette: &Palette) {
    if let Some(response) = focused(context).filter(|response| response.interact_rect.is_positive())
    {
        let painter = context.layer_painter(response.layer_id);
        painter.rect_stroke(
            response.interact_rect.expand(1.0),
            ROUNDING,
            Stroke::new(2.0, palette.guide),
            StrokeKind::Outside,
        );
    }
}

/// At the end of a scroll area: brings in a control that has just been reached by keyboard.
pub fn scroll_to_focus(ui: &mut Ui) {
    let now = focused(ui.ctx()).filter(|response| response.layer_id == ui.layer_id());
    let (key, id) = (ui.id().with("focus"), now.as_ref().map(|response| response.id));
    if ui.data(|data| data.get_temp(key)) != Some(id) {
        ui.data_mut(|data| data.insert_temp(key, id));
        now.inspect(|response| ui.scroll_to_rect(response.rect.expand(GAP), None));
    }
}
