//! The game in a window: input, drawing, the panel and sound.

pub mod benchmark;
mod engine;
mod glide;
mod input;
mod lens;
mod palette;
mod scene;
mod sleep;
mod sound;
#[cfg(test)]
mod tests;
mod ui;

use std::io::Write;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, window::ExitSystems};

pub use self::engine::NoWindow;
use crate::game::{
    self,
    generation::{Announcement, Launch},
    save::{SaveOnExit, Store},
};

/// Plays until the window is closed.
pub fn play(launch: Launch) -> Result<AppExit, NoWindow> {
    Ok(app(launch, Store::usual())?.run())
}

fn app(launch: Launch, store: Store) -> Result<App, NoWindow> {
    let mut app = engine::start()?;
    app.insert_resource(launch).insert_resource(store);
    app.add_plugins((
        scene::render_plugin,
        headless_plugin,
        ui::egui_plugin,
        sleep::plugin,
        sound::plugin,
    ));
    app.add_systems(Startup, engine::set_icon);
    app.add_systems(PostUpdate, print_announcements);
    app.configure_sets(Last, SaveOnExit.after(ExitSystems));
    Ok(app)
}

/// All that runs without a window, GPU or sound device, which is what the tests run.
fn headless_plugin(app: &mut App) {
    app.add_plugins((
        game::plugin,
        palette::plugin,
        input::plugin,
        glide::plugin,
        lens::plugin,
        scene::plugin,
        ui::plugin,
    ));
    // The game has so few entities that handing its systems out to threads only slows them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn print_announcements(mut announcements: MessageReader<Announcement>) {
    for Announcement(line) in announcements.read() {
        // A closed pipe is no reason to stop playing.
        _ = writeln!(std::io::stdout(), "{line}");
    }
}
