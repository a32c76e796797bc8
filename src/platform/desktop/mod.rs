//! Linux, Windows and macOS.

mod alarm;
mod background;
mod chooser;
mod engine;
mod files;
pub mod signals;
// Bevy's audio needs ALSA on Linux, so there a build without the `media` feature talks to the
// sound server itself.
#[cfg_attr(all(target_os = "linux", not(feature = "media")), path = "pulse.rs")]
mod speaker;
mod storage;
mod worker;

use std::{io::Write, time::Duration};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

pub use self::{
    alarm::Alarm,
    background::Background,
    chooser::Chooser,
    engine::{NoWindow, start_engine},
    files::{open_file, save_file, save_mazes},
    storage::{Lock, Storage},
    worker::Worker,
};
use super::{NextFrame, PasteRequest, Pasted};
use crate::formats::Site;

/// The most cells a side that the panel offers, and the most in all that the game plays.
pub const LONGEST_SIDE: u32 = 4_000;
pub const MOST_CELLS: usize = 4_096 * 4_096;

/// Between saves. Just under a second, so that each tick of a running clock can carry one.
pub const SAVE_INTERVAL: Duration = Duration::from_millis(900);

/// On Linux they need the `media` feature.
pub const HAS_GAMEPADS: bool = cfg!(any(feature = "media", not(target_os = "linux")));
/// How often to look for a new gamepad, which cannot wake the game.
pub const GAMEPAD_SEARCH: Option<Duration> = Some(Duration::from_secs(3));

/// The part that needs a window.
pub fn window_plugin(app: &mut App) {
    app.add_plugins(speaker::plugin);
    app.add_systems(Startup, engine::set_icon).add_systems(PreUpdate, paste);
}

fn paste(
    mut requests: MessageReader<PasteRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    mut pastes: MessageWriter<Pasted>,
    next_frame: Res<NextFrame>,
) {
    if requests.read().count() > 0 {
        pastes.write(Pasted(clipboard.get_text().unwrap_or_default()));
        next_frame.at_once();
    }
}

/// For other programs to read.
pub fn print_line(line: &str) {
    // A closed pipe is no reason to stop playing.
    _ = writeln!(std::io::stdout(), "{line}");
}

/// Only a touch tells.
pub fn starts_with_touch() -> bool {
    false
}

/// The address that the game was opened from.
pub fn own_site() -> Option<Site> {
    None
}

/// The maze that a link opened is no longer played.
pub fn leave_link() {}
