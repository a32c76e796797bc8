//! The results of a run in words, for both front ends.

use std::cmp::Ordering;

use bevy::platform::collections::HashSet;

use super::{Score, Victory};
use crate::{
    game::{
        level::{JourneyLevel, LevelInfo, Mode},
        options::Options,
        player::Run,
        text::{Phrase, Text, format_exact_time, phrase, say},
    },
    maze::{Challenge, Maze},
};

/// In the picture of a run.
const SQUARES: usize = 10;

pub struct Results {
    pub headline: String,
    /// For a narrow window.
    pub short_headline: String,
    /// Each score's name and points.
    pub scores: Vec<(String, String)>,
    /// What else there is to say of the run.
    pub remarks: Vec<String>,
}

impl Results {
    pub fn of(victory: &Victory, maze: &Maze, level: &LevelInfo, text: &Text) -> Self {
        let Victory { score, is_new_best, is_new_fastest } = *victory;
        let milestone = match level.mode {
            Mode::Journey(level) if level.next().is_none() => Some(say!(text, "journey-complete")),
            Mode::Journey(level)
                if let Some(chapter) = level.chapter()
                    && level.next().and_then(JourneyLevel::chapter) != Some(chapter) =>
            {
                Some(say!(text, "chapter-complete"))
            }
            _ => {
                level.challenge.as_ref().map(|challenge| text.say(&against(challenge, score, maze)))
            }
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
            is_new_fastest.then(|| say!(text, "new-fastest")),
            score.is_first_attempt.then(|| say!(text, "first-attempt")),
            (score.help.points > 0).then(|| say!(text, "hints-cost", points = score.help.points)),
            score.help.assisted.then(|| say!(text, "assisted-tip")),
        ];
        Self {
            headline: milestone.clone().unwrap_or_else(|| say!(text, "congratulations")),
            short_headline: milestone.unwrap_or_else(|| say!(text, "well-done")),
            scores: scores.into_iter().flatten().collect(),
            remarks: remarks.into_iter().flatten().collect(),
        }
    }
}

/// A puzzle is won by fewer turns, and any other maze by less time.
fn against(challenge: &Challenge, score: Score, maze: &Maze) -> Phrase {
    let (ours, theirs, mark) = match maze.is_puzzle() {
        true => (score.steps, challenge.moves().len(), challenge.moves().len().to_string()),
        false => (
            (score.millis / 100) as usize,
            (challenge.time() / 100) as usize,
            format_exact_time(challenge.time()),
        ),
    };
    match ours.cmp(&theirs) {
        Ordering::Less => phrase!("challenge-won", mark = mark),
        Ordering::Equal => phrase!("challenge-tied", mark = mark),
        Ordering::Greater => phrase!("challenge-lost", mark = mark),
    }
}

/// A won run, for someone else to race.
pub fn challenge_of(maze: &Maze, run: &Run) -> Result<Challenge, Phrase> {
    let code = maze.to_code().ok_or(phrase!("no-code"))?;
    Challenge::new(code, run.moves().list(), run.moves().millis())
        .ok_or(phrase!("challenge-too-long", most = Challenge::MOST_MOVES))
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
    if options.show_clock { format!("{words} · {}", format_exact_time(millis)) } else { words }
}

/// A result to share, which gives nothing of the maze away. `None` unless it is a daily one.
pub fn daily_result(
    text: &Text,
    level: &LevelInfo,
    run: &Run,
    score: Score,
    options: &Options,
) -> Option<String> {
    let (date, is_puzzle) = (level.mode.date()?, matches!(level.mode, Mode::DailyPuzzle(_)));
    let headline = match is_puzzle {
        true => say!(text, "daily-puzzle-result", date = date, score = score.points()),
        false => say!(text, "daily-result", date = date, score = score.points()),
    };
    let mut parts = vec![with_time(headline, score.millis, options)];
    parts.extend(score.medal().map(|medal| text.name("medal", medal)));
    parts.extend(score.help.assisted.then(|| say!(text, "assisted")));
    parts.extend(score.is_first_attempt.then(|| say!(text, "first-attempt")));
    Some(format!("{}\n🐭{}🧀", parts.join(" · "), squares(level, run, is_puzzle)))
}

/// A square for each tenth of the run: green if every step helped, white if none did, else yellow.
/// It says when the mouse strayed, and never where.
fn squares(level: &LevelInfo, run: &Run, is_puzzle: bool) -> String {
    let route: HashSet<_> = level.route.iter().collect();
    // A puzzle's best line crosses most of its board, so there it is the turns past par that count.
    let helps = |step: usize| match is_puzzle || run.steps() == level.fewest_steps() {
        true => step <= level.par,
        false => route.contains(&run.path()[step]),
    };
    let square = |tenth: usize| {
        let steps =
            tenth * run.steps() / SQUARES + 1..=((tenth + 1) * run.steps()).div_ceil(SQUARES);
        match (steps.clone().all(helps), steps.clone().any(helps)) {
            (true, _) => '🟩',
            (false, true) => '🟨',
            (false, false) => '⬜',
        }
    };
    (0..SQUARES).map(square).collect()
}
