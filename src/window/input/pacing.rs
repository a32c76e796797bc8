//! Spreads window events over several frames where they would be misread in one, and releases
//! modifier keys that the system leaves stuck.
//!
//! egui 0.36 loses a click on a slider that begins and ends in one frame, and bevy_egui 0.42 reads
//! every key with the modifiers as they are at the end of the frame. So such events get a frame
//! each, in order. Remove the pacing when both read each event as it came.
//!
//! A finger also gets a frame of hovering before it lands, in which the interface can claim it.

use std::collections::VecDeque;

use bevy::{
    ecs::message::{MessageCursor, MessageUpdateSystems},
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
    winit::RawWinitWindowEvent,
};
use winit::keyboard::ModifiersState;

use crate::platform::NextFrame;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>().init_resource::<Landing>();
    app.add_systems(First, pace_events.after(MessageUpdateSystems));
}

/// Whether a finger is about to land, so that this frame's cursor move is only pretend.
#[derive(Resource, Default)]
pub struct Landing(pub bool);

#[derive(Default)]
struct Queue {
    /// How far the window's events have been read, so that those put back are not queued twice.
    cursor: MessageCursor<WindowEvent>,
    /// The events that have arrived but have not yet been given to a frame.
    waiting: VecDeque<WindowEvent>,
    /// The press of each modifier key that is down, as of the end of the queue.
    modifiers: Vec<KeyboardInput>,
    /// The id of each finger that is down, as of the end of the queue.
    fingers: Vec<u64>,
}

/// Takes the new window events out of Bevy's message queues before other systems read them, and
/// puts back only those that are due in this frame.
fn pace_events(
    mut queue: Local<Queue>,
    mut events: ResMut<Messages<WindowEvent>>,
    (mut keys, mut touches): (ResMut<Messages<KeyboardInput>>, ResMut<Messages<TouchInput>>),
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut landing: ResMut<Landing>,
    next_frame: Res<NextFrame>,
) {
    let arrived: Vec<_> = queue.cursor.read(&events).cloned().collect();
    for raw in raw_events.read() {
        if let winit::event::WindowEvent::ModifiersChanged(modifiers) = raw.event {
            queue.release_stuck(modifiers.state(), &arrived);
        }
    }
    for event in arrived {
        queue.push(event);
    }

    let due = queue.take_due();
    landing.0 = queue
        .waiting
        .front()
        .and_then(touch_of)
        .is_some_and(|touch| touch.phase == TouchPhase::Started);
    events.clear();
    keys.clear();
    keys.write_batch(due.iter().filter_map(key_of).cloned());
    touches.clear();
    touches.write_batch(due.iter().filter_map(touch_of).copied());
    events.write_batch(due);
    queue.cursor = events.get_cursor_current();
    if !queue.waiting.is_empty() {
        next_frame.at_once();
    }
}

impl Queue {
    fn push(&mut self, event: WindowEvent) {
        if let Some(key) = key_of(&event).filter(|key| modifier_of(key).is_some()) {
            self.modifiers.retain(|down| down.key_code != key.key_code);
            if key.state.is_pressed() {
                self.modifiers.push(key.clone());
            }
        }
        if let Some(&TouchInput { phase, position, window, id, .. }) = touch_of(&event) {
            self.fingers.retain(|&finger| finger != id);
            // A pretend cursor move makes the first finger hover before it lands.
            if phase == TouchPhase::Started && self.fingers.is_empty() {
                self.waiting.push_back(CursorMoved { window, position, delta: None }.into());
            }
            if matches!(phase, TouchPhase::Started | TouchPhase::Moved) {
                self.fingers.push(id);
            }
        }
        self.waiting.push_back(event);
    }

    /// Queues a release for each modifier key that is no longer held but was never released. macOS
    /// keeps the release of its screenshot shortcut to itself, and says only which modifiers are
    /// held at the next event.
    fn release_stuck(&mut self, held: ModifiersState, arrived: &[WindowEvent]) {
        let is_released = |down: &KeyboardInput| {
            arrived
                .iter()
                .filter_map(key_of)
                .any(|key| key.key_code == down.key_code && !key.state.is_pressed())
        };
        let is_stuck = |down: &&KeyboardInput| {
            modifier_of(down).is_some_and(|modifier| !held.contains(modifier)) && !is_released(down)
        };
        let stuck: Vec<_> = self.modifiers.iter().filter(is_stuck).cloned().collect();
        for down in stuck {
            self.push(KeyboardInput { state: ButtonState::Released, ..down }.into());
        }
    }

    /// Takes this frame's events from the queue. It stops after a press or release of a mouse
    /// button or finger, before a finger lands, and before a modifier that would change a key
    /// already taken.
    fn take_due(&mut self) -> Vec<WindowEvent> {
        let (mut due, mut has_typed) = (Vec::new(), false);
        let is_modifier = |event: &WindowEvent| key_of(event).and_then(modifier_of).is_some();
        while let Some(event) =
            self.waiting.pop_front_if(|event| !(has_typed && is_modifier(event)))
        {
            has_typed |=
                !is_modifier(&event) && key_of(&event).is_some_and(|key| key.state.is_pressed());
            let is_click = matches!(event, WindowEvent::MouseButtonInput(_))
                || touch_of(&event).is_some_and(|touch| touch.phase != TouchPhase::Moved);
            due.push(event);
            let next_touch = self.waiting.front().and_then(touch_of);
            if is_click || next_touch.is_some_and(|touch| touch.phase == TouchPhase::Started) {
                break;
            }
        }
        due
    }
}

fn key_of(event: &WindowEvent) -> Option<&KeyboardInput> {
    if let WindowEvent::KeyboardInput(key) = event { Some(key) } else { None }
}

fn touch_of(event: &WindowEvent) -> Option<&TouchInput> {
    if let WindowEvent::TouchInput(touch) = event { Some(touch) } else { None }
}

fn modifier_of(key: &KeyboardInput) -> Option<ModifiersState> {
    match key.logical_key {
        Key::Shift => Some(ModifiersState::SHIFT),
        Key::Control => Some(ModifiersState::CONTROL),
        Key::Alt => Some(ModifiersState::ALT),
        Key::Super | Key::Meta => Some(ModifiersState::SUPER),
        _ => None,
    }
}
