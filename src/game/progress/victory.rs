//! What happens on a win: it is scored, entered in the records, and announced on standard output.

use bevy::prelude::*;

use super::{
    Best, DailyResult, RecordChange, Records, RecordsKeeper, Score, ladder::is_unaided,
    story::count_outcomes,
};
use crate::{
    game::{
        level::{LevelInfo, Mode, code_or_dash},
        player::{Clock, Played, PlayerOne, Run, Seat, Watched},
        schedule::GameSystems,
        text::OutputLine,
    },
    maze::Maze,
    platform::Calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (score_wins, record_win, announce_wins)
            .chain()
            .in_set(GameSystems::Move)
            .after(count_outcomes),
    );
}

/// Added to a player when it wins.
#[derive(Component, Clone, Copy)]
pub struct Victory {
    pub score: Score,
    /// Whether it beat an earlier best.
    pub is_new_best: bool,
    /// Whether it beat an earlier fastest time.
    pub is_new_fastest: bool,
}

fn score_wins(
    mut commands: Commands,
    players: Query<(Entity, &Run, &Clock), Without<Victory>>,
    alone: Query<(), Alone>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    records: Res<Records>,
) {
    for (player, run, clock) in players.iter().filter(|(_, run, ..)| run.is_won()) {
        let par = if run.is_first_person { level.unseen_par(&maze) } else { level.par };
        let score = Score {
            steps: run.steps(),
            par,
            fewest: Some(level.fewest_steps()).filter(|&fewest| fewest < par),
            millis: clock.millis(),
            help: run.help,
            is_first_attempt: run.is_first_attempt
                && !run.help.assisted
                && !records.was_won(&level.name)
                && records.story(&level.name).is_one_attempt(),
        };
        let counts = !run.help.assisted && alone.contains(player);
        let is_new_best =
            counts && records.best(&level.name).is_some_and(|best| score.beats(best.score));
        let is_new_fastest = counts
            && records
                .fastest(&level.name)
                .is_some_and(|fastest| score.millis < fastest.score.millis);
        commands.entity(player).insert(Victory { score, is_new_best, is_new_fastest });
    }
}

/// A query filter for a player whose wins count. A race sets no record, and nor do moves that are
/// only watched.
type Alone = (With<PlayerOne>, Without<Seat>, Without<Watched>);

fn record_win(
    winners: Query<(&Run, Ref<Victory>), Alone>,
    (maze, level, calendar): (Res<Maze>, Res<LevelInfo>, Res<Calendar>),
    mut records: RecordsKeeper,
) {
    for (run, victory) in winners.iter().filter(|(_, victory)| victory.is_added()) {
        let best = Best { score: victory.score, moves: run.moves().clone() };
        records.change(RecordChange::Won(level.name.clone(), level.mode, best));
        if let Mode::Ladder(rung) = level.mode {
            let solved = is_unaided(run.help).then(|| level.rating.unwrap_or(rung.level()));
            records.change(RecordChange::LeftRung(rung, solved));
        }
        if level.mode.date().is_some() {
            let story = records.get().story(&level.name);
            let result = DailyResult::of(&maze, &level, run, victory.score, story);
            records.change(RecordChange::WonDaily(level.name.clone(), result, calendar.today()));
        }
    }
}

/// Writes the `finished` line that other programs read from standard output.
pub fn announce_wins(
    winners: Query<(Ref<Victory>, Option<&Seat>), Played>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut lines: MessageWriter<OutputLine>,
) {
    for (victory, seat) in winners.iter().filter(|(victory, _)| victory.is_added()) {
        let score = victory.score;
        lines.write(OutputLine(format!(
            "finished code={} steps={} best={} score={} seconds={:.1}{}",
            code_or_dash(&maze),
            score.steps,
            level.fewest_steps(),
            score.points(),
            f64::from(score.millis / 100) / 10.0,
            seat.map_or(String::new(), |seat| format!(" player={}", seat.number())),
        )));
    }
}
