//! Catching up when another copy of the game (a second window, tab or device) has played farther in
//! the same run, which is one play of one maze.

use bevy::prelude::*;

use super::{CurrentRun, Recalled, SavedRun, handle_mode_requests};
use crate::{
    game::{
        level::{ChangeReason, LevelInfo, MazeLoader, MazeSpec, handle_maze_requests},
        player::{Clock, PlayerOne},
        schedule::{GameSystems, Screen},
        text::{Notice, phrase},
    },
    maze::Maze,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arrivals>().add_observer(
        |arrived: On<RunsArrived>, mut arrivals: ResMut<Arrivals>| {
            arrivals.0.extend_from_slice(&arrived.0);
        },
    );
    // Loading a maze would close the editor, so arrived runs wait while it is open.
    app.add_systems(
        Update,
        take_up_latest_state
            .run_if(in_state(Screen::Playing).or_else(in_state(Screen::Paused)))
            .in_set(GameSystems::Requests)
            .after(handle_maze_requests)
            .before(handle_mode_requests),
    );
}

/// Triggered with runs that are new to this copy of the game, from another copy or a progress file.
#[derive(Event)]
pub struct RunsArrived(pub Vec<SavedRun>);

/// The arrived runs that have not yet been compared with the run in play.
#[derive(Resource, Default)]
struct Arrivals(Vec<SavedRun>);

/// Looks among the arrivals for a later state of the run in play. If only its clock is ahead, the
/// clock here moves on. If it was won, the maze starts afresh. Otherwise it replaces the run in
/// play.
fn take_up_latest_state(
    mut commands: Commands,
    mut arrivals: ResMut<Arrivals>,
    current: CurrentRun,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    (mut loader, mut recalled): (ResMut<MazeLoader>, ResMut<Recalled>),
    mut notices: MessageWriter<Notice>,
) {
    if arrivals.0.is_empty() {
        return;
    }
    let arrivals = std::mem::take(&mut arrivals.0);
    let is_free = !current.is_race() && loader.progress().is_none();
    let Some(ours) = current.saved().filter(|_| is_free) else { return };
    let later = arrivals.into_iter().filter(|run| run.continues(&ours));
    let Some(latest) = later.max_by_key(|run| (run.log.count(), run.millis)) else { return };

    if !latest.is_ahead_of(&ours) {
        commands.run_system_cached_with(advance_clock, latest.millis);
    } else if latest.is_won && ours.is_started() {
        recalled.0 = None;
        loader.load(MazeSpec::again(&maze, &level), ChangeReason::CatchUp);
        notices.write(Notice::Passing(phrase!("run-won-elsewhere")));
    } else if latest.restore(&maze).is_some_and(|(run, ..)| !run.is_won()) {
        recalled.0 = Some(latest);
        loader.load(MazeSpec::again(&maze, &level), ChangeReason::CatchUp);
        notices.write(Notice::Passing(phrase!("run-caught-up")));
    }
}

fn advance_clock(In(millis): In<u32>, mut clock: Single<&mut Clock, With<PlayerOne>>) {
    clock.advance_to(millis);
}
