//! Records when the egui interface is using the keyboard or the pointer, so that the same input
//! does not also reach the maze.

use bevy::prelude::*;

use crate::game::controls::Action;

/// Which input the interface is using. The interface sets this at the end of each frame.
#[derive(Resource, Default, PartialEq)]
pub struct UiFocus {
    pub keyboard: KeyboardFocus,
    pub has_pointer: bool,
    /// The cards that float over the maze, in logical pixels. A finger does not hover before it lands, so
    /// `has_pointer` comes too late for it.
    pub cards: Vec<Rect>,
    /// Whether Ctrl+V still opens what was copied, although an overlay has the other keys.
    pub allows_paste: bool,
    /// Whether one of the journey's scenes is playing. It takes Esc, and leaves the other keys alone.
    pub has_scene: bool,
}

/// What key presses go to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum KeyboardFocus {
    #[default]
    Maze,
    /// An open list, or a control that was reached with Tab. It takes only the keys that work it.
    Control,
    /// A text field or a dialog, which takes every key.
    Typing,
}

/// The state of the on-screen list of keys, in which the player can also rebind them.
#[derive(Resource, Default)]
pub struct KeyList {
    pub is_open: bool,
    /// The action that the next key pressed will be given to.
    pub rebinding: Option<Action>,
}

/// Asks for the panel to be folded away, or brought back.
#[derive(Message, Clone, Copy)]
pub struct TogglePanel;

/// Asks for a screen reader to be told how things stand.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum SpeechRequest {
    Again,
    More,
}
