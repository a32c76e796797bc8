//! What passes between the game and either platform.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Event)]
pub struct PlaySound {
    pub samples: Arc<[f32]>,
    /// From 0 to 1.
    pub loudness: f32,
}

/// Asks for the clipboard's text. A browser may first ask the player, who may say no.
#[derive(Message)]
pub struct PasteRequest;

#[derive(Message)]
pub struct Pasted(pub String);

/// What follows the `#` of a link that the player has opened.
#[derive(Message)]
pub struct LinkOpened(pub String);

/// What the player is asked to choose.
pub enum Wanted {
    FileToOpen,
    /// With the name to suggest.
    FileToSave(String),
    /// A name that several files will share, each with its number.
    NumberedFiles {
        stem: &'static str,
        extension: &'static str,
    },
}

/// How choosing a file stands.
pub enum Choice {
    Waiting,
    Cancelled,
    Picked(PathBuf),
}

/// Word from the system that the game should end, stop or go on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has job control"))]
pub enum Signal {
    /// Ctrl+C, `kill`, or a terminal that closes.
    Quit,
    /// Job control wants the game stopped. Call [`stop`](super::signals::stop) when ready.
    Stop,
    /// It was stopped, and runs again.
    Continue,
}
