//! The A* search. It always goes on from the cell whose route could still be the shortest.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Solution,
    leg::{Leg, WaysBack},
};
use crate::maze::{Cancelled, Observer, Step, grid::Ways};

/// With more goals than this, estimating the steps to the nearest costs more than it saves.
const MOST_GOALS_TO_ESTIMATE: usize = 16;

pub(super) fn search(
    ways: impl Ways,
    leg: Leg,
    observer: &mut impl Observer,
) -> Result<Solution, Cancelled> {
    let goals = if leg.goals.len() <= MOST_GOALS_TO_ESTIMATE { leg.goals } else { &[] };
    let estimate =
        |cell| goals.iter().map(|&goal| ways.fewest_steps(cell, goal)).min().unwrap_or(0);
    let mut ways_back = WaysBack::new(leg);
    // Of equally promising cells, the one farthest along comes first.
    let mut heap = BinaryHeap::from([(Reverse(0), 0, leg.from, None)]);
    while let Some((_, steps, cell, back)) = heap.pop() {
        if let Some(back) = back {
            if ways_back.has(cell) {
                continue;
            }
            ways_back.set(cell, back);
        }
        observer.see(Step::Drop(cell))?;
        if leg.ends_at(cell) {
            return Ok(ways_back.route_to(ways, cell));
        }
        for (side, next) in leg.layout.passages(cell).filter(|&(_, next)| !ways_back.has(next)) {
            heap.push((
                Reverse(steps + 1 + estimate(next)),
                steps + 1,
                next,
                Some(ways.back(cell, side)),
            ));
            observer.see(Step::Queue(next))?;
        }
    }
    Ok(Solution::NoRoute)
}
