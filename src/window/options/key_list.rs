//! The list of keys. Pressing an entry and then a key rebinds it.

use bevy_egui::egui::{Align, Button, Context, Layout, Modal, RichText, ScrollArea, Ui, vec2};

use crate::{
    game::controls::{BINDINGS, Binding},
    window::kit::{
        cards, focus,
        form::Form,
        model::Model,
        widgets::{action_button, note},
    },
};

const COLUMN_WIDTH: f32 = 350.0;

/// Shows the list over the whole window, if it is open.
pub fn show(context: &Context, model: &Model, form: &mut Form) {
    if !form.key_list.is_open {
        return form.key_list.rebinding = None;
    }
    let room = context.viewport_rect().size() - vec2(60.0, 60.0);
    let column_count = if room.x > 2.0 * COLUMN_WIDTH { 2 } else { 1 };
    let modal = Modal::new("keys".into()).frame(cards::card_frame(model.palette).inner_margin(18));
    let shown = modal.show(context, |ui| {
        ui.set_width((column_count as f32 * COLUMN_WIDTH).min(room.x).max(120.0));
        ui.horizontal(|ui| heading(ui, model, form));
        let height = (room.y - 40.0).max(40.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(24.0, 3.0);
            ui.columns(column_count, |columns| {
                for (ui, bindings) in
                    columns.iter_mut().zip(BINDINGS.chunks(BINDINGS.len().div_ceil(column_count)))
                {
                    for binding in bindings.iter() {
                        entry(ui, binding, model, form);
                    }
                }
            });
            ui.add_space(8.0);
            for key in [
                "keys-rebind",
                "keys-fixed",
                "keys-pointer",
                "keys-gamepad",
                "keys-editor",
                "keys-race",
            ] {
                note(ui, model.say(key));
            }
            focus::scroll_to_focus(ui);
        });
    });
    form.key_list.is_open &= !shown.backdrop_response.clicked();
}

fn heading(ui: &mut Ui, model: &Model, form: &mut Form) {
    ui.heading(model.say("keys"));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        form.key_list.is_open &=
            !ui.add(action_button(model.say("close"), model.palette)).clicked();
        if ui
            .add_enabled(!form.options.keys.is_empty(), Button::new(model.say("reset-keys")))
            .clicked()
        {
            form.options.keys.clear();
        }
    });
}

/// Shows an action and its keys as a button. A click makes it wait for the key to bind.
fn entry(ui: &mut Ui, binding: &Binding, model: &Model, form: &mut Form) {
    let is_waiting = form.key_list.rebinding == Some(binding.action);
    let keys = if is_waiting {
        model.say("press-a-key")
    } else {
        binding.key_caps(&form.options).join("  ·  ")
    };
    let button = Button::new(model.text.name("action", binding.name))
        .right_text(RichText::new(keys).small());
    let response =
        ui.add(button.selected(is_waiting).wrap().min_size(vec2(ui.available_width(), 28.0)));
    if response.clicked() {
        form.key_list.rebinding = Some(binding.action);
        // Give up the focus, or Enter, pressed as the new key, would press this button again.
        response.surrender_focus();
    }
}
