//! What helps a player, or teaches one: hints, lessons, the heat map, the replay, the ghost and watching.

mod explanation;
mod ghost;
mod heat_map;
mod hints;
mod lessons;
mod playhead;
mod recording;
mod replay;
mod watch;
mod wrong_turn;

use bevy::prelude::*;

pub use self::{
    explanation::Line,
    ghost::Ghost,
    heat_map::{HeatMap, HeatMapRequest},
    hints::{Grade, HintRequest, Hints},
    lessons::{LessonRequest, Lessons},
    playhead::{Playback, Playhead},
    recording::{CellStatus, Recording, Subject},
    replay::Replay,
    watch::{MOST_WATCHED_CELLS, Watch, WatchRequest},
    wrong_turn::WrongTurn,
};
use crate::game::{
    level::{LevelInfo, StoredMaze},
    player::Run,
    schedule::AddRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hints::plugin,
        lessons::plugin,
        heat_map::plugin,
        replay::plugin,
        watch::plugin,
    ));
    app.add_request::<Playback>().add_observer(mark_runs_assisted);
}

/// Some of the way through this maze has been shown to everyone.
#[derive(Event)]
pub struct SolutionShown(pub StoredMaze);

fn mark_runs_assisted(shown: On<SolutionShown>, level: Res<LevelInfo>, mut runs: Query<&mut Run>) {
    if shown.0.has_walls_of(&level.stored) {
        runs.iter_mut().for_each(|mut run| run.help.assisted = true);
    }
}
