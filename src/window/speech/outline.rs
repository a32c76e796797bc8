//! Listing the interface for a screen reader, and doing what the reader asks of it.
//!
//! egui describes every widget, with its nesting and its layout. A listener needs much less: the controls
//! and the words that can be reached just now, in reading order, each with its name.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{
        self, LayerId,
        accesskit::{self, Node, NodeId, Role, Toggled, TreeUpdate},
    },
};

use super::lines::Speech;
use crate::{
    game::{
        controls::Action,
        options::Options,
        text::{Text, say},
    },
    platform::{Control, ControlRequest, Listening, NextFrame, Outline},
    window::kit::navigation::{Navigation, Page},
};

/// The kinds of widget that are worth hearing of.
const ROLES: [Role; 9] = {
    use Role::*;
    [Label, Button, CheckBox, ComboBox, Slider, SpinButton, TextInput, MultilineTextInput, Image]
};

/// Adds the systems that need `bevy_egui`.
pub fn egui_plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        pass_requests
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass)
            .run_if(resource_equals(Listening(true))),
    );
    app.add_systems(
        PostUpdate,
        make_outline
            .after(EguiPostUpdateSet::ProcessOutput)
            .run_if(resource_equals(Listening(true))),
    );
}

fn pass_requests(
    mut requests: MessageReader<ControlRequest>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    next_frame: Res<NextFrame>,
) {
    let (mut context, mut input) = egui.into_inner();
    let context = context.get_mut();
    context.enable_accesskit();
    for ControlRequest(request) in requests.read() {
        if request.target_node == Outline::BOARD {
            // With no control in focus, the keys move the mouse.
            context.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)));
        } else {
            input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
        }
        next_frame.at_once();
    }
}

fn make_outline(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    mut outline: ResMut<Outline>,
    mut speech: ResMut<Speech>,
    mut told_place: Local<(Option<LayerId>, Page)>,
    (text, options, navigation): (Res<Text>, Res<Options>, Res<Navigation>),
) {
    let (mut context, output) = egui.into_inner();
    let (context, Some(tree)) = (context.get_mut(), &output.platform_output.accesskit_update)
    else {
        return;
    };
    let controls = controls_in(tree, context);

    // A dialog or a page opens without taking the focus, so the reader would not notice it by itself. Its
    // heading is the first of its words, which come a frame or two after it was asked for.
    let place = (context.memory(|memory| memory.top_modal_layer()), navigation.page);
    let is_new = |control: &&Control| outline.controls.iter().all(|old| old.name != control.name);
    let heading = controls.iter().filter(is_new).find(|control| control.role == Role::Label);
    if place == (None, Page::Mode) {
        *told_place = place;
    } else if let Some(heading) = heading.filter(|_| place != *told_place) {
        speech.say(heading.name.clone());
        *told_place = place;
    }

    let [again, more, look] = [Action::SayAgain, Action::SayMore, Action::LookAhead]
        .map(|action| action.key_cap(&options));
    outline.set_if_neq(Outline {
        board: say!(text, "ear-board", again = again, more = more, look = look),
        focus: Some(tree.focus).filter(|&focus| controls.iter().any(|control| control.id == focus)),
        controls,
        speech: speech.lines().to_vec(),
    });
}

/// The controls and words of egui's tree in reading order, without those that a dialog covers or that
/// are greyed out. The map alone has some eighty of those.
fn controls_in(tree: &TreeUpdate, context: &egui::Context) -> Vec<Control> {
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let reachable = reachable_widgets(context);
    let mut waiting = Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root));
    let mut controls = Vec::new();
    while let Some(id) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        waiting.extend(node.children().iter().rev());
        if reachable.contains(&id) && !node.is_disabled() && ROLES.contains(&node.role()) {
            controls.extend(control_of(id, node, &nodes, context.zoom_factor()));
        }
    }
    controls
}

fn reachable_widgets(context: &egui::Context) -> HashSet<NodeId> {
    let widgets: Vec<_> = context.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        widgets.map(|widget| (widget.layer_id, widget.id)).collect()
    });
    let is_reachable = |layer| context.memory(|memory| memory.allows_interaction(layer));
    widgets
        .into_iter()
        .filter(|&(layer, _)| is_reachable(layer))
        .map(|(_, id)| id.accesskit_id())
        .collect()
}

/// `None` for a picture that only decorates, since it has no name.
fn control_of(
    id: NodeId,
    node: &Node,
    nodes: &HashMap<NodeId, &Node>,
    zoom: f32,
) -> Option<Control> {
    let title = node.labelled_by().first().and_then(|label| nodes.get(label)?.value());
    let (name, value) = match node.role() {
        Role::Label => (node.value()?, None),
        _ => (title.or(node.label()).or(node.placeholder())?, node.value()),
    };
    let range = node.min_numeric_value().zip(node.max_numeric_value());
    let is_on = node.toggled().map(|toggled| toggled == Toggled::True);
    Some(Control {
        id,
        role: node.role(),
        // Chinese and Japanese are given to egui with their lines already broken.
        name: Some(name.replace('\n', " ")).filter(|name| !name.is_empty())?,
        value: value.map(String::from),
        number: node.numeric_value(),
        range,
        // egui marks any button that is not chosen as switched off, which a reader would say each time.
        is_on: is_on.filter(|&is_on| is_on || node.role() == Role::CheckBox),
        place: accesskit::Affine::scale(zoom.into()).transform_rect_bbox(node.bounds()?),
    })
}
