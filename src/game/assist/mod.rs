//! What helps a player, or teaches one: hints, lessons, the heat map, the replay, the ghost and watching.

mod explanation;
mod ghost;
mod heat_map;
mod hint_search;
mod hints;
mod lessons;
mod playhead;
mod recording;
mod replay;
mod shown_hints;
mod watch;
mod wrong_turn;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::{
    explanation::Line,
    ghost::Ghost,
    heat_map::{HeatMap, HeatMapRequest},
    hint_search::HintSearch,
    hints::{HintGiven, HintRequest, Hints},
    lessons::{LessonRequest, Lessons},
    playhead::{Playback, Playhead},
    recording::{CellStatus, Recording, Subject},
    replay::Replay,
    shown_hints::{Grade, ShownHints},
    watch::{MOST_WATCHED_CELLS, Watch, WatchRequest},
    wrong_turn::WrongTurn,
};
use crate::game::{
    level::{LevelInfo, WallsHash},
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

/// The player has been shown something of a maze that a run should have had to find.
#[derive(Event, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GivenAway {
    /// Some of the way to the cheese.
    Route(WallsHash),
    /// Only its walls, which fog or the mouse's own view was hiding.
    Walls(WallsHash),
}

fn mark_runs_assisted(given: On<GivenAway>, level: Res<LevelInfo>, mut runs: Query<&mut Run>) {
    let (GivenAway::Route(walls) | GivenAway::Walls(walls)) = *given;
    if walls == level.walls {
        for mut run in &mut runs {
            run.help.assisted = true;
        }
    }
}
