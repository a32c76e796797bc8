//! Reaching the cheese: the score, the records, and the line that other programs read.

use bevy::prelude::*;

use super::{
    Phase,
    clock::Clock,
    collision::Outcome,
    course::Course,
    generation::{Announcement, code_or_dash},
    phrase::{Notice, phrase},
    records::{Best, Deed, Records},
    run::Run,
    score::Score,
    walls_and_floors::Repaint,
};
use crate::maze::Maze;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Deed>();
    app.add_systems(
        Update,
        (note_attempt, mention_crumbs, win, keep_records, lift_fog).chain().in_set(Phase::Goal),
    );
}

/// On the player, once the run is won.
#[derive(Component, Clone, Copy)]
pub struct Victory {
    pub score: Score,
    /// Whether it beat an earlier best.
    pub is_new_best: bool,
}

/// Seeing the solution counts as trying, or a retry after it would pass for a first attempt.
fn note_attempt(
    run: Single<&Run, Changed<Run>>,
    course: Res<Course>,
    records: Res<Records>,
    mut deeds: MessageWriter<Deed>,
) {
    if (run.steps() > 0 || run.help.assisted) && !records.was_tried(&course.name) {
        deeds.write(Deed::Tried(course.name.clone()));
    }
}

fn mention_crumbs(
    mut outcomes: MessageReader<Outcome>,
    run: Single<&Run>,
    maze: Res<Maze>,
    mut notices: MessageWriter<Notice>,
) {
    if outcomes.read().filter(|&&outcome| outcome == Outcome::CameTooEarly).count() > 0
        && !run.is_won()
    {
        notices
            .write(Notice::Passing(phrase!("crumbs-first", count = run.crumbs_left(&maze).len())));
    }
}

fn win(
    mut commands: Commands,
    player: Single<(Entity, &Run, &mut Clock), Without<Victory>>,
    maze: Res<Maze>,
    course: Res<Course>,
    records: Res<Records>,
    mut deeds: MessageWriter<Deed>,
    mut announcements: MessageWriter<Announcement>,
) {
    let (entity, run, mut clock) = player.into_inner();
    if !run.is_won() {
        return;
    }
    clock.stop();
    let score = Score {
        steps: run.steps(),
        par: course.par,
        millis: clock.millis(),
        help: run.help,
        is_first_attempt: run.is_first_attempt,
    };
    let is_new_best = !run.help.assisted
        && records.best(&course.name).is_some_and(|best| score.beats(best.score));
    commands.entity(entity).insert(Victory { score, is_new_best });
    deeds.write(Deed::Won(course.name.clone(), Best { score, moves: run.moves().clone() }));
    announcements.write(Announcement(format!(
        "finished code={} steps={} best={} score={} seconds={:.1}",
        code_or_dash(&maze),
        score.steps,
        course.fewest_steps(),
        score.points(),
        f64::from(score.millis) / 1000.0,
    )));
}

fn keep_records(mut deeds: MessageReader<Deed>, mut records: ResMut<Records>) {
    deeds.read().for_each(|deed| records.note(deed));
}

fn lift_fog(_: Single<(), Added<Victory>>, mut repaints: MessageWriter<Repaint>) {
    repaints.write(Repaint::Everything);
}
