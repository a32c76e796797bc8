//! The gate, with the key that opens it. Its flag in the state says that the mouse has the key.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Behaviour, Crossing, Facts, FieldError, Ground, InCell, Memory, Site, Slot, State,
    TurnInProgress, error::required,
};
use crate::maze::Cell;

/// A passage that is shut to everyone until the mouse has its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gate {
    /// The cells on either side.
    pub between: [Cell; 2],
    /// Where its key lies.
    pub key: Cell,
}

impl Behaviour for Gate {
    const FACTS: Facts = Facts {
        field: "gates",
        json_version: 2,
        most: 4,
        ground: Ground::Anywhere,
        in_cell: InCell::Stands("keys"),
        in_passage: true,
        starts_alone: false,
        is_solid: false,
        variants: 1,
        memory: Memory::Flag,
        takes_turns: false,
        rules: &["rule-gate"],
    };

    fn site(self) -> Site {
        Site { cell: Some(self.key), passage: Some(self.between) }
    }

    fn at(site: Site, _: u8) -> Option<Self> {
        Some(Self { between: site.passage?, key: site.cell? })
    }

    fn from_json(object: &Value) -> Result<Self, FieldError> {
        Ok(Self { between: required("between", object)?, key: required("key", object)? })
    }

    #[inline(always)]
    fn blocks(self, slot: Slot, state: State, _: Crossing) -> bool {
        !state.flag(slot)
    }

    #[inline(always)]
    fn on_enter(self, slot: Slot, turn: &mut impl TurnInProgress) {
        if !turn.state().flag(slot) {
            turn.pick_up(slot);
        }
    }
}
