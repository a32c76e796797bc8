//! Spreads from one cell, a step at a time in every direction.

use std::collections::VecDeque;

use super::{Leg, Solution, Ways, WaysBack, with_ways};
use crate::maze::{Cancelled, Cell, Layout, Observer, PerCell, Step};

pub(crate) const UNREACHABLE: u32 = u32::MAX;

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

/// The fewest steps from `from` to every cell, or [`UNREACHABLE`].
pub(crate) fn distances(
    layout: &Layout,
    from: Cell,
    observer: &mut impl Observer,
) -> Result<PerCell<u32>, Cancelled> {
    let mut steps = layout.grid().table(UNREACHABLE);
    steps[from] = 0;
    let mut queue = VecDeque::from([from]);
    with_ways!(layout, |ways| {
        while let Some(cell) = queue.pop_front() {
            observer.work()?;
            for next in ways.open(layout, cell).map(|side| ways.step(cell, side)) {
                if steps[next] == UNREACHABLE {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
    });
    Ok(steps)
}
