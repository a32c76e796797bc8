//! Starting Bevy, and turning its panic into a helpful error when there can be no window.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::system::NonSendMarker,
    prelude::*,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS},
};

use crate::art::Drawing;

/// Why there can be no window, with what the engine said of it.
#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[error("no display could be opened ({0})")]
    Display(String),
    #[error("no usable graphics adapter was found ({0})")]
    Adapter(String),
    #[error("the window needs {0}, which is not installed")]
    Library(String),
}

impl NoWindow {
    /// Tells the cause from the words of the engine's panic.
    pub fn from_panic(message: &str, has_display: bool) -> Self {
        let mut words =
            message.split(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter));
        // The rest of an error's debugging form only says where in winit it arose.
        let line = message.lines().next().unwrap_or_default();
        let cause = line
            .split_once(" error: ")
            .map_or(line, |(_, cause)| cause.trim_end_matches(')').trim_end_matches(" }"));
        match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => Self::Library(library.into()),
            None if has_display => Self::Adapter(cause.into()),
            None => Self::Display(cause.into()),
        }
    }

    /// What the player can do about it.
    pub fn remedy(&self) -> &'static str {
        match self {
            Self::Library(_) => {
                "install it (Debian's packages are libxkbcommon-x11-0, libxcursor1, libxi6 and libx11-xcb1)"
            }
            Self::Display(_) => {
                "start Scurry from a desktop session (on Linux, DISPLAY or WAYLAND_DISPLAY must name one)"
            }
            Self::Adapter(_) => {
                "install a graphics driver (on Linux a Vulkan one, such as Debian's mesa-vulkan-drivers)"
            }
        }
    }
}

/// Builds an app with Bevy's own plugins, which `plugins` makes for the given window.
pub fn start_engine(
    window: Window,
    plugins: impl FnOnce(Window) -> PluginGroupBuilder,
) -> Result<App, NoWindow> {
    // Bevy's Ctrl+C handler is replaced by the one in `signals`, which also wakes the game.
    let plugins = plugins(window).disable::<TerminalCtrlCHandlerPlugin>();

    // With no sound device, ALSA would print errors of its own. This sends them to a buffer.
    #[cfg(all(feature = "media", target_os = "linux"))]
    let _ = alsa::Output::local_error_handler();

    keep_freed_memory();

    // Bevy 0.19 panics when there is no display or adapter, and a process gets only one try at a
    // display, so there is no asking first. Remove this when those plugins return errors.
    let mut app = App::new();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    if let Err(panic) = started {
        let has_display = app.world().contains_resource::<EventLoopProxyWrapper>();
        return Err(NoWindow::from_panic(message_of(&*panic), has_display));
    }
    #[cfg(windows)]
    close_own_console();
    Ok(app)
}

/// Closes the console that Windows opens for a program that was double-clicked. One that is shared with
/// a shell stays, so the commands can print.
#[cfg(windows)]
fn close_own_console() {
    use win32console::console::WinConsole;

    // The list has empty places after the processes.
    let users = WinConsole::get_process_list().unwrap_or_default();
    if users.into_iter().filter(|&process| process != 0).count() == 1 {
        _ = WinConsole::free_console();
    }
}

/// Mesa's software driver takes and frees megabytes in each frame, and glibc would hand them back
/// to the system each time. glibc keeps twice the largest block that it has ever freed, so this
/// frees a large one. Remove this when the driver reuses its memory.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}

fn message_of(panic: &dyn Any) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

/// Gives the window its icon. `NonSendMarker` keeps this system on the main thread, where winit's
/// windows are.
pub(super) fn set_icon(_main_thread: NonSendMarker) -> Result {
    const ICON_SIDE: u32 = 128;
    let icon =
        winit::window::Icon::from_rgba(Drawing::Icon.pixels(ICON_SIDE), ICON_SIDE, ICON_SIDE)?;
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            window.set_window_icon(Some(icon.clone()));
        }
    });
    Ok(())
}
