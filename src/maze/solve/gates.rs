//! The best way through gates, in a maze of any size that is not a puzzle.
//!
//! Between the places where something happens (crumbs, keys and the sides of gates), a mouse can
//! only walk. So it is enough to measure those walks once, with every gate shut, and to search over
//! the places.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

use crate::maze::{
    Cancelled, Cell, Layout, Maze, Observer, UNREACHABLE, distances,
    rules::{self, State},
};

/// The maze's walls, with one more for each gate.
pub(super) fn all_shut(maze: &Maze) -> Layout {
    let mut layout = maze.layout().clone();
    for &[a, b] in maze.gates().iter().map(|gate| &gate.between) {
        if let Some(side) = maze.grid().side_of_move(a, b) {
            layout.unlink(a, side);
        }
    }
    layout
}

/// The places that a shortest route goes to, with its goal last, or `None` if there is no route.
/// Each is a walk from the one before, or across a gate from it. `shut` is what [`all_shut`]
/// returns.
pub(super) fn best_stops(
    maze: &Maze,
    shut: &Layout,
    from: State,
    observer: &mut impl Observer,
) -> Result<Option<Vec<Cell>>, Cancelled> {
    let sides = maze.gates().iter().flat_map(|gate| gate.between);
    let mut places: Vec<_> = from.pickups_left(maze).chain(sides).chain([from.cell()]).collect();
    places.sort_unstable();
    places.dedup();
    // For each place, the other places and the nearest goal that can be walked to, with their
    // steps.
    let mut walks = HashMap::new();
    for &place in &places {
        let steps = distances(shut, place, observer)?;
        let goal = maze.goals().iter().copied().min_by_key(|&goal| steps[goal]);
        let ends = places.iter().copied().chain(goal).filter(|&end| steps[end] != UNREACHABLE);
        walks.insert(place, ends.map(|end| (end, u64::from(steps[end]))).collect::<Vec<_>>());
    }

    // Dijkstra's search. Each entry has a state, and the entry that it came from.
    let (mut entries, mut best) = (vec![(from, None)], HashMap::from([(from, 0)]));
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((steps, entry))) = queue.pop() {
        let (state, before): (State, Option<usize>) = entries[entry];
        if state.is_won(maze) {
            let earlier = std::iter::successors(before, |&entry| entries[entry].1);
            let mut stops: Vec<_> = earlier.map(|entry| entries[entry].0.cell()).collect();
            stops.reverse();
            return Ok(Some(stops.into_iter().chain([state.cell()]).skip(1).collect()));
        }
        // An entry is out of date, and leads nowhere, if a shorter way to its state was found after
        // it was queued.
        let (cell, is_best) = (state.cell(), best[&state] == steps);
        let across =
            maze.layout().open_sides(cell).filter(|&side| !shut.open_sides(cell).contains(side));
        let across = across.filter_map(|side| Some((state.passage(maze, cell, side)?, 1)));
        let onward = walks.get(&cell).into_iter().flatten().copied().chain(across);
        for (place, more) in onward.filter(|_| is_best) {
            let next = rules::arrive(maze, state, place);
            if best.get(&next).is_none_or(|&known| steps + more < known) {
                best.insert(next, steps + more);
                queue.push(Reverse((steps + more, entries.len())));
                entries.push((next, Some(entry)));
            }
        }
    }
    Ok(None)
}
