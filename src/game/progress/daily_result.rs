//! The result of a daily maze or puzzle, as text to share. Its row of coloured squares tells how
//! the win came about, and gives away nothing of the maze.

use bevy::platform::collections::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::{Records, Score, Story, with_time};
use crate::{
    game::{
        level::{LevelInfo, Mode},
        options::Options,
        player::{Run, RunLog},
        text::{Text, say},
    },
    maze::{
        Maze,
        rules::{Event, State},
    },
};

const SQUARES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyResult {
    pub score: Score,
    /// The counts of tries, catches, take-backs and hints, as they stood at the win.
    pub story: Story,
    /// One square for each tenth of the moves, including those that were taken back.
    squares: [Square; SQUARES],
}

/// How one move went, or one tenth of the moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Square {
    /// Every move came nearer to the win.
    Onward,
    /// Some moves came nearer to the win, and some did not.
    Mixed,
    /// No move came nearer to the win.
    Astray,
    /// A cat caught the mouse.
    Caught,
}

impl DailyResult {
    pub(super) fn of(
        maze: &Maze,
        level: &LevelInfo,
        run: &Run,
        score: Score,
        story: Story,
    ) -> Self {
        let moves = judge_moves(maze, level, run);
        let square = |tenth: usize| {
            let (first, end) = (tenth * moves.len(), (tenth + 1) * moves.len());
            let part = &moves[first / SQUARES..end.div_ceil(SQUARES)];
            if part.contains(&Square::Caught) {
                Square::Caught
            } else if !part.contains(&Square::Astray) {
                Square::Onward
            } else if part.contains(&Square::Onward) {
                Square::Mixed
            } else {
                Square::Astray
            }
        };
        Self { score, story, squares: std::array::from_fn(square) }
    }

    /// The result of the daily in play, if that has been won. It is the first win that counts,
    /// since the replay after it shows the shortest route.
    pub fn find(records: &Records, maze: &Maze, level: &LevelInfo) -> Option<Self> {
        // A win that has no result of its own was by the maze's code, or before results were kept.
        let of_best = || {
            let best = records.best(&level.name)?;
            let run = Run::replay(maze, &RunLog::from(&best.moves), drop)?;
            Some(Self::of(maze, level, &run, best.score, records.story(&level.name)))
        };
        records.daily_result(&level.name).or_else(of_best)
    }

    /// The text to share, or `None` unless `mode` is a daily one.
    pub fn in_words(&self, mode: Mode, text: &Text, options: &Options) -> Option<String> {
        let (score, date) = (self.score, mode.date()?);
        let headline = match mode {
            Mode::DailyPuzzle(_) => {
                say!(text, "daily-puzzle-result", date = date, score = score.points())
            }
            _ => say!(text, "daily-result", date = date, score = score.points()),
        };
        let mut verdict = vec![with_time(headline, score.millis, options)];
        match score.medal() {
            Some(medal) => verdict.push(text.name("medal", medal)),
            None if score.help.assisted => verdict.push(say!(text, "assisted")),
            None => {}
        }
        let squares: String = self.squares.iter().map(|square| square.picture()).collect();
        let mut lines =
            vec![verdict.join(" · "), self.story_in_words(text), format!("🐭{squares}🧀")];
        lines.retain(|line| !line.is_empty());
        Some(lines.join("\n"))
    }

    /// What the win took, such as "2 tries · 1 catch · 4 take-backs".
    pub fn story_in_words(&self, text: &Text) -> String {
        let Story { tries, catches, take_backs, hints, .. } = self.story;
        let parts = [
            self.score.is_first_attempt.then(|| say!(text, "first-attempt")),
            (tries > 1).then(|| say!(text, "story-tries", count = tries)),
            (catches > 0).then(|| say!(text, "story-catches", count = catches)),
            (take_backs > 0).then(|| say!(text, "story-take-backs", count = take_backs)),
            (hints > 0).then(|| say!(text, "story-hints", count = hints)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

impl Square {
    fn picture(self) -> char {
        match self {
            Self::Onward => '🟩',
            Self::Mixed => '🟨',
            Self::Astray => '⬜',
            Self::Caught => '🟥',
        }
    }
}

/// A square for each move. A move is onward if it is the first to reach a state that the win
/// needed.
fn judge_moves(maze: &Maze, level: &LevelInfo, run: &Run) -> Vec<Square> {
    let mut needed = needed_states(level, run);
    let mut squares = Vec::new();
    Run::replay(maze, run.log(), |turn| {
        squares.push(match turn.event {
            Event::Caught => Square::Caught,
            _ if needed.remove(&turn.state) => Square::Onward,
            _ => Square::Astray,
        })
    });
    squares
}

/// The states of the winning attempt, without its detours.
fn needed_states(level: &LevelInfo, run: &Run) -> HashSet<State> {
    // Coming back to a state ends a detour, so the line goes on from the last visit to each.
    let last_visit: HashMap<_, _> =
        (0..=run.steps()).map(|step| (run.state_after(step), step)).collect();
    let mut line = Vec::new();
    let mut step = last_visit[&run.state_after(0)];
    while step < run.steps() {
        line.push(run.state_after(step + 1));
        step = last_visit[&run.state_after(step + 1)];
    }
    // What is left can still be the long way round. In a maze that is the part off the shortest
    // route. A puzzle's best line crosses most of its board, so there it is the turns past par.
    if run.allows_take_backs() {
        line.truncate(level.fewest_steps());
    } else if line.len() > level.fewest_steps() {
        let route: HashSet<_> = level.route.iter().collect();
        line.retain(|state| route.contains(&state.cell()));
    }
    line.into_iter().collect()
}
