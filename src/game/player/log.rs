//! The log of a run, which is one player's play in one maze. The trail, score, replay, ghost, undo
//! and save file all derive from it.

use serde::{Deserialize, Serialize};

use crate::maze::rules::Move;

/// One thing that the player did. Take-backs and retries occur only in puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogEntry {
    Move(Move),
    /// Undoes the last move that stands, or at the start of an attempt, the retry that began it.
    TakeBack,
    /// Goes back to the start, for another attempt.
    Retry,
}

/// All that was done in a run. It only grows, so of two states of one run the later is the longer.
pub type RunLog = Timed<LogEntry>;

/// The moves that stand: those of the latest attempt that were not taken back.
pub type Moves = Timed<Move>;

/// A list, with the run's clock at each item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredList", into = "StoredList", bound = "T: Letter")]
pub struct Timed<T> {
    items: Vec<T>,
    millis: Vec<u32>,
}

impl<T> Default for Timed<T> {
    fn default() -> Self {
        Self { items: Vec::new(), millis: Vec::new() }
    }
}

impl<T: Copy + PartialEq> Timed<T> {
    pub(super) fn push(&mut self, item: T, millis: u32) {
        self.items.push(item);
        self.millis.push(millis);
    }

    pub(super) fn pop(&mut self) -> Option<T> {
        self.millis.pop();
        self.items.pop()
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    pub fn list(&self) -> &[T] {
        &self.items
    }

    pub fn millis(&self) -> &[u32] {
        &self.millis
    }

    /// Each item with its time.
    pub fn iter(&self) -> impl Iterator<Item = (T, u32)> {
        self.items.iter().copied().zip(self.millis.iter().copied())
    }

    pub fn starts_with(&self, earlier: &Self) -> bool {
        self.items.starts_with(&earlier.items) && self.millis.starts_with(&earlier.millis)
    }
}

impl RunLog {
    /// The moves that stand at its end, whether or not the rules allow them.
    pub fn standing_moves(&self) -> Vec<Move> {
        let (mut moves, mut given_up) = (Vec::new(), Vec::new());
        for &entry in &self.items {
            match entry {
                LogEntry::Move(next) => moves.push(next),
                LogEntry::Retry => given_up.push(std::mem::take(&mut moves)),
                LogEntry::TakeBack if moves.is_empty() => {
                    moves = given_up.pop().unwrap_or_default()
                }
                LogEntry::TakeBack => _ = moves.pop(),
            }
        }
        moves
    }
}

impl From<&Moves> for RunLog {
    fn from(moves: &Moves) -> Self {
        let items = moves.items.iter().copied().map(LogEntry::Move).collect();
        Self { items, millis: moves.millis.clone() }
    }
}

/// A value that is saved as one character.
pub trait Letter: Copy {
    fn letter(self) -> char;
    fn from_letter(letter: char) -> Option<Self>;
}

impl Letter for Move {
    fn letter(self) -> char {
        self.digit()
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::from_digit(letter)
    }
}

impl Letter for LogEntry {
    fn letter(self) -> char {
        match self {
            Self::Move(next) => next.letter(),
            Self::TakeBack => '<',
            Self::Retry => 'r',
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '<' => Some(Self::TakeBack),
            'r' => Some(Self::Retry),
            other => Move::from_letter(other).map(Self::Move),
        }
    }
}

/// Moves as saves hold them, with a letter for each.
pub fn letters_of(moves: &[Move]) -> String {
    moves.iter().copied().map(Move::letter).collect()
}

/// The moves that these letters spell, as far as they do.
pub fn moves_of(letters: &str) -> Vec<Move> {
    letters.chars().map_while(Move::from_letter).collect()
}

/// A `Timed` list as saves hold it.
#[derive(Serialize, Deserialize)]
struct StoredList {
    /// A letter for each item.
    sides: String,
    millis: Vec<u32>,
}

impl<T: Letter> From<Timed<T>> for StoredList {
    fn from(Timed { items, millis }: Timed<T>) -> Self {
        Self { sides: items.into_iter().map(T::letter).collect(), millis }
    }
}

impl<T: Letter> TryFrom<StoredList> for Timed<T> {
    type Error = &'static str;

    fn try_from(StoredList { sides, millis }: StoredList) -> Result<Self, Self::Error> {
        let items: Option<Vec<_>> = sides.chars().map(T::from_letter).collect();
        let items = items.ok_or("no such move")?;
        if items.len() != millis.len() {
            return Err("a move has no time");
        }
        Ok(Self { items, millis })
    }
}
