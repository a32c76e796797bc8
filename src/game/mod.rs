//! The rules of play, as Bevy systems that need no window, GPU or sound device.
//!
//! A front end pushes [`Intent`](player::Intent)s and sends [`Request`](request::Request)s, and
//! draws what it finds in the `Maze` resource and on the [`Player`](player::Player).

pub mod aim;
pub mod autopilot;
pub mod clock;
pub mod collision;
pub mod course;
pub mod daily;
mod explain;
pub mod export;
pub mod fog;
pub mod generation;
pub mod ghost;
pub mod goal;
pub mod heat_map;
pub mod hints;
pub mod history;
mod job;
pub mod journey;
pub mod moves;
pub mod options;
pub mod order;
pub mod phrase;
pub mod player;
pub mod records;
pub mod replay;
pub mod request;
pub mod run;
pub mod save;
pub mod score;
pub mod text;
pub mod trail;
pub mod tweak;
pub mod wake;
pub mod walls_and_floors;
pub mod watch;

use bevy::prelude::*;

use crate::maze::Maze;

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The front end turns keys, pointer and gamepad into intents and requests.
    Input,
    /// Whatever follows the options, such as the language, catches up.
    Options,
    Clock,
    Autopilot,
    Collision,
    Goal,
    /// After the moves, so that a step made just before "new maze" belongs to the old one.
    Requests,
    Generation,
    Export,
    Hints,
    HeatMap,
    Watch,
    Replay,
    /// The front end decides what is in view.
    Framing,
    Spawning,
    /// The front end draws.
    Drawing,
    Saving,
    /// The front end passes on notices, sounds and announcements.
    Telling,
}

/// Needs a [`Launch`](generation::Launch) and a [`Store`](save::Store) resource before the first frame.
pub fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(
        Update,
        (
            Input, Options, Clock, Autopilot, Collision, Goal, Requests, Generation, Export, Hints,
            HeatMap, Watch, Replay, Framing, Spawning, Drawing, Saving, Telling,
        )
            .chain(),
    );
    // A very large first maze arrives some frames after startup.
    for phase in [Collision, Goal, Hints, HeatMap, Watch, Replay, Framing, Spawning, Drawing] {
        app.configure_sets(Update, phase.run_if(resource_exists::<Maze>));
    }
    app.add_plugins((wake::plugin, phrase::plugin, text::plugin, save::plugin, request::plugin));
    app.add_plugins((
        generation::plugin,
        walls_and_floors::plugin,
        clock::plugin,
        autopilot::plugin,
    ));
    app.add_plugins((
        collision::plugin,
        goal::plugin,
        replay::plugin,
        ghost::plugin,
        hints::plugin,
    ));
    app.add_plugins((heat_map::plugin, watch::plugin, export::plugin, daily::plugin));
}
