//! A pupil's result in a pack. It holds the pack and the moves of each win, so whoever receives it can
//! check it with nothing else.

use serde::{Deserialize, Serialize};

use super::{Pack, PackError, contents::checked_name, token};
use crate::maze::{
    Maze, Progress,
    rules::{self, Move},
};

const TOKEN_PREFIX: &str = "RESULT";

/// What a player says that they did. Nothing in it is known to be true until it is checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackResult {
    pub player: String,
    /// A number that was drawn when the player got the pack. It tells two pupils of one name apart
    /// from one who hands in twice.
    pub copy: u32,
    pub pack: Pack,
    /// For each maze in order, the player's best win, if there is one.
    pub wins: Vec<Option<Attempt>>,
}

/// Moves that are said to win a maze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// A character for each move, as [`Move::digit`] gives it.
    pub moves: String,
    pub millis: u32,
    /// Whether the player had a hint, or saw the route.
    pub had_help: bool,
}

/// What replaying showed about one maze of a result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "outcome")]
pub enum Mark {
    /// The result has no win for this maze.
    Unfinished,
    /// The moves win. Only the time and the help are the result's own word.
    Won { steps: usize, shortest: usize, millis: u32, had_help: bool },
    /// The result claims a win, and its moves do not win.
    Wrong,
}

impl Mark {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Won { .. })
    }
}

impl PackResult {
    /// The result as one word, which can also follow the `#` of a link.
    pub fn token(&self) -> Result<String, PackError> {
        let json = serde_json::to_string(self).or(Err(PackError::Damaged))?;
        if json.len() > super::limits::LONGEST_TEXT {
            return Err(PackError::TooLong);
        }
        Ok(token::write(TOKEN_PREFIX, &json))
    }

    /// Every result among the words of `text`, in order.
    pub fn find_all(text: &str) -> impl Iterator<Item = Result<Self, PackError>> {
        token::find_all(TOKEN_PREFIX, text).map(|json| {
            let result: Self = serde_json::from_str(&json?).or(Err(PackError::Damaged))?;
            if result.wins.len() != result.pack.entries().len() {
                return Err(PackError::Damaged);
            }
            Ok(Self { player: checked_name(&result.player)?, ..result })
        })
    }

    /// Replays each win in its maze. It returns `None` once `progress` is cancelled.
    pub fn check(&self, progress: &Progress) -> Option<Vec<Mark>> {
        let mut marks = Vec::new();
        for (entry, win) in self.pack.entries().iter().zip(&self.wins) {
            marks.push(match win {
                Some(attempt) => {
                    let maze = entry.code.recipe().build_watched(&mut progress.counter()).ok();
                    maze.and_then(|maze| attempt.mark_in(&maze, progress)).unwrap_or(Mark::Wrong)
                }
                None => Mark::Unfinished,
            });
            progress.advance(0).ok()?;
        }
        Some(marks)
    }
}

impl Attempt {
    /// The mark for a win, or `None` if the moves do not win.
    fn mark_in(&self, maze: &Maze, progress: &Progress) -> Option<Mark> {
        let moves: Vec<_> = self.moves.chars().map(Move::from_digit).collect::<Option<_>>()?;
        rules::play(maze, &moves)?.last().filter(|turn| turn.state.is_won(maze))?;
        let shortest =
            maze.shortest_route_watched(progress).map_or(moves.len(), |route| route.len() - 1);
        Some(Mark::Won {
            steps: moves.len(),
            shortest,
            millis: self.millis,
            had_help: self.had_help,
        })
    }
}
