//! How play in a maze ends: at the cheese, once every crumb is collected, or at a cat.

use bevy::prelude::*;

use super::{Effect, Outcome, Run};
use crate::{
    game::{
        level::{code_or_dash, started_line},
        schedule::Screen,
        text::{Cause, CauseEnded, Notice, OutputLine, phrase},
    },
    maze::{Maze, rules},
};

/// Tells a player who reaches the cheese too early how many crumbs are left. The notice is
/// withdrawn at the next event that is more than a plain step.
pub(super) fn mention_crumbs(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    runs: Query<&Run>,
    maze: Res<Maze>,
    mut notices: MessageWriter<Notice>,
) {
    let mut too_early = None;
    for outcome in outcomes.read().filter(|outcome| outcome.effect.changes_run()) {
        match outcome.effect {
            Effect::Moved(rules::Event::Stepped) => {}
            Effect::Moved(rules::Event::CameTooEarly) => too_early = runs.get(outcome.player).ok(),
            _ => {
                too_early = None;
                commands.trigger(CauseEnded(Cause::Crumbs));
            }
        }
    }
    if let Some(run) = too_early {
        let count = run.crumbs_left(&maze).len();
        notices.write(Notice::While(Cause::Crumbs, phrase!("crumbs-first", count = count)));
    }
}

/// Writes a line for standard output when a mouse is caught, or starts a puzzle again.
pub(super) fn announce_catches_and_retries(
    mut outcomes: MessageReader<Outcome>,
    maze: Res<Maze>,
    mut lines: MessageWriter<OutputLine>,
) {
    for &Outcome { effect, steps, .. } in outcomes.read() {
        if effect == Effect::Moved(rules::Event::Caught) {
            lines.write(OutputLine(format!("caught code={} steps={steps}", code_or_dash(&maze))));
        } else if effect == Effect::Retried {
            lines.write(started_line(&maze));
        }
    }
}

pub fn review_when_all_have_won(runs: Query<&Run>, mut screen: ResMut<NextState<Screen>>) {
    if runs.iter().all(Run::is_won) {
        screen.set(Screen::Reviewing);
    }
}
