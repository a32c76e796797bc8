//! The switch: a button in the floor that opens every shut shutter, and shuts every open one.

use serde::Serialize;
use serde_json::Value;

use super::{
    Behaviour, Facts, FieldError, Ground, InCell, Memory, Site, Slot, TurnInProgress, error::parse,
};
use crate::maze::Cell;

/// A switch in this cell. It works when someone comes in, and not while they stand there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Switch(pub Cell);

impl Behaviour for Switch {
    const FACTS: Facts = Facts {
        field: "switches",
        json_version: 3,
        most: 8,
        ground: Ground::Board,
        in_cell: InCell::Stands("switches"),
        in_passage: false,
        starts_alone: true,
        is_solid: false,
        variants: 1,
        memory: Memory::Switched,
        takes_turns: false,
        rules: &["rule-switch"],
    };

    fn site(self) -> Site {
        Site::in_cell(self.0)
    }

    fn at(site: Site, _: u8) -> Option<Self> {
        site.cell.map(Self)
    }

    fn from_json(value: &Value) -> Result<Self, FieldError> {
        parse("switches", value).map(Self)
    }

    #[inline(always)]
    fn on_enter(self, _: Slot, turn: &mut impl TurnInProgress) {
        turn.switch_shutters();
    }

    #[inline(always)]
    fn on_piece_enter(self, _: Slot, turn: &mut impl TurnInProgress) {
        turn.switch_shutters();
    }
}
