//! The shutter: a passage that is a wall while it is shut. Any switch opens or shuts it.

use serde::Serialize;
use serde_json::Value;

use super::{
    Behaviour, Crossing, Facts, FieldError, Ground, InCell, Memory, Site, Slot, State,
    error::required,
};
use crate::maze::Cell;

/// A shutter across a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shutter {
    /// The cells on either side.
    pub between: [Cell; 2],
    /// Whether it is open before the first move.
    pub open: bool,
}

impl Behaviour for Shutter {
    const FACTS: Facts = Facts {
        field: "shutters",
        json_version: 3,
        most: 32,
        ground: Ground::Board,
        in_cell: InCell::No,
        in_passage: true,
        starts_alone: false,
        is_solid: false,
        variants: 2,
        memory: Memory::Switched,
        takes_turns: false,
        rules: &["rule-shutter"],
    };

    fn site(self) -> Site {
        Site::in_passage(self.between)
    }

    /// Variant 0 starts shut, and variant 1 open.
    fn variant(self) -> u8 {
        self.open.into()
    }

    fn at(site: Site, variant: u8) -> Option<Self> {
        Some(Self { between: site.passage?, open: variant != 0 })
    }

    fn from_json(object: &Value) -> Result<Self, FieldError> {
        Ok(Self { between: required("between", object)?, open: required("open", object)? })
    }

    #[inline(always)]
    fn blocks(self, _: Slot, state: State, _: Crossing) -> bool {
        !self.is_open_in(state)
    }
}

impl Shutter {
    /// Whether it is open at this moment of a run.
    #[inline(always)]
    pub fn is_open_in(self, state: State) -> bool {
        self.open != state.is_switched()
    }
}
