//! The wall follower, a solver that keeps its left hand on the wall.

use super::{Solution, leg::Leg};
use crate::maze::{Cancelled, Cell, Observer, Side, Step};

pub(super) fn search(leg: Leg, observer: &mut impl Observer) -> Result<Solution, Cancelled> {
    let (layout, grid) = (leg.layout, leg.layout.grid());
    // Sides are numbered clockwise, so the leftmost way on is the next one after the way in.
    let leftmost = |cell: Cell, way_in: Side| {
        let open = layout.open_sides(cell);
        open.filter(|&side| side > way_in).chain(open).next()
    };
    let wall = (!layout.open_sides(leg.from)).next().unwrap_or(Side(0));
    let first = (leg.from, leftmost(leg.from, wall));

    let mut on_route = grid.table(false);
    let mut route = Vec::new();
    let (mut cell, mut way_on) = first;
    loop {
        // Coming back to a cell makes everything since then a detour.
        while on_route[cell]
            && let Some(detour) = route.pop()
        {
            on_route[detour] = false;
            observer.see(Step::Drop(detour))?;
        }
        on_route[cell] = true;
        route.push(cell);
        observer.see(Step::Queue(cell))?;
        if leg.ends_at(cell) {
            return Ok(Solution::Route(route));
        }
        let Some(side) = way_on else {
            return Ok(Solution::NoRoute);
        };
        let next = layout.step(cell, side);
        (cell, way_on) = (next, leftmost(next, grid.back(cell, side)));
        // Each move has exactly one move before it, so a circuit must come back to the first.
        if (cell, way_on) == first {
            return Ok(Solution::WentInCircle);
        }
    }
}
