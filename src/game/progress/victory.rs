//! Winning: the score, the records, and the line that other programs read.

use bevy::prelude::*;

use super::{Best, RecordChange, Records, Score};
use crate::{
    game::{
        level::{LevelInfo, Mode, code_or_dash},
        player::{Clock, PlayerOne, Run, review_when_all_have_won},
        schedule::GameSystems,
        text::OutputLine,
    },
    maze::Maze,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RecordChange>();
    app.add_systems(
        Update,
        (note_attempt, score_wins, record_win, keep_records)
            .chain()
            .in_set(GameSystems::Move)
            .after(review_when_all_have_won),
    );
}

/// On a player, once the run is won.
#[derive(Component, Clone, Copy)]
pub struct Victory {
    pub score: Score,
    /// Whether it beat an earlier best.
    pub is_new_best: bool,
    /// Likewise for the best time.
    pub is_new_fastest: bool,
}

/// Seeing the solution counts as trying, or a retry after it would pass for a first attempt.
fn note_attempt(
    runs: Query<&Run, Changed<Run>>,
    level: Res<LevelInfo>,
    records: Res<Records>,
    mut changes: MessageWriter<RecordChange>,
) {
    if runs.iter().any(|run| run.steps() > 0 || run.help.assisted)
        && !records.was_tried(&level.name)
    {
        changes.write(RecordChange::Tried(level.name.clone()));
    }
}

fn score_wins(
    mut commands: Commands,
    players: Query<(Entity, &Run, &Clock), Without<Victory>>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    records: Res<Records>,
) {
    for (player, run, clock) in players.iter().filter(|(_, run, _)| run.is_won()) {
        let par = if run.is_first_person { level.unseen_par(&maze) } else { level.par };
        let score = Score {
            steps: run.steps(),
            par,
            fewest: Some(level.fewest_steps()).filter(|&fewest| fewest < par),
            millis: clock.millis(),
            help: run.help,
            is_first_attempt: run.is_first_attempt,
        };
        let is_new_best = !run.help.assisted
            && records.best(&level.name).is_some_and(|best| score.beats(best.score));
        let is_new_fastest = !run.help.assisted
            && records
                .fastest(&level.name)
                .is_some_and(|fastest| score.millis < fastest.score.millis);
        commands.entity(player).insert(Victory { score, is_new_best, is_new_fastest });
    }
}

fn record_win(
    winners: Query<(&Run, Ref<Victory>), With<PlayerOne>>,
    maze: Res<Maze>,
    level: Res<LevelInfo>,
    mut changes: MessageWriter<RecordChange>,
    mut lines: MessageWriter<OutputLine>,
) {
    for (run, victory) in winners.iter().filter(|(_, victory)| victory.is_added()) {
        let score = victory.score;
        let best = Best { score, moves: run.moves().clone() };
        changes.write(RecordChange::Won(level.name.clone(), best));
        if let Mode::DailyPuzzle(date) = level.mode {
            changes.write(RecordChange::WonDailyPuzzle(level.name.clone(), date));
        }
        lines.write(OutputLine(format!(
            "finished code={} steps={} best={} score={} seconds={:.1}",
            code_or_dash(&maze),
            score.steps,
            level.fewest_steps(),
            score.points(),
            f64::from(score.millis) / 1000.0,
        )));
    }
}

fn keep_records(mut changes: MessageReader<RecordChange>, mut records: ResMut<Records>) {
    changes.read().for_each(|change| records.note(change));
}
