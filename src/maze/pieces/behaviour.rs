//! The trait that every kind of piece (a cat, ice, a gate and so on) implements. It says where a
//! piece stands, and what it does in a turn.

use serde::Serialize;
use serde_json::Value;

use super::{Facts, FieldError, Site, Slot, State};
use crate::maze::{Cell, Position, Side};

/// One kind of piece. It is written to JSON and to saves as it serialises.
///
/// The rules of a turn call five hooks: `blocks`, `on_push`, `on_enter`, `on_piece_enter` and
/// `after_move`. Each is given the piece's slot, which is the number of its own place or flag in the
/// [`State`]. A piece implements the hooks that concern it.
pub trait Behaviour: Copy + Serialize {
    /// What is true of every piece of this kind.
    const FACTS: Facts;

    /// Where the piece is before the first move.
    fn site(self) -> Site;

    /// Which of its kind's forms it has, counted from 0. A cat, for one, may be fast or slow.
    fn variant(self) -> u8 {
        0
    }

    /// The piece with this site and variant, or `None` if the site lacks a part that it needs.
    fn at(site: Site, variant: u8) -> Option<Self>;

    /// The same piece on a board whose cells have been renumbered, as by a mirror.
    fn mapped(self, new_cell: impl Fn(Cell) -> Cell) -> Self {
        Self::at(self.site().mapped(new_cell), self.variant()).unwrap_or(self)
    }

    /// Reads one piece from an entry of its kind's list in JSON.
    fn from_json(value: &Value) -> Result<Self, FieldError>;

    /// Whether it stops someone from crossing its passage.
    #[inline(always)]
    fn blocks(self, _slot: Slot, _state: State, _crossing: Crossing) -> bool {
        false
    }

    /// Called when the mouse steps against a [solid](Facts::is_solid) piece. It says whether the
    /// piece has made way.
    #[inline(always)]
    fn on_push(self, _slot: Slot, _side: Side, _turn: &mut impl TurnInProgress) -> bool {
        false
    }

    /// Called when a moving piece, such as a cat, comes into the cell of one that stays there.
    #[inline(always)]
    fn on_piece_enter(self, _slot: Slot, _turn: &mut impl TurnInProgress) {}

    /// Called when the mouse comes into the piece's cell.
    #[inline(always)]
    fn on_enter(self, _slot: Slot, _turn: &mut impl TurnInProgress) {}

    /// Called once the mouse has moved or waited, if the run is not over. Only a kind that
    /// [takes turns](Facts::takes_turns) gets this call.
    #[inline(always)]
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
    /// The cell on the walker's side of the passage.
    pub from: Cell,
}

/// What a piece can see and do while a turn is played.
pub trait TurnInProgress {
    fn state(&self) -> State;

    /// The column and the row of a cell.
    fn position(&self, cell: Cell) -> Position;

    /// Moves a piece out of its cell by this side, and says whether the way was open.
    fn step(&mut self, slot: Slot, side: Side) -> bool;

    /// Whether the cell beyond this side of a piece has nothing in it, and never had the cheese, a
    /// key or a crumb.
    fn is_bare_beyond(&self, slot: Slot, side: Side) -> bool;

    /// Opens every shut shutter, and shuts every open one.
    fn switch_shutters(&mut self);

    /// Catches the mouse, which loses the run.
    fn catch_mouse(&mut self);

    /// Makes the mouse go on in the same direction, if it can.
    fn slide_on(&mut self);

    /// Makes the mouse take what lies in its cell, which sets this slot's flag for the rest of the
    /// run.
    fn pick_up(&mut self, slot: Slot);
}
