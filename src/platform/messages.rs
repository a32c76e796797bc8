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

/// The player has gone through the browser's history, from a link to the page without one.
#[derive(Message)]
pub struct LinkLeft;

/// The browser's Back was pressed while something was open over the maze.
#[derive(Message)]
pub struct BackPressed;

/// Puts text on the clipboard, for a system that has no egui context to do it with.
#[derive(Message)]
pub struct CopyRequest(pub String);

/// How well saves are kept where the game runs.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Keeping {
    #[default]
    Safe,
    /// The browser clears its storage when it sees fit, as Safari does after a week.
    AtRisk,
    /// It is safe, but an app on a home screen does not have the saves of the browser that put it there.
    Separate,
}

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
