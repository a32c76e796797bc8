//! What was learned of a maze in one run counts against its runs in the history too. Otherwise a
//! retry, a look at the solution and an undo would earn a medal.

use bevy::prelude::*;

use super::{HistoryEditor, Recalled};
use crate::game::{
    assist::SolutionShown,
    level::{LevelInfo, MazeRequest, Tweak, handle_maze_requests},
    player::{Help, Run},
    schedule::GameSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_solution_shown);
    app.add_systems(
        Update,
        (note_fog_lifted, note_help)
            .chain()
            .in_set(GameSystems::Requests)
            .before(handle_maze_requests),
    );
}

fn note_solution_shown(
    shown: On<SolutionShown>,
    mut history: HistoryEditor,
    mut recalled: ResMut<Recalled>,
) {
    let SolutionShown(maze) = shown.event();
    history.note_help(maze, true);
    if let Some(saved) = recalled.0.as_mut().filter(|saved| saved.maze.has_walls_of(maze)) {
        saved.note_later_help(true);
    }
}

fn note_fog_lifted(
    mut commands: Commands,
    mut requests: MessageReader<MazeRequest>,
    level: Option<Res<LevelInfo>>,
) {
    let lifts =
        requests.read().filter(|&request| *request == MazeRequest::Tweak(Tweak::Fog(false)));
    if let Some(level) = level.filter(|_| lifts.count() > 0) {
        commands.trigger(SolutionShown(level.stored.clone()));
    }
}

fn note_help(
    players: Query<(Entity, &Run), Changed<Run>>,
    level: Option<Res<LevelInfo>>,
    mut history: HistoryEditor,
    mut noted: Local<Option<(Entity, Help)>>,
) {
    let Some(level) = level else { return };
    let helped = players.iter().filter(|(_, run)| run.is_won() || run.help != Help::default());
    for (player, run) in helped {
        if noted.replace((player, run.help)) != Some((player, run.help)) {
            history.note_help(&level.stored, run.help.assisted);
        }
    }
}
