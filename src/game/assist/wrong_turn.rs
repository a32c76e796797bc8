//! Finding the costliest detour that a player made, to point it out after the win.

use bevy::platform::collections::HashMap;

use crate::{game::player::Run, maze::Cell};

/// A detour that came back to where it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongTurn {
    pub junction: Cell,
    /// The step that left the junction.
    pub step: usize,
    /// How many steps the detour took, there and back.
    pub cost: usize,
}

/// The longest detour that brought no crumb or key.
pub(super) fn worst_turn(run: &Run) -> Option<WrongTurn> {
    // `live` is the route so far without its detours. `last_here` has the step at which the mouse
    // last stood on each cell of it, so coming to one of those cells again closes a detour.
    let mut live: Vec<Cell> = Vec::new();
    let mut last_here = HashMap::new();
    let mut worst: Option<WrongTurn> = None;
    for (now, &cell) in run.path().iter().enumerate() {
        // A detour that found something was worth it, so the search starts afresh.
        if run.collected_at(cell) == Some(now) {
            (live, last_here) = Default::default();
        }
        let Some(step) = last_here.insert(cell, now) else {
            live.push(cell);
            continue;
        };
        while let Some(given_up) = live.pop_if(|top| *top != cell) {
            last_here.remove(&given_up);
        }
        if worst.is_none_or(|worst| now - step > worst.cost) {
            worst = Some(WrongTurn { junction: cell, step, cost: now - step });
        }
    }
    worst
}
