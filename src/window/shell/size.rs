//! Remembers the window's size, fits it to the screen, and switches full screen on and off.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};

use crate::{
    game::{
        options::WindowSize,
        save::{Store, WINDOW_FILE},
    },
    platform::Storage,
};

pub const USUAL: WindowSize = WindowSize { width: 1280, height: 720 };
/// A window that wants more than this share of the screen's width or height is maximised, since it
/// would leave no room for its title bar and a task bar.
const LARGEST_SHARE: Vec2 = Vec2::new(0.98, 0.88);
/// The range of believable sides, in logical pixels. A saved size outside it is ignored.
const SIDES: std::ops::RangeInclusive<u16> = 160..=8192;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, fit_screen);
    app.add_systems(PreUpdate, remember_size.run_if(on_message::<WindowResized>));
}

/// The size that the window was last left at, or else the usual size.
pub fn remembered(storage: &Storage) -> WindowSize {
    // Losing a window's size is not worth a message.
    let size = Store::new(storage, Default::default())
        .open_to_read(&mut drop)
        .load::<WindowSize>(WINDOW_FILE);
    size.filter(|size| SIDES.contains(&size.width) && SIDES.contains(&size.height)).unwrap_or(USUAL)
}

/// The size for a window on a screen, and whether to maximise it. Only the window manager knows
/// exactly how much room there is.
pub fn fitted(wanted: Vec2, screen: Vec2) -> (Vec2, bool) {
    (wanted.min(screen), wanted.cmpgt(screen * LARGEST_SHARE).any())
}

/// Shrinks or maximises a window that is too large for its monitor. `NonSendMarker` keeps the
/// system on the main thread, where winit's windows live.
fn fit_screen(window: Single<(Entity, &mut Window)>, _main_thread: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|winit| {
        let window = winit.get_window(entity)?;
        window.current_monitor().or(window.primary_monitor()).or(window.available_monitors().next())
    });
    let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 0) else { return };
    let screen = monitor.size().to_logical(monitor.scale_factor());
    let (size, is_maximised) = fitted(window.size(), Vec2::new(screen.width, screen.height));
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
    if is_maximised {
        window.set_maximized(true);
    }
}

/// Records the window's size for the next launch, unless it is maximised, minimised or full screen.
fn remember_size(
    window: Single<(Entity, &Window)>,
    mut size: ResMut<WindowSize>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let is_own_size = WINIT_WINDOWS.with_borrow(|winit| {
        winit
            .get_window(entity)
            .is_some_and(|window| !window.is_maximized() && window.fullscreen().is_none())
    });
    // A minimised window may report a size of nothing.
    let [width, height] = window.size().round().to_array().map(|side| side as u16);
    if is_own_size && window.mode == WindowMode::Windowed && width > 0 && height > 0 {
        size.set_if_neq(WindowSize { width, height });
    }
}

pub fn toggle_full_screen(window: &mut Window) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
