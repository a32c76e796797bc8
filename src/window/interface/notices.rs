//! Keeping the game's notices for as long as each should be shown.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        editor::{Editor, Library, Pen, Tool},
        player::PlayerOne,
        schedule::{GameSystems, Screen},
        text::{CauseEnded, Notice},
    },
    platform::NextFrame,
};

const PASSING: Duration = Duration::from_secs(6);

const MOST_PROBLEMS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownNotices>().add_observer(withdraw);
    app.add_systems(Update, collect.in_set(GameSystems::Draw));
}

#[derive(Resource, Default)]
pub struct ShownNotices {
    /// These go after a moment.
    pub passing: Vec<Notice>,
    passing_since: Option<Duration>,
    /// These stay until they are dismissed, or their cause ends.
    pub problems: Vec<Notice>,
}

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
    let excess = shown.problems.len().saturating_sub(MOST_PROBLEMS);
    shown.problems.drain(..excess);
    // What was said during a run is over with it.
    let has_left_run = screen.is_changed()
        && matches!(screen.get(), Screen::Reviewing | Screen::Watching | Screen::Editing);
    let has_drawn_on = std::mem::replace(&mut *tool, pen.tool) != pen.tool
        || ((editor.is_changed() || library.is_changed()) && *screen == Screen::Editing);
    if !passing.is_empty() || !new_player.is_empty() || has_left_run || has_drawn_on {
        (shown.passing, shown.passing_since) = (passing, None);
    }
    if !shown.passing.is_empty() {
        match (*shown.passing_since.get_or_insert(now) + PASSING).checked_sub(now) {
            Some(left) => next_frame.within(left),
            None => shown.passing.clear(),
        }
    }
}

fn withdraw(ended: On<CauseEnded>, mut shown: ResMut<ShownNotices>) {
    let still_holds = |notice: &Notice| notice.cause() != Some(ended.0);
    shown.passing.retain(still_holds);
    shown.problems.retain(still_holds);
}
