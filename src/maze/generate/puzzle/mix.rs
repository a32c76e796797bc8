//! A mix: how many of each thing a generated puzzle has, and the size of board that suits it.

use crate::maze::{Level, Size};

/// The side of the board at each level, where a cat or a crate moves about.
const SIDES: [u32; 10] = [5, 5, 5, 6, 6, 6, 7, 7, 7, 7];
/// The same with neither. Such a board has few states, so it needs more cells to hide a way in.
const SIDES_WITHOUT_MOVERS: [u32; 10] = [5, 6, 7, 8, 9, 10, 11, 12, 12, 12];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mix {
    pub cats: usize,
    pub ice: bool,
    pub holes: usize,
    pub flaps: usize,
    pub switches: usize,
    pub crates: usize,
    pub keys: usize,
    pub crumbs: usize,
}

impl Mix {
    /// How many things the mouse must go and fetch.
    pub fn errands(self) -> usize {
        self.keys + self.crumbs
    }

    /// Whether it is a rink: ice with no cat, which covers most of the board. On open floor the learner
    /// wanders where a person would not, so a board with little ice would be rated too hard.
    pub fn is_rink(self) -> bool {
        self.ice && self.cats == 0
    }

    /// How many things it has besides the mouse and the cheese. All of its ice counts as one.
    pub fn thing_count(self) -> usize {
        let Self { cats, ice, holes, flaps, switches, crates, .. } = self;
        cats + usize::from(ice) + holes + flaps + switches + crates + self.errands()
    }

    /// The size of a puzzle that was given none. A crowded one gets at least 6 or 7 cells a side.
    pub fn usual_size(self, level: Level) -> Size {
        let sides = if self.cats + self.crates > 0 { SIDES } else { SIDES_WITHOUT_MOVERS };
        let least = 5 + (self.thing_count() as u32 / 5).min(2);
        let side = sides[level.get() as usize - 1].max(least);
        Size::new(side, side)
    }
}
