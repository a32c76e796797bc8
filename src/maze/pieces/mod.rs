//! Pieces: the cats, ice, gates, crates and so on that add rules to a maze. They are a layer over
//! its walls, and cost nothing in a maze that has none.
//!
//! Each kind of piece is one file that implements [`Behaviour`], and one name in `piece.rs`.
//! docs/architecture.md walks through adding one.

mod behaviour;
mod cat;
mod error;
mod facts;
mod flap;
mod gate;
mod hole;
mod ice;
mod index;
mod list;
mod piece;
mod pushed_crate;
mod shutter;
mod state;
mod switch;

pub(crate) use self::{
    behaviour::{Behaviour, Crossing, TurnInProgress, Walker},
    error::FieldError,
    facts::{Facts, Ground, InCell, Memory, Site},
    index::PieceIndex,
    list::{Pieces, Placed},
    state::Slot,
};
pub use self::{
    cat::{Axis, Cat},
    error::PieceError,
    gate::Gate,
    piece::{Piece, PieceKind},
    state::State,
};
pub(crate) use self::{hole::Hole, ice::Ice, switch::Switch};
