//! Eller's algorithm. It carves one row at a time, remembering only which of the row's cells are
//! already connected.

use std::hint::select_unpredictable;

use super::carver::Carver;
use crate::maze::{Cancelled, Observer, Side, grid::Square};

/// The groups of connected columns. Each is a ring: a circular linked list in column order.
///
/// Groups never cross in a flat maze, so two neighbours share a group exactly when they are also
/// neighbours in a ring. That makes every operation constant time.
struct Groups {
    /// For each column, the one before it in its ring. A spare entry comes last.
    previous: Vec<u32>,
    /// For each column, the one after it in its ring. A spare entry comes last.
    next: Vec<u32>,
}

impl Groups {
    /// Makes `right` follow `left` in a ring if `condition` holds. If not, it writes to the spare
    /// entry, so that a coin toss need not be a branch.
    #[inline]
    fn connect_if(&mut self, condition: bool, left: u32, right: u32) {
        let spare = self.next.len() - 1;
        self.next[select_unpredictable(condition, left as usize, spare)] = right;
        self.previous[select_unpredictable(condition, right as usize, spare)] = left;
    }

    /// Merges the groups of column `x` and the next if `condition` holds, and says whether it did.
    /// It cannot if the two are one group already.
    #[inline]
    fn merge_with_right_if(&mut self, condition: bool, x: u32) -> bool {
        let after = self.next[x as usize];
        let merges = condition & (after != x + 1);
        self.connect_if(merges, self.previous[x as usize + 1], after);
        self.connect_if(merges, x, x + 1);
        merges
    }

    /// Takes column `x` out of its group if `condition` holds, and says whether it did. A column
    /// that is taken out gets no passage down. The last of a group must stay, or the group would be
    /// shut in.
    #[inline]
    fn isolate_if(&mut self, condition: bool, x: u32) -> bool {
        let after = self.next[x as usize];
        let leaves = condition & (after != x);
        self.connect_if(leaves, self.previous[x as usize], after);
        self.connect_if(leaves, x, x);
        leaves
    }
}

pub(super) fn carve<O: Observer>(mut carver: Carver<Square, O>) -> Result<(), Cancelled> {
    let square = carver.topology;
    let mut groups =
        Groups { previous: (0..=square.width).collect(), next: (0..=square.width).collect() };
    let mut coins = vec![0; square.width as usize];
    for y in 0..square.height {
        let (first, is_last_row) = (square.cell(0, y), y + 1 == square.height);
        let joins = &mut coins[1..];
        carver.dice.coins(joins);
        for (x, coin) in (0..).zip(&mut *joins) {
            *coin = groups.merge_with_right_if((*coin == 1) | is_last_row, x).into();
        }
        carver.link_row(first, Side::EAST, joins, 1);
        carver.report_row(first, joins, [None, Some(Side::EAST)])?;
        if !is_last_row {
            carver.dice.coins(&mut coins);
            for (x, coin) in (0..).zip(&mut coins) {
                *coin = groups.isolate_if(*coin == 1, x).into();
            }
            carver.link_row(first, Side::SOUTH, &coins, 0);
            carver.report_row(first, &coins, [Some(Side::SOUTH), None])?;
        }
    }
    Ok(())
}
