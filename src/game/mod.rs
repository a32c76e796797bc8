//! The game, as Bevy systems that need no window, GPU or sound device.
//!
//! A front end (the window or the terminal) queues intents, which are moves that a player wants to
//! make, and sends request messages for everything else. It draws what it finds in the `Maze`
//! resource and on the `Player` entities. `schedule` has the order of a frame.

// Each of these modules uses only those above it.
pub mod schedule;
pub mod text;

pub mod options;

pub mod profiles;

pub mod level;

pub mod player;

pub mod assist;
pub mod editor;
pub mod export;

pub mod progress;

pub mod race;

pub mod controls;
pub mod save;

mod start;

use bevy::prelude::*;

pub use self::start::Start;

/// Adds the whole game. The app needs a [`FirstMaze`](level::FirstMaze) and a
/// [`Storage`](crate::platform::Storage) resource.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        crate::platform::plugin,
        schedule::plugin,
        text::plugin,
        options::plugin,
        profiles::plugin,
        level::plugin,
        player::plugin,
        assist::plugin,
        editor::plugin,
        export::plugin,
        progress::plugin,
        race::plugin,
        save::plugin,
    ));
}
