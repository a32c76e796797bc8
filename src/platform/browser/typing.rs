//! Typing in the browser. A real HTML text field lies over whichever of egui's fields has the
//! focus, since only that brings up a soft keyboard, an input method and the browser's own copy and
//! paste.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers, WidgetType},
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{inbox::tell, page};

/// A field that is taller than this, in points, takes several lines.
const TALLEST_LINE: f32 = 70.0;

#[derive(Message)]
enum Typing {
    /// The whole text that the HTML field holds after a change.
    Text(String),
    /// The key that ended the typing, such as Enter.
    Key(Key),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Typing>();
    app.add_systems(
        PreUpdate,
        pass_to_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PostUpdate, place_field.after(EguiPostUpdateSet::ProcessOutput));
}

/// Called by the page whenever the text in its field changes.
#[wasm_bindgen]
pub fn typed(text: String) {
    tell(Typing::Text(text));
}

/// Called by the page when a key ends the typing.
#[wasm_bindgen(js_name = typingEnded)]
pub fn typing_ended(key: &str) {
    if let Some(key) = Key::from_name(key) {
        tell(Typing::Key(key));
    }
}

/// Replays what was typed in the HTML field as input for egui.
fn pass_to_egui(
    mut typing: MessageReader<Typing>,
    egui: Single<(&mut EguiInput, &mut EguiContextSettings)>,
) {
    let (mut input, mut settings) = egui.into_inner();
    // bevy_egui has a hidden field of its own, which would repeat some keys.
    settings.input_system_settings.run_write_text_agent_channel_messages_system = false;
    // The canvas has lost the focus to the field, and egui must not take that for leaving.
    input.focused = true;
    let tap = |key, modifiers| {
        let event = move |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        [true, false].map(event)
    };
    for typing in typing.read() {
        match typing {
            Typing::Text(text) => {
                // Select all, delete and type again, so that egui's field matches the page's.
                input.events.extend(tap(Key::A, Modifiers::COMMAND));
                input.events.extend(tap(Key::Backspace, Modifiers::NONE));
                input.events.push(Event::Text(text.clone()));
            }
            Typing::Key(key) => input.events.extend(tap(*key, Modifiers::NONE)),
        }
    }
}

/// Lays the HTML field over egui's focused text field, or hides it if there is none.
fn place_field(egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, EguiOutput { platform_output: output, .. }) = egui.into_inner();
    let context = context.get_mut();
    let focused = context.memory(|memory| memory.focused()).filter(|_| output.ime.is_some());
    let Some(field) = focused.and_then(|id| context.read_response(id)) else {
        return page::hide_field();
    };
    let mut events = output.events.iter().map(|event| event.widget_info());
    let text = events.rfind(|info| info.typ == WidgetType::TextEdit);
    let has_lines = field.rect.height() > TALLEST_LINE;
    // A list may be longer than the part of it that shows.
    let place = if has_lines { field.interact_rect } else { field.rect } * context.zoom_factor();
    let text = text.and_then(|info| info.current_text_value.clone());
    page::show_field(text, place.left(), place.top(), place.width(), place.height(), has_lines);
}
