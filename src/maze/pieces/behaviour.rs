//! What a kind of piece has to say about itself: where it stands, and what it does in a turn.

use serde::Serialize;
use serde_json::Value;

use super::{Facts, FieldError, Site, Slot, State};
use crate::maze::{Cell, Position, Side};

/// One kind of piece. It is written to JSON and to saves as it serialises.
///
/// The rules of a turn call the three hooks, each with the piece's own slot in the state. A piece
/// implements those that concern it.
pub trait Behaviour: Copy + Serialize {
    const FACTS: Facts;

    fn site(self) -> Site;

    /// Which of its kind's forms it has, counted from 0.
    fn variant(self) -> u8 {
        0
    }

    /// The piece with this site and variant, or `None` if the site lacks a part that it needs.
    fn at(site: Site, variant: u8) -> Option<Self>;

    /// Reads one entry of its list in JSON.
    fn from_json(value: &Value) -> Result<Self, FieldError>;

    /// Whether it stops someone from crossing its passage.
    #[inline]
    fn blocks(self, _slot: Slot, _state: State, _crossing: Crossing) -> bool {
        false
    }

    /// The mouse has come into the cell where it is.
    #[inline]
    fn on_enter(self, _slot: Slot, _turn: &mut impl TurnInProgress) {}

    /// The mouse has moved or waited, and the run is not over. Only a kind that
    /// [takes turns](Facts::takes_turns) is asked.
    #[inline]
    fn after_move(self, _slot: Slot, _turn: &mut impl TurnInProgress) {}
}

/// Who is trying to cross a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walker {
    Mouse,
    /// A piece that moves, such as a cat.
    Piece,
}

/// One attempt to cross a passage.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub walker: Walker,
    pub from: Cell,
}

/// What a piece can see and do while a turn is played.
pub trait TurnInProgress {
    fn state(&self) -> State;

    /// The column and the row of a cell.
    fn position(&self, cell: Cell) -> Position;

    /// Moves a piece out of its cell by this side, and says whether the way was open.
    fn step(&mut self, slot: Slot, side: Side) -> bool;

    /// Ends the run.
    fn catch_mouse(&mut self);

    /// Makes the mouse go on in the same direction, if it can.
    fn slide_on(&mut self);

    /// The mouse takes what lies in its cell, which sets this flag for the rest of the run.
    fn pick_up(&mut self, slot: Slot);
}
