//! The state of a run, which is one attempt at a maze: everything that a turn can change.

use std::hash::{Hash, Hasher};

use crate::maze::Cell;

/// How many pieces of one maze may move about.
pub(super) const MOST_MOVERS: usize = 4;

/// Which of a state's places, or which of its flags, belongs to one piece.
pub type Slot = usize;

/// All that the rules need to know of a run. It is small, since a search keeps a million of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(in crate::maze) mouse: Cell,
    /// The cell of each piece that moves, such as a cat, indexed by its slot.
    pub(in crate::maze) places: [Cell; MOST_MOVERS],
    /// One bit for each piece that has a flag, indexed by its slot. A gate's is set once its key is
    /// found.
    pub(in crate::maze) flags: u8,
    /// One bit for each of the maze's crumbs, set once it has been collected.
    pub(in crate::maze) crumbs: u8,
    /// Whether switches have been trodden on an odd number of times.
    pub(in crate::maze) is_switched: bool,
    pub(in crate::maze) is_caught: bool,
}

impl State {
    /// Where the mouse stands.
    #[inline(always)]
    pub fn cell(self) -> Cell {
        self.mouse
    }

    /// Where the moving piece with this slot stands.
    #[inline(always)]
    pub fn place(self, slot: Slot) -> Cell {
        self.places[slot]
    }

    /// Whether the flag with this slot is set. For a gate, that means the mouse has its key.
    #[inline(always)]
    pub fn flag(self, slot: Slot) -> bool {
        self.flags >> slot & 1 == 1
    }

    /// Whether every shutter is the opposite of how it began.
    #[inline(always)]
    pub fn is_switched(self) -> bool {
        self.is_switched
    }

    /// The same state with every shutter the other way.
    pub fn switched(self) -> Self {
        Self { is_switched: !self.is_switched, ..self }
    }

    /// Whether the run is over, and lost.
    #[inline(always)]
    pub fn is_caught(self) -> bool {
        self.is_caught
    }
}

impl Hash for State {
    /// Hashes one number and not every field, since a search spends much of its time here. The
    /// fields overlap only on large boards, where that costs a little speed and nothing else.
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [a, b, c, d] = self.places;
        let places = a.0 as u64 ^ (b.0 as u64) << 9 ^ (c.0 as u64) << 18 ^ (d.0 as u64) << 27;
        let bits = self.flags as u64 ^ (self.is_switched as u64) << 7 ^ (self.crumbs as u64) << 8;
        hasher.write_u64(self.mouse.0 as u64 ^ places << 12 ^ bits << 48);
    }
}
