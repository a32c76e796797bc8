//! Every kind of piece that can stand in a maze, as two enums that pass each question on to the
//! kind's own file. [`Behaviour`] documents those questions.

use serde::Serialize;
use serde_json::Value;

use super::{
    Behaviour, Crossing, Facts, FieldError, InCell, Site, Slot, State, TurnInProgress, cat::Cat,
    flap::Flap, gate::Gate, hole::Hole, ice::Ice, pushed_crate::Crate, shutter::Shutter,
    switch::Switch,
};
use crate::maze::{Cell, Side};

/// Declares [`Piece`] and [`PieceKind`] from the types that implement [`Behaviour`].
macro_rules! pieces {
    ($($kind:ident),+) => {
        /// One piece of any kind.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(untagged)]
        pub enum Piece {
            $(#[doc = stringify!($kind)] $kind($kind),)+
        }

        /// A kind of piece.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum PieceKind {
            $(#[doc = stringify!($kind)] $kind,)+
        }

        impl PieceKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$kind),+];

            #[inline(always)]
            pub(crate) const fn facts(self) -> &'static Facts {
                match self { $(Self::$kind => &$kind::FACTS,)+ }
            }

            pub(crate) fn at(self, site: Site, variant: u8) -> Option<Piece> {
                match self { $(Self::$kind => $kind::at(site, variant).map(Piece::$kind),)+ }
            }

            pub(crate) fn read_json(self, value: &Value) -> Result<Piece, FieldError> {
                match self { $(Self::$kind => $kind::from_json(value).map(Piece::$kind),)+ }
            }
        }

        impl Piece {
            #[inline(always)]
            pub(crate) fn kind(self) -> PieceKind {
                match self { $(Self::$kind(_) => PieceKind::$kind,)+ }
            }

            #[inline(always)]
            pub(crate) fn site(self) -> Site {
                match self { $(Self::$kind(piece) => piece.site(),)+ }
            }

            pub(crate) fn variant(self) -> u8 {
                match self { $(Self::$kind(piece) => piece.variant(),)+ }
            }

            #[inline(always)]
            pub(crate) fn blocks(self, slot: Slot, state: State, crossing: Crossing) -> bool {
                match self { $(Self::$kind(piece) => piece.blocks(slot, state, crossing),)+ }
            }

            pub(crate) fn mapped(self, new_cell: impl Fn(Cell) -> Cell) -> Self {
                match self {
                    $(Self::$kind(piece) => Self::$kind(piece.mapped(new_cell)),)+
                }
            }

            #[inline(always)]
            pub(crate) fn on_push(
                self,
                slot: Slot,
                side: Side,
                turn: &mut impl TurnInProgress,
            ) -> bool {
                match self {
                    $(Self::$kind(piece) => piece.on_push(slot, side, turn),)+
                }
            }

            #[inline(always)]
            pub(crate) fn on_piece_enter(self, slot: Slot, turn: &mut impl TurnInProgress) {
                match self {
                    $(Self::$kind(piece) => piece.on_piece_enter(slot, turn),)+
                }
            }

            #[inline(always)]
            pub(crate) fn on_enter(self, slot: Slot, turn: &mut impl TurnInProgress) {
                match self { $(Self::$kind(piece) => piece.on_enter(slot, turn),)+ }
            }

            #[inline(always)]
            pub(crate) fn after_move(self, slot: Slot, turn: &mut impl TurnInProgress) {
                match self { $(Self::$kind(piece) => piece.after_move(slot, turn),)+ }
            }
        }
    };
}

// Codes store a kind by its place in this list, and records hash the pieces in this order, so a new
// kind goes at the end.
pieces!(Cat, Ice, Gate, Hole, Flap, Switch, Shutter, Crate);

impl Piece {
    #[inline(always)]
    pub(crate) fn facts(self) -> &'static Facts {
        self.kind().facts()
    }

    /// The cell that it needs to itself at the start, if any.
    pub(crate) fn occupied_cell(self) -> Option<Cell> {
        self.site().cell.filter(|_| matches!(self.facts().in_cell, InCell::Stands(_)))
    }

    /// The same piece somewhere else.
    pub(crate) fn moved_to(self, site: Site) -> Self {
        self.kind().at(site, self.variant()).unwrap_or(self)
    }

    /// The same piece in another cell. Any passage of its own stays where it is.
    pub(crate) fn moved_to_cell(self, cell: Cell) -> Self {
        self.moved_to(Site { cell: Some(cell), ..self.site() })
    }
}
