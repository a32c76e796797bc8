//! Ice, over which the mouse slides until something stops it. Cats keep their footing.

use serde::Serialize;
use serde_json::Value;

use super::{
    Behaviour, Facts, FieldError, Ground, InCell, Memory, Site, Slot, TurnInProgress, error::parse,
};
use crate::maze::Cell;

/// One frozen cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ice(pub Cell);

impl Behaviour for Ice {
    const FACTS: Facts = Facts {
        field: "ice",
        json_version: 2,
        most: usize::MAX,
        ground: Ground::Board,
        in_cell: InCell::Covers,
        in_passage: false,
        starts_alone: false,
        is_solid: false,
        variants: 1,
        memory: Memory::Nothing,
        takes_turns: false,
        rules: &["rule-ice"],
    };

    fn site(self) -> Site {
        Site::in_cell(self.0)
    }

    fn at(site: Site, _: u8) -> Option<Self> {
        site.cell.map(Self)
    }

    fn from_json(value: &Value) -> Result<Self, FieldError> {
        parse("ice", value).map(Self)
    }

    #[inline(always)]
    fn on_enter(self, _: Slot, turn: &mut impl TurnInProgress) {
        turn.slide_on();
    }
}
