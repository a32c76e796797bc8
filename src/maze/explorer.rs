//! A simulated player, who cannot see the whole maze.
//!
//! The explorer leans toward the goal, sometimes guesses, sees short dead ends at a glance, and
//! never tries a branch twice.

use super::{Cell, Dice, Layout, PerCell};

/// How often the explorer picks a branch at random, in percent.
const GUESSES: u32 = 25;
/// A dead end of at most this many cells is seen without entering it.
const GLANCE: usize = 2;

pub(super) struct Explorer {
    /// The maze without the dead ends that a glance rules out.
    layout: Layout,
    /// The number of the last walk that reached each cell, which saves clearing between walks.
    visits: PerCell<u8>,
    walk: u8,
    dice: Dice,
}

impl Explorer {
    /// `stops` are the cells that walks will start or end at.
    pub fn new(layout: &Layout, stops: &[Cell]) -> Self {
        let mut layout = layout.clone();
        let mut tips: Vec<_> = layout.dead_ends().collect();
        for _ in 0..GLANCE {
            tips.retain(|tip| layout.open_sides(*tip).len() == 1 && !stops.contains(tip));
            for tip in &mut tips {
                if let Some((side, next)) = layout.passages(*tip).next() {
                    layout.unlink(*tip, side);
                    *tip = next;
                }
            }
            tips.sort_unstable();
            tips.dedup();
        }
        Self { visits: layout.grid().table(0), layout, walk: 0, dice: Dice::new(0) }
    }

    /// The steps of one walk, backtracking included. `to` must be reachable.
    pub fn walk(&mut self, from: Cell, to: Cell) -> u64 {
        if self.walk == u8::MAX {
            self.visits.fill(0);
            self.walk = 0;
        }
        self.walk += 1;
        let grid = self.layout.grid();
        let goal = grid.centre(to);
        let mut trail = vec![from];
        let mut steps = 0;
        while let Some(&cell) = trail.last().filter(|&&cell| cell != to) {
            self.visits[cell] = self.walk;
            let (mut branches, mut count) = ([cell; 6], 0);
            for (_, next) in self.layout.passages(cell) {
                branches[count] = next;
                count += usize::from(self.visits[next] != self.walk);
            }
            let branches = &branches[..count];
            let choice = match branches {
                [] | [_] => branches.first(),
                _ if self.dice.chance(GUESSES) => branches.get(self.dice.index(count)),
                // The bits of a distance sort as the distance does.
                _ => {
                    branches.iter().min_by_key(|&&next| grid.centre(next).distance(goal).to_bits())
                }
            };
            match choice {
                Some(&next) => trail.push(next),
                None => drop(trail.pop()),
            }
            steps += 1;
        }
        steps
    }
}
