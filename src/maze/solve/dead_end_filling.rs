//! Solving by dead-end filling. It fills in every dead end, back to its junction, until only routes
//! are left.

use std::collections::VecDeque;

use super::{Solution, breadth_first, leg::Leg};
use crate::maze::{Cancelled, Observer, Step, grid::with_ways};

pub(super) fn search(leg: Leg, observer: &mut impl Observer) -> Result<Solution, Cancelled> {
    let mut rest = leg.layout.clone();
    let mut dead_ends: VecDeque<_> = rest.dead_ends().collect();
    while let Some(cell) = dead_ends.pop_front() {
        let is_needed = cell == leg.from || leg.ends_at(cell) || rest.open_sides(cell).len() != 1;
        if let Some((side, next)) = rest.passages(cell).next().filter(|_| !is_needed) {
            rest.unlink(cell, side);
            dead_ends.push_back(next);
            observer.see(Step::Drop(cell))?;
        }
    }
    // Loops have no dead end to fill, so what is left may still hold several routes.
    let leg = Leg { layout: &rest, ..leg };
    with_ways!(leg.layout, |ways| breadth_first::search(ways, leg, &mut ()))
}
