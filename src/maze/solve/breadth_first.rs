//! Spreads from one cell, a step at a time in every direction.

use std::collections::VecDeque;

use super::{Leg, Solution, Topology, WaysBack, with_topology};
use crate::maze::{Cancelled, Cell, Layout, Observer, PerCell, Step};

pub(crate) const UNREACHABLE: u32 = u32::MAX;

pub(super) fn search(
    topology: impl Topology,
    leg: Leg,
    observer: &mut impl Observer,
) -> Result<Solution, Cancelled> {
    let mut ways_back = WaysBack::new(leg);
    // Each cell waits with its onward sides, so the way it came by is never looked at again.
    let mut queue = VecDeque::from([(leg.from, leg.layout.open_sides(leg.from))]);
    while let Some((cell, onward)) = queue.pop_front() {
        observer.see(Step::Drop(cell))?;
        if leg.ends_at(cell) {
            return Ok(ways_back.route_to(topology, cell));
        }
        for side in onward {
            let (next, back) = (topology.step(cell, side), topology.back(cell, side));
            if !ways_back.has(next) {
                ways_back.set(next, back);
                let mut onward = leg.layout.rooms[next].open();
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
    with_topology!(layout.grid(), |topology| {
        while let Some(cell) = queue.pop_front() {
            observer.work()?;
            for next in layout.open_sides(cell).map(|side| topology.step(cell, side)) {
                if steps[next] == UNREACHABLE {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
    });
    Ok(steps)
}
