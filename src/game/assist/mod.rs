//! What helps a player, or teaches one: hints, the heat map, the replay, the ghost and watching.

mod ghost;
mod heat_map;
mod hints;
mod playhead;
mod recording;
mod replay;
mod watch;
mod wrong_turn;

use bevy::prelude::*;

pub use self::{
    ghost::Ghost,
    heat_map::{HeatMap, HeatMapRequest},
    hints::{Grade, HintRequest, Hints},
    playhead::{Playback, Playhead},
    recording::{CellStatus, Watch},
    replay::Replay,
    watch::{MOST_WATCHED_CELLS, Subject, WatchRequest},
    wrong_turn::WrongTurn,
};
use crate::game::{player::Run, schedule::AddRequest};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, heat_map::plugin, replay::plugin, watch::plugin));
    app.add_request::<Playback>().add_observer(mark_runs_assisted);
}

/// Some of the way through the current maze has been shown to everyone.
#[derive(Event)]
pub struct SolutionShown;

fn mark_runs_assisted(_: On<SolutionShown>, mut runs: Query<&mut Run>) {
    runs.iter_mut().for_each(|mut run| run.help.assisted = true);
}
