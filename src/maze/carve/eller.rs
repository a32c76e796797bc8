//! Carves one row at a time, remembering only which of the row's cells are already connected.

use super::{Carver, Square};
use crate::maze::{Cancelled, Observer, Side};

/// The groups of connected columns, each a ring in column order.
///
/// Groups never cross in a flat maze, so two neighbours share a group exactly when they are also
/// neighbours in a ring. That makes every operation constant time.
struct Groups {
    previous: Vec<u32>,
    next: Vec<u32>,
}

impl Groups {
    #[inline]
    fn connect(&mut self, left: u32, right: u32) {
        self.next[left as usize] = right;
        self.previous[right as usize] = left;
    }

    #[inline]
    fn after(&self, x: u32) -> u32 {
        self.next[x as usize]
    }

    #[inline]
    fn merge_with_right(&mut self, x: u32) {
        self.connect(self.previous[x as usize + 1], self.after(x));
        self.connect(x, x + 1);
    }

    #[inline]
    fn isolate(&mut self, x: u32) {
        self.connect(self.previous[x as usize], self.after(x));
        self.connect(x, x);
    }
}

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let square = carver.topology;
    let mut groups =
        Groups { previous: (0..square.width).collect(), next: (0..square.width).collect() };
    for y in 0..square.height {
        let is_last_row = y + 1 == square.height;
        for x in 0..square.width - 1 {
            if (groups.after(x) != x + 1) & (carver.dice.coin() | is_last_row) {
                groups.merge_with_right(x);
                carver.link(square.cell(x, y), Side::EAST)?;
            }
        }
        for x in (0..square.width).filter(|_| !is_last_row) {
            // The last cell left in a group must lead down, or the group would be shut in.
            if (groups.after(x) != x) & carver.dice.coin() {
                groups.isolate(x);
            } else {
                carver.link(square.cell(x, y), Side::SOUTH)?;
            }
        }
    }
    Ok(())
}
