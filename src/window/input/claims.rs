//! What the interface has claimed of the keyboard and the pointer, which the maze then does not get.

use bevy::prelude::*;

use crate::game::controls::Action;

/// Which input the interface claims. It says so at the end of each frame.
#[derive(Resource, Default, PartialEq)]
pub struct UiFocus {
    pub keyboard: KeyboardFocus,
    pub has_pointer: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum KeyboardFocus {
    #[default]
    Maze,
    /// An open list, or a control that was reached with Tab. It takes only the keys that work it.
    Control,
    /// A text field or a dialog, which takes every key.
    Typing,
}

/// The list of keys, where they are also rebound.
#[derive(Resource, Default)]
pub struct KeyList {
    pub is_open: bool,
    /// The action that the next key pressed will be given to.
    pub rebinding: Option<Action>,
}
