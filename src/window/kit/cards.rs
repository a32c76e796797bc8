//! Cards, the rounded boxes that float over the maze, and helpers that lay out their contents.

use bevy_egui::egui::{
    Align, Align2, Area, Context, Frame, Id, Layout, Margin, Order, Rect, ScrollArea, Stroke, Ui,
    vec2,
};

use super::focus::scroll_to_focus;
use crate::window::theme::palette::Palette;

/// The space round cards, in points.
pub const GAP: f32 = 14.0;
/// The space between a card and the top or the bottom of its room.
const EDGE_GAP: f32 = 7.0;
const CARD_MARGIN: Margin = Margin::symmetric(14, 5);
/// The margin inside a card that has less than `NARROW` points of width to stand in.
const NARROW_MARGIN: Margin = Margin::symmetric(8, 5);
const NARROW: f32 = 440.0;

pub fn card_frame(palette: &Palette) -> Frame {
    // Even where a theme has no outlines, a card must stand out from the floor under it.
    let rim = Stroke::new(1.5, palette.rim.lerp_to_gamma(palette.text, 0.12));
    Frame::new().fill(palette.card).stroke(rim).corner_radius(20).inner_margin(CARD_MARGIN)
}

/// The width that a card in this room takes on each side of its contents.
pub fn side_margin(room: Rect) -> f32 {
    2.0 + f32::from(if room.width() < NARROW { NARROW_MARGIN.left } else { CARD_MARGIN.left })
}

/// Shows a card at one side of `room`, and returns the rectangle that it covers. Its contents
/// scroll if they need much more than half of the room's height. `name` is its egui id.
pub fn card(
    context: &Context,
    name: &str,
    room: Rect,
    side: Align2,
    palette: &Palette,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    card_in(context, (name, Order::Middle), room, side, palette, contents)
}

/// Like [`card`], in a layer of this order, which may put it over an overlay.
pub fn card_in(
    context: &Context,
    (name, order): (&str, Order),
    room: Rect,
    side: Align2,
    palette: &Palette,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let place = side.pos_in_rect(&room.shrink2(vec2(0.0, EDGE_GAP.min(room.height() / 2.0))));
    let area = Area::new(Id::new(name)).order(order).pivot(side).fixed_pos(place).fade_in(false);
    let shown = area.show(context, |ui| {
        let (margin, share) =
            if room.width() < NARROW { (NARROW_MARGIN, 0.6) } else { (CARD_MARGIN, 0.55) };
        ui.set_max_size((vec2(room.width(), room.height() * share)).max(vec2(120.0, 80.0)));
        card_frame(palette).inner_margin(margin).show(ui, |ui| {
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
                contents(ui);
                scroll_to_focus(ui);
            });
        });
    });
    shown.response.rect
}

/// Lays out a row that wraps, with its items centred on lines of this height.
pub fn row(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, contents);
}

/// Lays out a row that never wraps, and is at least this high even when it is empty.
pub fn line(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.set_min_height(height);
            contents(ui);
        },
    );
}

/// Shows contents that scroll if they are taller than `height`.
pub fn scrolled(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
}
