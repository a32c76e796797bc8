//! The crate, which the mouse pushes one cell at a time. It stops a cat, and a slide on ice.

use serde::Serialize;
use serde_json::Value;

use super::{
    Behaviour, Facts, FieldError, Ground, InCell, Memory, Site, Slot, TurnInProgress, error::parse,
};
use crate::maze::{Cell, Side};

/// A crate that starts in this cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Crate(pub Cell);

impl Behaviour for Crate {
    const FACTS: Facts = Facts {
        field: "crates",
        json_version: 3,
        most: 2,
        ground: Ground::Board,
        in_cell: InCell::Stands("crates"),
        in_passage: false,
        starts_alone: true,
        is_solid: true,
        variants: 1,
        memory: Memory::Place,
        takes_turns: false,
        rules: &["rule-crate"],
    };

    fn site(self) -> Site {
        Site::in_cell(self.0)
    }

    fn at(site: Site, _: u8) -> Option<Self> {
        site.cell.map(Self)
    }

    fn from_json(value: &Value) -> Result<Self, FieldError> {
        parse("crates", value).map(Self)
    }

    #[inline(always)]
    fn on_push(self, slot: Slot, side: Side, turn: &mut impl TurnInProgress) -> bool {
        turn.is_bare_beyond(slot, side) && turn.step(slot, side)
    }
}
