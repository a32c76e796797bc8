//! Whether the keyboard and the pointer belong to an egui control or to the maze, and showing the
//! player which control has the keyboard.

use bevy_egui::egui::{self, Context, EventFilter, Key, Response, Stroke, StrokeKind, Ui};

use super::style::ROUNDING;
use crate::window::{
    input::{KeyboardFocus, UiFocus},
    theme::palette::Palette,
};

/// The room that is kept round a control which is scrolled into view, in points.
const SCROLL_MARGIN: f32 = 14.0;

/// Works out whether the interface or the maze should get the keys and the pointer.
///
/// `has_dialog` says that something modal covers the window, and `covers_tools` that another page
/// of the panel is open in place of the editor's tools.
pub fn focus_of(context: &Context, has_dialog: bool, covers_tools: bool) -> UiFocus {
    let is_typing = has_dialog || context.text_edit_focused();
    // After a click on any control, the keys move the mouse again.
    if !is_typing && context.input(|input| input.pointer.any_released()) {
        context.memory_mut(|memory| {
            if let Some(id) = memory.focused() {
                memory.surrender_focus(id);
            }
        });
    }
    let keyboard = match context.memory(egui::Memory::focused) {
        _ if is_typing => KeyboardFocus::Typing,
        Some(_) => KeyboardFocus::Control,
        None if covers_tools || egui::Popup::is_any_open(context) => KeyboardFocus::Control,
        None => KeyboardFocus::Maze,
    };
    let layer = context.pointer_latest_pos().and_then(|at| context.layer_id_at(at));
    // Whatever floats over the maze is in an egui layer above the background.
    let is_over_card = layer.is_some_and(|layer| layer.order != egui::Order::Background);
    UiFocus {
        keyboard,
        has_pointer: has_dialog || is_over_card || egui::Popup::is_any_open(context),
        cards: cards(context),
        ..UiFocus::default()
    }
}

/// The places of whatever floats over the maze and takes taps, in logical pixels.
fn cards(context: &Context) -> Vec<bevy::math::Rect> {
    let layers = context.memory(|memory| memory.areas().visible_layer_ids());
    let floating = layers.into_iter().filter(|layer| layer.order != egui::Order::Background);
    let places = floating.filter_map(|layer| {
        let place = context.memory(|memory| memory.area_rect(layer.id))?;
        (context.layer_id_at(place.center())?.order != egui::Order::Background).then_some(place)
    });
    let scaled = places.map(|place| place * context.zoom_factor());
    scaled
        .map(|place| bevy::math::Rect::new(place.min.x, place.min.y, place.max.x, place.max.y))
        .collect()
}

fn focused(context: &Context) -> Option<Response> {
    context.read_response(context.memory(|memory| memory.focused())?)
}

/// Draws a ring round the control that has the keyboard focus.
pub fn ring_focus(context: &Context, palette: &Palette) {
    if let Some(response) = focused(context).filter(|response| response.interact_rect.is_positive())
    {
        let painter = context.layer_painter(response.layer_id);
        painter.rect_stroke(
            response.interact_rect.expand(1.0),
            ROUNDING,
            Stroke::new(2.0, palette.text),
            StrokeKind::Outside,
        );
    }
}

/// Scrolls a control into view when it gains the keyboard focus. Call this last inside a scroll
/// area.
pub fn scroll_to_focus(ui: &mut Ui) {
    let now = focused(ui.ctx()).filter(|response| response.layer_id == ui.layer_id());
    let (key, id) = (ui.id().with("focus"), now.as_ref().map(|response| response.id));
    // Scroll only when the focus moves, so that the player can still scroll away from it.
    if ui.data(|data| data.get_temp(key)) != Some(id) {
        ui.data_mut(|data| data.insert_temp(key, id));
        now.inspect(|response| ui.scroll_to_rect(response.rect.expand(SCROLL_MARGIN), None));
    }
}

/// Makes an open drop-down list work by keys. The focus goes from its `opener` to the current choice, moves
/// among the `choices` with the arrows, and comes back when one is picked. By itself, egui would move it to
/// whatever is nearest, even under the list.
pub fn steer_list(opener: &Response, choices: &[Response], current: usize, is_picked: bool) {
    let target = match choices.iter().position(Response::has_focus) {
        Some(_) if is_picked => Some(opener),
        Some(index) => {
            let own_arrows = EventFilter { vertical_arrows: true, ..Default::default() };
            opener
                .ctx
                .memory_mut(|memory| memory.set_focus_lock_filter(choices[index].id, own_arrows));
            let [up, down] = [Key::ArrowUp, Key::ArrowDown]
                .map(|key| opener.ctx.input(|input| input.num_presses(key)));
            choices.get((index + down).saturating_sub(up)).filter(|_| up != down)
        }
        None if opener.has_focus() => choices.get(current),
        None => None,
    };
    if let Some(target) = target {
        target.request_focus();
        // The arrows are claimed only from the frame after that in which the focus came.
        opener.ctx.request_repaint();
    }
}
