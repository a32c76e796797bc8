//! Breadth-first search. It spreads from one cell, a step at a time in every direction.

use std::collections::VecDeque;

use super::{
    Solution,
    leg::{Leg, WaysBack},
};
use crate::maze::{Cancelled, Observer, Step, grid::Ways};

pub(super) fn search(
    ways: impl Ways,
    leg: Leg,
    observer: &mut impl Observer,
) -> Result<Solution, Cancelled> {
    let mut ways_back = WaysBack::new(leg);
    // Each cell waits with its onward sides, so the way it came by is never looked at again.
    let mut queue = VecDeque::from([(leg.from, leg.layout.open_sides(leg.from))]);
    while let Some((cell, onward)) = queue.pop_front() {
        observer.see(Step::Drop(cell))?;
        if leg.ends_at(cell) {
            return Ok(ways_back.route_to(ways, cell));
        }
        for side in onward {
            let (next, back) = (ways.step(cell, side), ways.back(cell, side));
            if !ways_back.has(next) {
                ways_back.set(next, back);
                let mut onward = ways.open(leg.layout, next);
                onward.remove(back);
                queue.push_back((next, onward));
                observer.see(Step::Queue(next))?;
            }
        }
    }
    Ok(Solution::NoRoute)
}
