//! What helps or teaches a player: hints, lessons on the rules, the heat map, the replay, the ghost
//! to race, and watching algorithms at work.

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

/// Triggered when the player is shown something of a maze that they should have had to find. Play
/// in that maze then counts as assisted, and earns no medal.
#[derive(Event, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GivenAway {
    /// Some of the way to the cheese was shown.
    Route(WallsHash),
    /// Only the walls were shown, which fog or the first-person view was hiding.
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
