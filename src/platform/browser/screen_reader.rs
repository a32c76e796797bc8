//! Gives the outline to the page, which makes an element for each control. A page cannot tell whether a
//! screen reader is running, so it always has them. They also let Tab go through the game and out of it.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{inbox::tell, page};
use crate::platform::{Control, ControlRequest, Listening, Outline};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Listening(true));
    app.add_systems(Last, send_outline.run_if(resource_changed::<Outline>));
}

/// `assets/web/host.d.ts` describes this JSON. Ids go as text, since JavaScript's numbers are too short.
fn send_outline(outline: Res<Outline>) {
    let outline = json!({
        "board": outline.board,
        "controls": Vec::from_iter(outline.controls.iter().map(json_of)),
        "focus": outline.focus.map(|id| id.0.to_string()),
        "speech": Vec::from_iter(outline.speech.iter().map(|line| (line.number, &line.words))),
    });
    page::show_outline(&outline.to_string());
}

fn json_of(control: &Control) -> Value {
    let place = control.place;
    json!({
        "id": control.id.0.to_string(),
        "role": format!("{:?}", control.role),
        "name": control.name,
        "value": control.value,
        "number": control.number,
        "range": control.range,
        "isOn": control.is_on,
        "place": [place.x0, place.y0, place.width(), place.height()],
    })
}

/// With no id, it is the maze that is asked for.
fn request(id: Option<String>, action: Action, data: Option<ActionData>) {
    let target_node = id.and_then(|id| id.parse().ok()).map_or(Outline::BOARD, NodeId);
    tell(ControlRequest(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data }));
}

#[wasm_bindgen(js_name = controlFocused)]
pub fn control_focused(id: Option<String>) {
    request(id, Action::Focus, None);
}

#[wasm_bindgen(js_name = controlPressed)]
pub fn control_pressed(id: String) {
    request(Some(id), Action::Click, None);
}

#[wasm_bindgen(js_name = controlSet)]
pub fn control_set(id: String, number: f64) {
    request(Some(id), Action::SetValue, Some(ActionData::NumericValue(number)));
}
