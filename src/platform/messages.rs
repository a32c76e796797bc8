//! The messages and other types that pass between the game and either platform, desktop or browser.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// Triggered to play a mono sound at `SAMPLE_RATE`.
#[derive(Event)]
pub struct PlaySound {
    pub samples: Arc<[f32]>,
    /// The volume, from 0 to 1.
    pub loudness: f32,
}

/// Asks for the clipboard's text. A browser may first ask the player, who may say no.
#[derive(Message)]
pub struct PasteRequest;

/// The clipboard's text, in answer to a `PasteRequest`.
#[derive(Message)]
pub struct Pasted(pub String);

/// What follows the `#` of a link that the player has opened.
#[derive(Message)]
pub struct LinkOpened(pub String);

/// What the file chooser asks the player for.
pub enum Wanted {
    FileToOpen,
    /// A file to save to, with the name to suggest.
    FileToSave(String),
    /// A name that several files will share, each with its number.
    NumberedFiles {
        stem: &'static str,
        extension: &'static str,
    },
}

/// The state of the file chooser.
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
    /// The game was stopped, and runs again.
    Continue,
}
