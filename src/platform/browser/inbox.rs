//! The functions that JavaScript calls to tell the game something. They are called outside any
//! system, so what they bring waits for the next frame, and they wake the game for it.

use std::{
    cell::{Cell, OnceCell, RefCell},
    time::Duration,
};

use bevy::{
    ecs::world::CommandQueue,
    prelude::*,
    window::{FileDragAndDrop, WindowEvent},
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::page;
use crate::platform::{BackPressed, Choice, LinkLeft, LinkOpened, Pasted};

thread_local! {
    /// The function that wakes the game.
    static RING: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
    /// Messages that wait to be written into the world at the start of the next frame.
    static NEWS: RefCell<CommandQueue> = RefCell::default();
    /// The answer from the browser's file chooser.
    static CHOICE: Cell<Choice> = const { Cell::new(Choice::Waiting) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, |world: &mut World| NEWS.take().apply(world));
}

/// A timer that can end a sleep between frames.
#[derive(Resource)]
pub struct Alarm;

impl Alarm {
    pub fn new(ring: impl Fn() + 'static) -> Self {
        RING.with(|slot| _ = slot.set(Box::new(ring)));
        Self
    }

    /// Sets the alarm to ring after `delay`, replacing any earlier delay.
    pub fn set(&self, delay: Duration) {
        page::wake_after(delay.as_secs_f64() * 1000.0);
    }
}

/// Queues a message for the next frame, and wakes the game.
pub(super) fn tell(message: impl Message) {
    NEWS.with_borrow_mut(|news| news.push(|world: &mut World| _ = world.write_message(message)));
    wake();
}

pub(super) fn take_choice() -> Choice {
    CHOICE.replace(Choice::Waiting)
}

#[wasm_bindgen]
pub fn wake() {
    RING.with(|ring| {
        if let Some(ring) = ring.get() {
            ring();
        }
    });
}

#[wasm_bindgen(js_name = linkOpened)]
pub fn link_opened(text: String) {
    tell(LinkOpened(text));
}

#[wasm_bindgen(js_name = linkLeft)]
pub fn link_left() {
    tell(LinkLeft);
}

#[wasm_bindgen(js_name = backPressed)]
pub fn back_pressed() {
    tell(BackPressed);
}

#[wasm_bindgen]
pub fn pasted(text: String) {
    tell(Pasted(text));
}

#[wasm_bindgen(js_name = fileChosen)]
pub fn file_chosen(name: Option<String>) {
    CHOICE.set(name.map_or(Choice::Cancelled, |name| Choice::Picked(name.into())));
    wake();
}

#[wasm_bindgen(js_name = fileDropped)]
pub fn file_dropped(name: String) {
    let dropped =
        FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: name.into() };
    tell(WindowEvent::FileDragAndDrop(dropped));
}
