//! The move log. The trail, score, replay, ghost and save file all derive from it.

use serde::{Deserialize, Serialize};

use crate::maze::{Side, rules::Move};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredMoves", into = "StoredMoves")]
pub struct Moves {
    moves: Vec<Move>,
    /// The clock at each move.
    millis: Vec<u32>,
}

impl Moves {
    pub(super) fn push(&mut self, next: Move, millis: u32) {
        self.moves.push(next);
        self.millis.push(millis);
    }

    pub(super) fn pop(&mut self) {
        self.moves.pop();
        self.millis.pop();
    }

    /// Whether there is no wait or stairs among them.
    pub fn are_plain(&self) -> bool {
        self.moves.iter().all(|next| matches!(next, Move::Step(side) if !side.is_stairs()))
    }

    pub fn count(&self) -> usize {
        self.moves.len()
    }

    pub fn list(&self) -> &[Move] {
        &self.moves
    }

    pub fn millis(&self) -> &[u32] {
        &self.millis
    }
}

#[derive(Serialize, Deserialize)]
struct StoredMoves {
    /// One digit a step: the side of its cell that the mouse left by. A wait is a dot.
    sides: String,
    millis: Vec<u32>,
}

impl From<Moves> for StoredMoves {
    fn from(Moves { moves, millis }: Moves) -> Self {
        let digit = |next| match next {
            Move::Step(side) => char::from(b'0' + side.number()),
            Move::Wait => '.',
        };
        Self { sides: moves.into_iter().map(digit).collect(), millis }
    }
}

impl TryFrom<StoredMoves> for Moves {
    type Error = &'static str;

    fn try_from(StoredMoves { sides, millis }: StoredMoves) -> Result<Self, Self::Error> {
        let step = |digit: u8| match digit {
            b'.' => Some(Move::Wait),
            _ => Side::from_number(digit.wrapping_sub(b'0')).map(Move::Step),
        };
        let moves: Vec<_> = sides.bytes().map(step).collect::<Option<_>>().ok_or("no such move")?;
        (moves.len() == millis.len()).then_some(Self { moves, millis }).ok_or("a move has no time")
    }
}
