//! A challenge: a text that lets a friend race a recorded win. It is a maze's code, a plus sign,
//! and the moves and times of the run. docs/storage.md has the layout.

use std::{fmt, str::FromStr};

use super::{
    Code, CodeError,
    symbols::{BITS, Bits, HYPHENS},
};
use crate::maze::{
    Maze, Side,
    rules::{self, Move},
};

const VERSION: u32 = 1;
/// Times are kept in steps of this many milliseconds.
const TICK: u32 = 20;
// How many bits go in each chunk of the count of moves. See [`Bits::push_number`].
const COUNT_BITS: u32 = 7;
/// How many bits go in each chunk of the time between two moves.
const TICKS: u32 = 3;
/// The number that stands for a wait. The numbers 0 to 7 are steps, by their side.
const WAIT: u32 = 8;

/// Why some text is not a challenge.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum ChallengeError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("this challenge is damaged or cut short: copy all of it again")]
    Damaged,
    #[error("this challenge is from a newer version of Scurry: update to open it")]
    Newer,
    #[error("the run in this challenge does not win its maze")]
    Impossible,
}

/// A maze's code, and a timed run through that maze. The run is not known to win until
/// [`Challenge::check`] has said so.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    code: Code,
    moves: Vec<Move>,
    /// The time on the clock at each move, in milliseconds.
    millis: Vec<u32>,
}

impl Challenge {
    pub const MOST_MOVES: usize = 5_000;

    /// A challenge with these moves, and their times rounded down to a [`TICK`]. It is `None` if
    /// there are too many moves, if there is not one time for each, or if the times go backwards.
    pub fn new(code: Code, moves: &[Move], millis: &[u32]) -> Option<Self> {
        (moves.len() <= Self::MOST_MOVES && moves.len() == millis.len() && millis.is_sorted()).then(
            || {
                let millis = millis.iter().map(|millis| millis / TICK * TICK).collect();
                Self { code, moves: moves.to_vec(), millis }
            },
        )
    }

    /// Parses `text` if it is a challenge or looks meant for one, and otherwise returns `None`.
    /// This is for a place that takes plain codes too.
    pub fn if_meant(text: &str) -> Option<Result<Self, ChallengeError>> {
        // Split at the first plus sign that follows something like the last group of a code.
        let (before, after) = text.match_indices(['+', '＋']).find_map(|(at, sign)| {
            let before = &text[..at];
            let last_group = before.chars().rev().take_while(|letter| letter.is_alphanumeric());
            (last_group.count() >= 4).then_some((before, &text[at + sign.len()..]))
        })?;
        Some(Code::if_meant(before)?.map_err(ChallengeError::from).and_then(|code| {
            let is_in_run = |letter: char| letter.is_alphanumeric() || HYPHENS.contains(letter);
            // The run may be broken over lines, and may have words after it. So try everything up
            // to the next punctuation, and then everything up to the first space that does not
            // follow a hyphen.
            let stretch =
                after.split(|letter: char| !is_in_run(letter) && !letter.is_whitespace()).next();
            let ends = stretch.into_iter().flat_map(|stretch| {
                let gaps = stretch.match_indices(char::is_whitespace).map(|(at, _)| &stretch[..at]);
                [stretch]
                    .into_iter()
                    .chain(gaps.filter(|run| !run.ends_with(|last| HYPHENS.contains(last))).take(1))
            });
            let mut readings = ends.filter_map(|run| Bits::parse(run).ok());
            Self::read(code, readings.next().ok_or(ChallengeError::Damaged)?)
        }))
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn millis(&self) -> &[u32] {
        &self.millis
    }

    /// The time on the clock at the win, in milliseconds.
    pub fn time(&self) -> u32 {
        self.millis.last().copied().unwrap_or(0)
    }

    /// Plays the run through the rules, in the maze of its code.
    pub fn check(&self, maze: &Maze) -> Result<(), ChallengeError> {
        let last = rules::play(maze, &self.moves).and_then(|turns| turns.last().copied());
        last.filter(|turn| turn.state.is_won(maze)).map(drop).ok_or(ChallengeError::Impossible)
    }

    /// The run as bits. Each move is a bit that says whether it differs from the move before, the
    /// move itself if so, and the ticks since the move before.
    fn write(&self) -> Bits {
        let mut bits = Bits::default();
        bits.push_lowest(VERSION, BITS);
        bits.push_number(self.moves.len() as u32, COUNT_BITS);
        let mut before = (Move::Wait, 0);
        for (&next, &millis) in self.moves.iter().zip(&self.millis) {
            bits.push_lowest((next != before.0).into(), 1);
            match next {
                _ if next == before.0 => {}
                Move::Step(side) => bits.push_lowest(side.number().into(), 4),
                Move::Wait => bits.push_lowest(WAIT, 4),
            }
            bits.push_number((millis - before.1) / TICK, TICKS);
            before = (next, millis);
        }
        bits.padded()
    }

    fn read(code: Code, bits: Bits) -> Result<Self, ChallengeError> {
        let mut unread = bits.clone();
        if unread.take(BITS)? > VERSION {
            return Err(ChallengeError::Newer);
        }
        let challenge =
            read_run(&mut unread).and_then(|(moves, millis)| Self::new(code, &moves, &millis));
        // Each run has one spelling, so bits that would be written differently are damaged.
        challenge.filter(|challenge| challenge.write() == bits).ok_or(ChallengeError::Damaged)
    }
}

fn read_run(bits: &mut Bits) -> Option<(Vec<Move>, Vec<u32>)> {
    let (count, mut next, mut millis) = (bits.take_number(COUNT_BITS).ok()?, Move::Wait, 0_u32);
    let read_move = |_| {
        if bits.take(1).ok()? == 1 {
            next = match bits.take(4).ok()? {
                WAIT => Move::Wait,
                side => Move::Step(Side::from_number(side as u8)?),
            };
        }
        millis = millis.checked_add(bits.take_number(TICKS).ok()?.checked_mul(TICK)?)?;
        Some((next, millis))
    };
    (0..count).map(read_move).collect()
}

impl fmt::Display for Challenge {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}+{}", self.code, self.write().spell())
    }
}

impl FromStr for Challenge {
    type Err = ChallengeError;

    fn from_str(text: &str) -> Result<Self, ChallengeError> {
        Self::if_meant(text).unwrap_or(Err(ChallengeError::Damaged))
    }
}

impl serde::Serialize for Challenge {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Challenge {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
