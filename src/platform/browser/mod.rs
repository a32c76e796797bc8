//! The platform layer for a page in a browser. `assets/web` has the other half, in JavaScript, and
//! `desktop` offers the same names.

mod background;
mod files;
mod inbox;
mod page;
mod screen_reader;
mod storage;
mod typing;

use std::{convert::Infallible, time::Duration};

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::WindowResolution,
};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, egui::OutputCommand};

pub use self::{
    background::{Background, Worker, run_if_named},
    files::{Chooser, open_file, save_file, save_mazes},
    inbox::Alarm,
    page::{
        leave_link, print_line, show_colour, show_language, show_layers, starts_with_touch,
        uses_stylus,
    },
    storage::{Lock, Storage},
};
use super::{CopyRequest, Keeping, LinkOpened, PasteRequest, PlaySound, SAMPLE_RATE};
use crate::formats::Site;

/// The most cells a side that the panel offers. The limits are lower than on the desktop, since
/// some work, such as a heat map, is done on the page's own thread.
pub const LONGEST_SIDE: u32 = 1_000;
pub const MOST_CELLS: usize = 1_024 * 1_024;

/// The time between autosaves. A page can be closed with no further frame, so each change is saved
/// in the frame in which it is made.
pub const SAVE_INTERVAL: Duration = Duration::ZERO;

/// Whether this program can read and write maze files. The page leaves that to its workers, which
/// keeps the code for pictures and PDF out of the download that comes before play.
pub const HAS_FILE_FORMATS: bool = cfg!(feature = "web-toolkit");

/// Files are handed to the browser, which never says what became of them.
pub const KNOWS_FILES_ARE_SAVED: bool = false;

pub const HAS_GAMEPADS: bool = true;
/// There is no need to look for new gamepads, since the page wakes the game for one.
pub const GAMEPAD_SEARCH: Option<Duration> = None;

/// Starting cannot fail here, since the page has checked for WebGL2 before it starts the game.
pub type NoWindow = Infallible;

/// Builds an app with Bevy's own plugins, drawing on the page's canvas.
pub fn start_engine(
    window: Window,
    plugins: impl FnOnce(Window) -> PluginGroupBuilder,
) -> Result<App, NoWindow> {
    let mut app = App::new();
    app.add_plugins(plugins(Window {
        canvas: Some("#game".into()),
        resolution: WindowResolution::new(page::width(), page::height()),
        fit_canvas_to_parent: true,
        // The page stops only the game's own keys, and leaves the browser the rest.
        prevent_default_event_handling: false,
        ..window
    }));
    Ok(app)
}

pub fn window_plugin(app: &mut App) {
    app.add_plugins((inbox::plugin, screen_reader::plugin, typing::plugin));
    // Bevy's own handler ends the app, which in a page only freezes it.
    app.insert_resource(RenderErrorHandler(|_, _, _| {
        page::graphics_failed();
        RenderErrorPolicy::StopRendering
    }));
    app.add_observer(|play: On<PlaySound>| {
        page::play_sound(&play.samples, SAMPLE_RATE, play.loudness);
    });
    app.world_mut().write_message_batch(page::link().map(LinkOpened));
    app.add_systems(
        PostUpdate,
        (use_clipboard, report_frame).after(EguiPostUpdateSet::ProcessOutput),
    );
}

fn use_clipboard(
    mut requests: MessageReader<PasteRequest>,
    mut copies: MessageReader<CopyRequest>,
    output: Single<&EguiOutput>,
) {
    for CopyRequest(text) in copies.read() {
        page::copy(text);
    }
    if requests.read().count() > 0 {
        page::ask_for_paste();
    }
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            page::copy(text);
        }
    }
}

fn report_frame() {
    page::frame_drawn();
}

/// The address that the game was opened from. There is none inside another site's frame.
pub fn own_site() -> Option<Site> {
    page::address()?.parse().ok()
}

/// How well the browser keeps saves. Once there is progress to lose, it is asked to keep them for good.
pub fn keeping(has_progress: bool) -> Keeping {
    if has_progress {
        page::ask_to_keep_saves();
    }
    if page::may_forget_saves() {
        Keeping::AtRisk
    } else if page::has_separate_saves() {
        Keeping::Separate
    } else {
        Keeping::Safe
    }
}

/// Stands in for the desktop's signals. A page gets none, so these functions do nothing.
pub mod signals {
    use crate::platform::Signal;

    pub fn on_signal(_tell: impl Fn(Signal) + Send + 'static) {}

    pub fn stop() {}
}
