//! Keeping the game's notices, its short messages to the player, for as long as each should be
//! shown. `messages.rs` draws them.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        editor::{Editor, Library, Pen, Tool},
        player::PlayerOne,
        schedule::{GameSystems, Screen},
        text::{Cause, CauseEnded, Notice},
    },
    platform::NextFrame,
};

/// How long a passing notice stays on screen.
const PASSING: Duration = Duration::from_secs(6);

/// When there are more problems than this, the oldest are dropped.
const MOST_PROBLEMS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownNotices>().add_observer(withdraw);
    app.add_systems(Update, collect.in_set(GameSystems::Draw));
}

#[derive(Resource, Default)]
pub struct ShownNotices {
    /// The notices that go away by themselves after a few seconds.
    pub passing: Vec<Notice>,
    /// The real time at which the passing notices first appeared.
    passing_since: Option<Duration>,
    /// The notices that stay until the player dismisses them, or their cause ends.
    pub problems: Vec<Notice>,
}

/// Takes in this frame's notices, and drops the passing ones that are out of date.
fn collect(
    mut notices: MessageReader<Notice>,
    mut shown: ResMut<ShownNotices>,
    new_player: Query<(), Added<PlayerOne>>,
    screen: Res<State<Screen>>,
    (editor, library, pen, mut tool): (Res<Editor>, Res<Library>, Res<Pen>, Local<Tool>),
    (time, next_frame): (Res<Time<Real>>, Res<NextFrame>),
) {
    let now = time.elapsed();
    let mut passing = Vec::new();
    for notice in notices.read().cloned() {
        match notice {
            Notice::Passing(_) | Notice::While(..) => passing.push(notice),
            Notice::Problem(..) if !shown.problems.contains(&notice) => shown.problems.push(notice),
            Notice::Problem(..) => {}
        }
    }
    // The editor does not show the run, which may still have a hint to repeat after a restart.
    if *screen == Screen::Editing {
        passing.retain(|notice| notice.cause() != Some(Cause::Position));
    }
    let excess = shown.problems.len().saturating_sub(MOST_PROBLEMS);
    shown.problems.drain(..excess);
    // A notice about a run is out of date once the player leaves that run.
    let has_left_run = screen.is_changed()
        && matches!(screen.get(), Screen::Reviewing | Screen::Watching | Screen::Editing);
    // In the editor, a notice is out of date once the player changes the tool or the maze.
    let has_drawn_on = std::mem::replace(&mut *tool, pen.tool) != pen.tool
        || ((editor.is_changed() || library.is_changed()) && *screen == Screen::Editing);
    if !passing.is_empty() || !new_player.is_empty() || has_left_run || has_drawn_on {
        (shown.passing, shown.passing_since) = (passing, None);
    }
    if !shown.passing.is_empty() {
        match (*shown.passing_since.get_or_insert(now) + PASSING).checked_sub(now) {
            // An idle game draws no frames, so ask for one at the time when the notices expire.
            Some(left) => next_frame.within(left),
            None => shown.passing.clear(),
        }
    }
}

/// Removes the notices whose cause has just ended.
fn withdraw(ended: On<CauseEnded>, mut shown: ResMut<ShownNotices>) {
    let still_holds = |notice: &Notice| notice.cause() != Some(ended.0);
    shown.passing.retain(still_holds);
    shown.problems.retain(still_holds);
}
