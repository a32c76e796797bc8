//! The platform layer for Linux, Windows and macOS. `browser` offers the same names for the web.

mod alarm;
mod background;
mod chooser;
mod engine;
mod files;
mod screen_reader;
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
use super::{CopyRequest, Keeping, NextFrame, PasteRequest, Pasted};
use crate::formats::Site;

/// The most cells a side that the panel offers.
pub const LONGEST_SIDE: u32 = 4_000;
/// The most cells in a maze that the game will play.
pub const MOST_CELLS: usize = 4_096 * 4_096;

/// Whether this program can read and write maze files.
pub const HAS_FILE_FORMATS: bool = true;

/// The time between autosaves. It is just under a second, so that each frame that a running clock
/// asks for can carry one.
pub const SAVE_INTERVAL: Duration = Duration::from_millis(900);

pub const KNOWS_FILES_ARE_SAVED: bool = true;

/// Whether this build supports gamepads. On Linux they need the `media` feature.
pub const HAS_GAMEPADS: bool = cfg!(any(feature = "media", not(target_os = "linux")));
/// How often to look for a new gamepad, which cannot wake the game.
pub const GAMEPAD_SEARCH: Option<Duration> = Some(Duration::from_secs(3));

/// Adds the parts of the platform that need a window: sound, the screen reader, the icon and the clipboard.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((speaker::plugin, screen_reader::plugin));
    app.add_systems(Startup, engine::set_icon)
        .add_systems(PreUpdate, paste)
        .add_systems(Last, copy);
}

fn copy(mut requests: MessageReader<CopyRequest>, mut clipboard: ResMut<EguiClipboard>) {
    for CopyRequest(text) in requests.read() {
        clipboard.set_text(text);
    }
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

/// Prints a line on standard output, for other programs to read.
pub fn print_line(line: &str) {
    // A closed pipe is no reason to stop playing.
    _ = writeln!(std::io::stdout(), "{line}");
}

/// Whether the player is known from the start to use a touch screen. On the desktop, only a first
/// touch shows that.
pub fn starts_with_touch() -> bool {
    false
}

/// The web address that the game was opened from. A desktop program has none.
pub fn own_site() -> Option<Site> {
    None
}

/// In a browser, this removes a maze's link from the page's address. Here there is nothing to do.
pub fn leave_link(_stays_in_history: bool) {}

/// In a browser, this says how many things Back can close before it leaves the page.
pub fn show_layers(_count: usize) {}

/// In a browser, this colours what lies round the game.
pub fn show_colour(_red: u8, _green: u8, _blue: u8) {}

/// In a browser, this tells the page the game's language, so that it fetches its fonts first.
pub fn show_language(_tag: &str) {}

/// Whether the last click came from a stylus. On the desktop, a stylus is reported as a touch.
pub fn uses_stylus() -> bool {
    false
}

/// Files are kept until somebody deletes them.
pub fn keeping(_has_progress: bool) -> Keeping {
    Keeping::Safe
}
