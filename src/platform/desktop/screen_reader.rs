//! Gives the outline to the system's screen reader, through the AccessKit adapter of Bevy's window.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    winit::{
        EventLoopProxyWrapper, WinitUserEvent,
        accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
    },
};
use bevy_egui::egui::accesskit::{
    self, Action, Affine, Live, Node, NodeId, Role, Tree, TreeId, TreeUpdate,
};

use crate::platform::{Control, ControlRequest, Listening, NextFrame, Outline};

const ROOT: NodeId = NodeId(0);
/// The spoken lines are numbered from here.
const FIRST_LINE: u64 = 2;
/// How often to look whether a screen reader has started, and then whether it has asked for anything.
const SELDOM: Duration = Duration::from_secs(2);
const OFTEN: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    // Bevy would otherwise send a tree of its own, with nothing in it.
    app.add_systems(Startup, |mut bevys_own: ResMut<ManageAccessibilityUpdates>| {
        bevys_own.set(false)
    });
    app.add_systems(Startup, wake_for_requests).add_systems(Last, (listen, send_outline).chain());
}

/// AccessKit's requests are put in a queue and do not wake a sleeping game, so a thread watches for them.
/// Remove this when Bevy wakes its event loop for them.
fn wake_for_requests(
    requested: Res<AccessibilityRequested>,
    queues: Res<WinitActionRequestHandlers>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let (requested, event_loop) = (requested.clone(), event_loop.clone());
    let queues: Vec<_> = queues.values().cloned().collect();
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(SELDOM);
        }
        while event_loop.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(OFTEN);
            while queues.iter().all(|queue| queue.lock().is_ok_and(|queue| queue.is_empty())) {
                thread::sleep(OFTEN);
            }
        }
    });
}

fn listen(
    requested: Res<AccessibilityRequested>,
    mut listening: ResMut<Listening>,
    mut actions: MessageReader<ActionRequest>,
    mut requests: MessageWriter<ControlRequest>,
    next_frame: Res<NextFrame>,
) {
    let has_requests = !actions.is_empty();
    requests.write_batch(actions.read().map(|action| ControlRequest(action.0.clone())));
    if listening.set_if_neq(Listening(requested.get())) || has_requests {
        next_frame.at_once();
    }
}

/// `NonSendMarker` keeps this system on the main thread, where the adapters are.
fn send_outline(outline: Res<Outline>, window: Single<(Entity, &Window)>, _: NonSendMarker) {
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        // A reader that is restarted needs the whole tree again, and nothing says when that happens.
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| tree_of(&outline, window));
        }
    });
}

fn tree_of(outline: &Outline, window: &Window) -> TreeUpdate {
    let mut board = Node::new(Role::Canvas);
    board.set_label(&*outline.board);
    board.add_action(Action::Focus);
    board.set_bounds(accesskit::Rect::new(0.0, 0.0, window.width().into(), window.height().into()));
    let mut nodes = vec![(Outline::BOARD, board)];
    for line in &outline.speech {
        // A live node is read out when it appears.
        let mut node = Node::new(Role::Label);
        node.set_value(&*line.words);
        node.set_live(Live::Polite);
        nodes.push((NodeId(FIRST_LINE + u64::from(line.number)), node));
    }
    nodes.extend(outline.controls.iter().map(|control| (control.id, node_of(control))));

    let mut root = Node::new(Role::Window);
    root.set_label(&*window.title);
    root.set_transform(Affine::scale(window.scale_factor().into()));
    root.set_children(nodes.iter().map(|(id, _)| *id).collect::<Vec<_>>());
    nodes.push((ROOT, root));
    TreeUpdate {
        nodes,
        tree: Some(Tree::new(ROOT)),
        tree_id: TreeId::ROOT,
        focus: outline.focus.unwrap_or(Outline::BOARD),
    }
}

fn node_of(control: &Control) -> Node {
    let mut node = Node::new(control.role);
    node.set_bounds(control.place);
    match (control.role, &control.value) {
        (Role::Label, _) => node.set_value(&*control.name),
        // Linux gives a reader no value for a list or a plain field, so it is part of the name.
        (_, Some(value)) if control.number.is_none() && !value.is_empty() => {
            node.set_label(format!("{}: {value}", control.name))
        }
        _ => node.set_label(&*control.name),
    }
    if let Some(is_on) = control.is_on {
        node.set_toggled(is_on.into());
    }
    if let Some((number, (least, most))) = control.number.zip(control.range) {
        node.set_numeric_value(number);
        node.set_min_numeric_value(least);
        node.set_max_numeric_value(most);
    }
    let actions: &[Action] = match control.role {
        Role::Label | Role::Image => &[],
        Role::Slider | Role::SpinButton => {
            &[Action::Focus, Action::SetValue, Action::Increment, Action::Decrement]
        }
        _ => &[Action::Focus, Action::Click],
    };
    actions.iter().for_each(|&action| node.add_action(action));
    node
}
