//! Choosing the maze at startup, so that the game goes on where the player left off.

use bevy::prelude::*;

use super::{HistoryChange, HistoryKeeper, Recalled, Records, SavedRun};
use crate::game::{
    editor::{EditorRequest, FirstEdit, HasEditor},
    level::{ChangeReason, FirstMaze, Mode, generate_first_maze},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, choose_first_maze.before(generate_first_maze));
    app.add_systems(PostStartup, reopen_editor.run_if(resource_exists::<HasEditor>));
}

/// How the game was left, as read from the saves.
#[derive(Resource)]
pub struct LastRun {
    pub run: Option<SavedRun>,
    /// Whether the editor was open. Starting on another maze clears it.
    pub was_editing: bool,
}

/// Resumes the last run, unless the command line asked for a maze. If that run was won, the game
/// moves on to the next journey level, the next rung of the ladder, the next maze of its pack, or free play.
pub fn choose_first_maze(
    mut first: ResMut<FirstMaze>,
    mut last: ResMut<LastRun>,
    mut history: HistoryKeeper,
    mut recalled: ResMut<Recalled>,
    records: Res<Records>,
) {
    last.was_editing &= first.0.is_none();
    let Some(saved) = &last.run else { return };
    if !saved.is_won {
        // The run goes into the history first, where it is safe whatever becomes of the first maze.
        history.change(HistoryChange::Keep(saved.clone(), ChangeReason::Other));
    }
    if first.0.is_some() {
        return;
    }
    let next_mode = match saved.mode {
        Mode::Journey(level) => records.level_after(level).map_or(Mode::Free, Mode::Journey),
        Mode::Ladder(_) => Mode::Ladder(records.ladder.rung),
        Mode::Pack(level) => records.after_in_pack(level).unwrap_or(Mode::Free),
        Mode::Free | Mode::Daily(_) | Mode::DailyPuzzle(_) => Mode::Free,
    };
    let left_off = match saved.mode {
        _ if !saved.is_won => Some(history.get().latest_state(saved)),
        Mode::Free => None,
        _ => history.get().left_off(|mode| mode == next_mode),
    };
    first.0 = Some(match left_off {
        Some(run) => recalled.recall(run),
        None => records.spec_for(next_mode, saved.settings.clone()),
    });
}

fn reopen_editor(last: Res<LastRun>, mut first_edit: ResMut<FirstEdit>) {
    if last.was_editing {
        first_edit.0.get_or_insert(EditorRequest::Open);
    }
}
