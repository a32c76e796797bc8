//! Starts Bevy and opens the window. The settings suit a game that sleeps, drawing no frames while
//! nothing changes.

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::RenderPlugin,
    window::{WindowResizeConstraints, WindowResolution},
};
use bevy_egui::EguiPlugin;

use crate::{
    game::options::WindowSize,
    platform::{NoWindow, start_engine},
};

/// An app with a window, a renderer and egui, and nothing of the game.
pub fn start(size: WindowSize) -> Result<App, NoWindow> {
    let window = Window {
        title: "Scurry".into(),
        name: Some("scurry".into()),
        resolution: WindowResolution::new(size.width.into(), size.height.into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 160.0,
            min_height: 120.0,
            ..default()
        },
        ..default()
    };
    let mut app = start_engine(window, |window| {
        DefaultPlugins
            // `quit.rs` handles a request to close the window, so that it can save first.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            // The engine's log is silent unless RUST_LOG is set.
            .set(LogPlugin { filter: "off".into(), ..default() })
            // Bevy usually skips what it cannot draw until its shader has compiled, but a game that
            // sleeps may have no later frame in which to show it.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
    })?;
    // Bindless textures gain nothing with so few textures, and assets/shaders/egui.wgsl does
    // without them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    Ok(app)
}
