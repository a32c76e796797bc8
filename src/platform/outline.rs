//! What passes between the game and a screen reader, on either platform.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, ActionRequest, NodeId, Role};

/// Whether a screen reader may be listening. Until then, the game spends no time on words for it.
#[derive(Resource, Default, PartialEq)]
pub struct Listening(pub bool);

/// All that a screen reader is given.
#[derive(Resource, Default, PartialEq)]
pub struct Outline {
    /// The name of the maze itself, which says how to play it.
    pub board: String,
    pub controls: Vec<Control>,
    /// The control that has the keys. With `None`, the maze has them.
    pub focus: Option<NodeId>,
    pub speech: Vec<SpokenLine>,
}

impl Outline {
    /// Stands for the maze where a control is asked for. egui's own numbers are hashes, so none is as small.
    pub const BOARD: NodeId = NodeId(1);
}

/// A control of the interface, or some words on it.
#[derive(PartialEq)]
pub struct Control {
    pub id: NodeId,
    pub role: Role,
    pub name: String,
    /// What a field holds, or what is chosen in a list.
    pub value: Option<String>,
    pub number: Option<f64>,
    /// The least and the most that its number can be.
    pub range: Option<(f64, f64)>,
    /// Whether it is ticked or chosen, if it can be.
    pub is_on: Option<bool>,
    /// In logical pixels.
    pub place: accesskit::Rect,
}

/// Words to be read out at once.
#[derive(Clone, PartialEq)]
pub struct SpokenLine {
    /// It tells a line from an earlier one with the same words, so that those are read again.
    pub number: u32,
    /// One or more whole sentences.
    pub words: String,
}

/// The screen reader has pressed, changed or gone to a control.
#[derive(Message)]
pub struct ControlRequest(pub ActionRequest);
