//! Help is remembered for the maze, and not only for the run (one play of it). Otherwise a look at
//! the solution and a retry would earn a medal.

use bevy::prelude::*;

use super::{RecordChange, Records, RecordsKeeper};
use crate::{
    game::{
        assist::GivenAway,
        level::{LevelInfo, MazeRequest, Tweak, handle_maze_requests},
        player::{Help, PlayerOne, Run, retry_on_request, time_thinking},
        schedule::{GameSystems, has_maze},
    },
    maze::Maze,
    platform::Calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_what_was_given_away);
    app.add_systems(
        Update,
        (
            note_fog_lifted
                .in_set(GameSystems::Requests)
                .after(retry_on_request)
                .before(handle_maze_requests),
            carry_help_over.in_set(GameSystems::Settle).after(time_thinking),
        )
            .run_if(has_maze),
    );
}

fn record_what_was_given_away(
    given: On<GivenAway>,
    calendar: Res<Calendar>,
    mut records: RecordsKeeper,
) {
    records.change(RecordChange::GivenAway(*given, calendar.today()));
}

/// Switching the fog off shows the player the walls, which counts as help.
fn note_fog_lifted(
    mut commands: Commands,
    mut requests: MessageReader<MazeRequest>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
) {
    let lifts =
        requests.read().filter(|&request| *request == MazeRequest::Tweak(Tweak::Fog(false)));
    if lifts.count() > 0 && maze.has_fog() {
        commands.trigger(GivenAway::Walls(level.walls));
    }
}

/// Gives a run the help that its maze has had: in earlier runs, or in another copy of the game.
pub(super) fn carry_help_over(
    mut commands: Commands,
    player: Single<&mut Run, With<PlayerOne>>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    (records, calendar): (Res<Records>, Res<Calendar>),
) {
    let mut run = player.into_inner();
    if run.is_won() || !(run.is_added() || records.is_changed()) {
        return;
    }
    // Saves up to version 3 hold help only in the run, so it is copied to the records here.
    if run.help.assisted && !records.was_ever_given_away(level.walls) {
        commands.trigger(GivenAway::Route(level.walls));
    }
    let help = Help {
        points: run.help.points.max(records.unpaid_points(&level.name)),
        assisted: run.help.assisted
            || records.is_given_away(level.walls, maze.has_fog(), calendar.today()),
    };
    if run.help != help {
        run.help = help;
    }
}
