//! The best order in which to collect a maze's crumbs, which must all be visited before a goal
//! counts.

use crate::maze::{Cancelled, Cell, Maze, Observer, UNREACHABLE, distances};

/// The crumbs in the order that makes the route from `from` to a goal shortest, or `None` if one
/// cannot be reached. Exact, by dynamic programming over the subsets of crumbs (Held-Karp).
pub(super) fn best_order(
    maze: &Maze,
    from: Cell,
    crumbs: &[Cell],
    observer: &mut impl Observer,
) -> Result<Option<Vec<Cell>>, Cancelled> {
    let mut legs = Vec::new();
    for &crumb in crumbs {
        let steps = distances(maze.layout(), crumb, observer)?;
        let Some(from_crumb) = Legs::of(maze, &steps, from, crumbs) else { return Ok(None) };
        legs.push(from_crumb);
    }
    let everything = (1_usize << crumbs.len()) - 1;
    let members = |set: usize| (0..crumbs.len()).filter(move |crumb| set >> crumb & 1 == 1);

    // `best[left][here]` is for standing on crumb `here` with the set `left` still to collect, one
    // bit a crumb. It holds the fewest steps to finish, and the crumb to go to next.
    let mut best = vec![vec![(0, 0); crumbs.len()]; everything + 1];
    for left in 0..=everything {
        for (here, legs) in legs.iter().enumerate() {
            let via = |next: usize| (legs.to_crumb[next] + best[left ^ 1 << next][next].0, next);
            best[left][here] = members(left).map(via).min().unwrap_or((legs.to_goal, here));
        }
    }

    let first = members(everything)
        .min_by_key(|&crumb| legs[crumb].to_start + best[everything ^ 1 << crumb][crumb].0);
    let mut left = everything;
    let order = std::iter::successors(first, |&here| {
        left ^= 1 << here;
        (left != 0).then(|| best[left][here].1)
    });
    Ok(Some(order.map(|crumb| crumbs[crumb]).collect()))
}

/// The steps from one crumb to everything else.
struct Legs {
    to_start: u64,
    to_crumb: Vec<u64>,
    to_goal: u64,
}

impl Legs {
    /// Reads the legs from `steps`, the distances from one crumb. It is `None` if the start, a
    /// crumb or every goal is out of reach.
    fn of(maze: &Maze, steps: &[u32], start: Cell, crumbs: &[Cell]) -> Option<Self> {
        let to = |&cell: &Cell| (steps[cell] != UNREACHABLE).then(|| u64::from(steps[cell]));
        Some(Self {
            to_start: to(&start)?,
            to_crumb: crumbs.iter().map(to).collect::<Option<_>>()?,
            to_goal: maze.goals().iter().filter_map(to).min()?,
        })
    }
}
