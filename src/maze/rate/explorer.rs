//! The explorer: a simulated player who cannot see the whole maze. The steps that it wastes measure
//! how hard a maze is.
//!
//! It leans toward the goal, sometimes guesses, sees short dead ends at a glance, and never tries a
//! branch twice.

use std::rc::Rc;

use crate::maze::{
    Cell, Dice, Layout, PerCell, Side, Sides,
    grid::{Ways, with_ways},
};

/// Successive walks use these tempers in turn, so that no maze is chosen for fooling just one kind
/// of player.
const TEMPERS: [Temper; 4] = [
    Temper { guesses: 15, foresight: 0, blur: 0.05 },
    Temper { guesses: 15, foresight: 4, blur: 0.2 },
    Temper { guesses: 40, foresight: 0, blur: 1.0 },
    Temper { guesses: 20, foresight: 1, blur: 0.2 },
];
/// A dead end of at most this many cells is seen without entering it.
const GLANCE: usize = 2;

/// How an explorer chooses between branches.
#[derive(Clone, Copy)]
struct Temper {
    /// How often a branch is picked at random, in percent.
    guesses: u32,
    /// How many more cells the eye follows a branch before judging where it leads.
    foresight: u32,
    /// Distances to the goal are misjudged by up to this many cells, so near ties go either way.
    blur: f32,
}

pub(crate) struct Explorer {
    /// The maze without the dead ends that a glance rules out.
    layout: Rc<Layout>,
    /// The number of the last walk that reached each cell, which saves clearing between walks.
    visits: PerCell<u8>,
    /// The number of the current walk, from 1.
    walk: u8,
    /// A stack of the sides that lead back to where the walk began.
    trail: Vec<Side>,
    dice: Dice,
}

impl Explorer {
    /// An explorer for this maze. `stops` are the cells that walks will start or end at, which are
    /// never ruled out as dead ends.
    pub fn new(layout: &Layout, stops: &[Cell]) -> Self {
        let mut layout = layout.clone();
        // Each round walls off the last cell of every dead end.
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
        Self {
            visits: layout.grid().table(0),
            layout: layout.into(),
            walk: 0,
            trail: Vec::new(),
            dice: Dice::new(0),
        }
    }

    /// Walks from `from` to `to`, which must be reachable, and counts the steps, backtracking
    /// included.
    pub fn walk(&mut self, from: Cell, to: Cell) -> u64 {
        if self.walk == u8::MAX {
            self.visits.fill(0);
            self.walk = 0;
        }
        self.walk += 1;
        let layout = &*self.layout.clone();
        with_ways!(layout, |ways| self.walk_on(ways, from, to))
    }

    fn walk_on(&mut self, ways: impl Ways, from: Cell, to: Cell) -> u64 {
        let temper = TEMPERS[usize::from(self.walk) % TEMPERS.len()];
        let (mut cell, mut steps) = (from, 0);
        self.trail.clear();
        while cell != to {
            self.visits[cell] = self.walk;
            let mut untried = ways.open(&self.layout, cell);
            for side in untried {
                if self.visits[ways.step(cell, side)] == self.walk {
                    untried.remove(side);
                }
            }
            // At a fork it guesses, or takes the branch that seems to lead nearest to the goal.
            // With nothing left to try, it backs up along the trail.
            let choice = match untried.len() {
                0 | 1 => untried.next(),
                _ if self.dice.chance(temper.guesses) => match (untried & Sides::STAIRS).is_empty()
                {
                    true => Some(self.dice.side(untried)),
                    false => self.dice.pick(untried),
                },
                _ => untried.min_by_key(|&side| {
                    let seen = self.look_along(ways, (cell, side), temper.foresight, to);
                    let blur = self.dice.bits(8) as f32 * temper.blur / 256.0;
                    // Floats are not `Ord`, but the bits of a positive one sort as it does.
                    (ways.gap(seen, to) + blur).to_bits()
                }),
            };
            self.trail.extend(choice.map(|side| ways.back(cell, side)));
            let Some(side) = choice.or_else(|| self.trail.pop()) else { break };
            cell = ways.step(cell, side);
            steps += 1;
        }
        steps
    }

    /// Where a branch is after `foresight` more cells, unless it forks, ends or meets `goal` first.
    fn look_along(
        &self,
        ways: impl Ways,
        (mut cell, mut side): (Cell, Side),
        foresight: u32,
        goal: Cell,
    ) -> Cell {
        for _ in 0..foresight {
            let next = ways.step(cell, side);
            let mut onward = ways.open(&self.layout, next);
            onward.remove(ways.back(cell, side));
            match onward.next() {
                Some(only) if onward.is_empty() && next != goal => (cell, side) = (next, only),
                _ => break,
            }
        }
        ways.step(cell, side)
    }
}
