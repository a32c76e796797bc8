//! The results of a won maze in words, for both the window and the terminal.

use std::cmp::Ordering;

use super::{Score, Victory};
use crate::{
    game::{
        level::{LevelInfo, Mode, Series},
        options::Options,
        player::Run,
        text::{Phrase, Text, format_exact_time, phrase, say},
    },
    maze::{Challenge, Maze},
};

pub struct Results {
    pub headline: String,
    /// The headline for a narrow window.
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
            Mode::Journey(stop)
                if stop.next().is_none() && !matches!(stop.series(), Series::MouseHole(_)) =>
            {
                Some(say!(text, "journey-complete"))
            }
            Mode::Journey(stop) if stop.closes().is_some() => Some(say!(text, "chapter-complete")),
            _ => {
                level.challenge.as_ref().map(|challenge| text.say(&against(challenge, score, maze)))
            }
        };
        // A classic field has a second score of its own, which counts its difficulty.
        let classic = maze.recipe().and_then(|recipe| recipe.design.classic_level());
        let scores = [
            Some((say!(text, "score"), score.points().to_string())),
            classic.map(|difficulty| {
                (say!(text, "classic-score"), score.classic_points(difficulty).to_string())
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

/// Says how a win compares with the challenge. A puzzle is judged by turns, and any other maze by
/// time, in the tenths of a second that are shown.
fn against(challenge: &Challenge, score: Score, maze: &Maze) -> Phrase {
    let (ours, theirs, to_beat) = match maze.is_judged_by_steps() {
        true => (score.steps, challenge.moves().len(), challenge.moves().len().to_string()),
        false => (
            (score.millis / 100) as usize,
            (challenge.time() / 100) as usize,
            format_exact_time(challenge.time()),
        ),
    };
    match ours.cmp(&theirs) {
        Ordering::Less => phrase!("challenge-won", mark = to_beat),
        Ordering::Equal => phrase!("challenge-tied", mark = to_beat),
        Ordering::Greater => phrase!("challenge-lost", mark = to_beat),
    }
}

/// Turns a win into a challenge: the maze's code with the timed moves, for someone else to race.
pub fn challenge_of(maze: &Maze, run: &Run) -> Result<Challenge, Phrase> {
    let code = maze.code().ok_or(phrase!("no-code"))?;
    Challenge::new(code, run.moves().list(), run.moves().millis())
        .ok_or(phrase!("challenge-too-long", most = Challenge::MOST_MOVES))
}

/// One line with the steps, the par (the steps to aim for) and, unless the clock is hidden, the
/// time.
pub fn run_summary(text: &Text, score: Score, options: &Options) -> String {
    with_time(
        say!(text, "run-summary", steps = score.steps, par = score.par),
        score.millis,
        options,
    )
}

/// Adds the time to `words`, unless the player has hidden the clock.
pub fn with_time(words: String, millis: u32, options: &Options) -> String {
    if options.show_clock { format!("{words} · {}", format_exact_time(millis)) } else { words }
}
