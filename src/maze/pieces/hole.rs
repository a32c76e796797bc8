//! The mouse hole: a passage that is too narrow for anyone but the mouse.

use serde::Serialize;
use serde_json::Value;

use super::{
    Behaviour, Crossing, Facts, FieldError, Ground, InCell, Memory, Site, Slot, State, Walker,
    error::parse,
};
use crate::maze::Cell;

/// A hole in the passage between these two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hole(pub [Cell; 2]);

impl Behaviour for Hole {
    const FACTS: Facts = Facts {
        field: "holes",
        json_version: 2,
        most: usize::MAX,
        ground: Ground::OffStairs,
        in_cell: InCell::No,
        in_passage: true,
        starts_alone: false,
        is_solid: false,
        variants: 1,
        memory: Memory::Nothing,
        takes_turns: false,
        rules: &["rule-hole"],
    };

    fn site(self) -> Site {
        Site::in_passage(self.0)
    }

    fn at(site: Site, _: u8) -> Option<Self> {
        site.passage.map(Self)
    }

    fn from_json(value: &Value) -> Result<Self, FieldError> {
        parse("holes", value).map(Self)
    }

    #[inline(always)]
    fn blocks(self, _: Slot, _: State, crossing: Crossing) -> bool {
        crossing.walker != Walker::Mouse
    }
}
