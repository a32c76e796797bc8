//! How a run ends: at the cheese, or at a cat.

use bevy::prelude::*;

use super::{Effect, Outcome, Run};
use crate::{
    game::{
        level::code_or_dash,
        schedule::Screen,
        text::{Notice, OutputLine, phrase},
    },
    maze::{Maze, rules},
};

pub(super) fn mention_crumbs(
    mut outcomes: MessageReader<Outcome>,
    runs: Query<&Run>,
    maze: Res<Maze>,
    mut notices: MessageWriter<Notice>,
) {
    let too_early = Effect::Moved(rules::Event::CameTooEarly);
    if let Some(outcome) = outcomes.read().filter(|outcome| outcome.effect == too_early).last()
        && let Ok(run) = runs.get(outcome.player)
        && !run.is_won()
    {
        let count = run.crumbs_left(&maze).len();
        notices.write(Notice::Passing(phrase!("crumbs-first", count = count)));
    }
}

pub(super) fn announce_catch(
    mut outcomes: MessageReader<Outcome>,
    maze: Res<Maze>,
    mut lines: MessageWriter<OutputLine>,
) {
    for outcome in
        outcomes.read().filter(|outcome| outcome.effect == Effect::Moved(rules::Event::Caught))
    {
        lines.write(OutputLine(format!(
            "caught code={} steps={}",
            code_or_dash(&maze),
            outcome.steps
        )));
    }
}

pub fn review_when_all_have_won(runs: Query<&Run>, mut screen: ResMut<NextState<Screen>>) {
    if runs.iter().all(Run::is_won) {
        screen.set(Screen::Reviewing);
    }
}
