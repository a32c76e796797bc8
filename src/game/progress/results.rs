//! The results of a run in words, for both front ends.

use chrono::NaiveDate;

use super::{Score, Victory};
use crate::{
    game::{
        level::{LevelInfo, Mode},
        options::Options,
        text::{Text, format_time, say},
    },
    maze::Maze,
};

pub struct Results {
    pub headline: String,
    /// Each score's name and points.
    pub scores: Vec<(String, String)>,
    /// What else there is to say of the run.
    pub remarks: Vec<String>,
}

impl Results {
    pub fn of(victory: &Victory, maze: &Maze, level: &LevelInfo, text: &Text) -> Self {
        let Victory { score, is_new_best } = *victory;
        let headline = match level.mode {
            Mode::Journey(level) if level.next().is_none() => say!(text, "journey-complete"),
            _ => say!(text, "congratulations"),
        };
        let classic = maze.recipe().and_then(|recipe| recipe.design.classic_level());
        let scores = [
            Some((say!(text, "score"), score.points().to_string())),
            classic.map(|level| {
                (say!(text, "classic-score"), score.classic_points(level).to_string())
            }),
        ];
        let remarks = [
            is_new_best.then(|| say!(text, "new-best")),
            score.is_first_attempt.then(|| say!(text, "first-attempt")),
            (score.help.points > 0).then(|| say!(text, "hints-cost", points = score.help.points)),
            score.help.assisted.then(|| say!(text, "assisted-tip")),
        ];
        Self {
            headline,
            scores: scores.into_iter().flatten().collect(),
            remarks: remarks.into_iter().flatten().collect(),
        }
    }
}

/// Steps, par and, unless the clock is hidden, time.
pub fn run_summary(text: &Text, score: Score, options: &Options) -> String {
    with_time(
        say!(text, "run-summary", steps = score.steps, par = score.par),
        score.millis,
        options,
    )
}

pub fn with_time(words: String, millis: u32, options: &Options) -> String {
    if options.show_clock { format!("{words} · {}", format_time(millis)) } else { words }
}

/// A result to share, which gives nothing of the maze away.
pub fn daily_result(text: &Text, date: NaiveDate, score: Score, options: &Options) -> String {
    let headline = say!(text, "daily-result", date = date, score = score.points());
    let mut parts = vec![with_time(headline, score.millis, options)];
    parts.extend(score.medal().map(|medal| text.name("medal", medal)));
    parts.extend(score.help.assisted.then(|| say!(text, "assisted")));
    parts.extend(score.is_first_attempt.then(|| say!(text, "first-attempt")));
    parts.join(" · ")
}
