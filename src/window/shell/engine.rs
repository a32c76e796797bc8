//! Bevy, set up for a game that sleeps.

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
            // `quit` closes the window, once it has saved.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            // RUST_LOG brings the engine's messages back.
            .set(LogPlugin { filter: "off".into(), ..default() })
            // A game that sleeps has no later frame in which to show what was not ready for this one.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
    })?;
    // Bindless textures gain nothing with so few, and assets/shaders/egui.wgsl does without them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    Ok(app)
}
