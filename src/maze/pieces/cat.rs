//! The cat, which steps toward the mouse after each of the mouse's moves.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Behaviour, Facts, FieldError, Ground, InCell, Memory, Site, Slot, TurnInProgress,
    error::{misfit, required},
};
use crate::maze::{Bounded, Cell, Position, Side, named_enum};

named_enum! {
    /// A way across a square grid.
    pub enum Axis {
        /// Left and right.
        Horizontal = "horizontal",
        /// Up and down.
        Vertical = "vertical",
    }
}

/// A cat, which steps toward the mouse after each of the mouse's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cat {
    /// Where it starts.
    pub cell: Cell,
    /// How many steps it takes in a turn.
    pub steps: Bounded<1, 2>,
    /// The axis along which it first tries to get nearer.
    pub first: Axis,
}

impl Behaviour for Cat {
    const FACTS: Facts = Facts {
        field: "cats",
        json_version: 2,
        most: 2,
        ground: Ground::Board,
        in_cell: InCell::Stands("cats"),
        in_passage: false,
        starts_alone: false,
        is_solid: false,
        variants: 4,
        memory: Memory::Place,
        takes_turns: true,
        rules: &["rule-cat", "rule-vertical-cat", "rule-slow-cat", "rule-slow-vertical-cat"],
    };

    fn site(self) -> Site {
        Site::in_cell(self.cell)
    }

    /// The variants are in the order of `rules` in the facts: the two fast cats and then the two
    /// slow ones, each pair with the horizontal cat first.
    fn variant(self) -> u8 {
        let is_slow = self.steps.get() == 1;
        self.first as u8 + 2 * u8::from(is_slow)
    }

    fn at(site: Site, variant: u8) -> Option<Self> {
        let steps = Bounded::clamped(if variant < 2 { 2 } else { 1 });
        let first = if variant.is_multiple_of(2) { Axis::Horizontal } else { Axis::Vertical };
        Some(Self { cell: site.cell?, steps, first })
    }

    fn from_json(object: &Value) -> Result<Self, FieldError> {
        let steps = required("steps", object)?;
        let first: String = required("first", object)?;
        let first = first.parse().map_err(|_| misfit("first", &object["first"]))?;
        Ok(Self { cell: required("cell", object)?, steps, first })
    }

    #[inline(always)]
    fn on_enter(self, _: Slot, turn: &mut impl TurnInProgress) {
        turn.catch_mouse();
    }

    #[inline(always)]
    fn after_move(self, slot: Slot, turn: &mut impl TurnInProgress) {
        let mouse = turn.state().cell();
        let target = turn.position(mouse);
        let has_stepped = self.step_toward(target, slot, turn);
        if has_stepped && self.steps.get() == 2 {
            self.step_toward(target, slot, turn);
        }
        if turn.state().place(slot) == mouse {
            turn.catch_mouse();
        }
    }
}

impl Cat {
    /// Takes one step that brings it nearer: along its first axis if it can, and otherwise along
    /// the other. It never goes round a wall, which is how a mouse outwits it.
    #[inline(always)]
    fn step_toward(self, target: Position, slot: Slot, turn: &mut impl TurnInProgress) -> bool {
        let at = turn.position(turn.state().place(slot));
        let across = (at.x != target.x, if target.x < at.x { Side::WEST } else { Side::EAST });
        let along = (at.y != target.y, if target.y < at.y { Side::NORTH } else { Side::SOUTH });
        let ((first_helps, first), (second_helps, second)) = match self.first {
            Axis::Horizontal => (across, along),
            Axis::Vertical => (along, across),
        };
        (first_helps && turn.step(slot, first)) || (second_helps && turn.step(slot, second))
    }
}
