//! The flap: a passage that lets anything through one way, and nothing through the other.

use serde::Serialize;
use serde_json::Value;

use super::{
    Behaviour, Crossing, Facts, FieldError, Ground, InCell, Memory, Site, Slot, State, error::parse,
};
use crate::maze::Cell;

/// A flap that can be crossed only from its first cell to its second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Flap(pub [Cell; 2]);

impl Behaviour for Flap {
    const FACTS: Facts = Facts {
        field: "flaps",
        json_version: 3,
        most: usize::MAX,
        ground: Ground::Board,
        in_cell: InCell::No,
        in_passage: true,
        starts_alone: false,
        is_solid: false,
        variants: 2,
        memory: Memory::Nothing,
        takes_turns: false,
        rules: &["rule-flap"],
    };

    fn site(self) -> Site {
        Site::in_passage(self.0)
    }

    /// Variant 0 leads right or down, to the later cell. Variant 1 leads the other way.
    fn variant(self) -> u8 {
        let [from, to] = self.0;
        u8::from(to < from)
    }

    fn at(site: Site, variant: u8) -> Option<Self> {
        let [earlier, later] = site.ordered().passage?;
        Some(Self(if variant == 0 { [earlier, later] } else { [later, earlier] }))
    }

    /// A flap points from cell to cell, so its variant may change with their numbers.
    fn mapped(self, new_cell: impl Fn(Cell) -> Cell) -> Self {
        Self(self.0.map(new_cell))
    }

    fn from_json(value: &Value) -> Result<Self, FieldError> {
        parse("flaps", value).map(Self)
    }

    #[inline(always)]
    fn blocks(self, _: Slot, _: State, crossing: Crossing) -> bool {
        crossing.from != self.0[0]
    }
}
