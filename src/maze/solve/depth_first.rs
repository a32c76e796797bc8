//! Depth-first search. It follows one branch to its end, then backs up to the last choice.

use super::{Solution, leg::Leg};
use crate::maze::{Cancelled, Observer, Step};

pub(super) fn search(leg: Leg, observer: &mut impl Observer) -> Result<Solution, Cancelled> {
    let mut seen = leg.layout.grid().table(false);
    let mut route = vec![leg.from];
    while let Some(&cell) = route.last() {
        if !std::mem::replace(&mut seen[cell], true) {
            observer.see(Step::Queue(cell))?;
        }
        if leg.ends_at(cell) {
            return Ok(Solution::Route(route));
        }
        if let Some((_, next)) = leg.layout.passages(cell).find(|&(_, next)| !seen[next]) {
            route.push(next);
        } else {
            route.pop();
            observer.see(Step::Drop(cell))?;
        }
    }
    Ok(Solution::NoRoute)
}
