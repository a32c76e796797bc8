//! Weaving: adding stairs and bridges to floors that are each a perfect maze (one with no loops),
//! so that the whole is a perfect maze too. A maze's code is rebuilt through this, so nothing here
//! may change.
//!
//! As in Kruskal's algorithm, a passage is taken only if it joins two separate groups of cells.
//! Stairs and bridges go first and the carved passages next, so each algorithm keeps its character.

use super::groups::Groups;
use crate::maze::{Cancelled, Cell, Dice, Layout, Observer, PerCell, Percent, Side, Step};

/// Two floors are joined by one flight of stairs for every this many cells of a floor.
const CELLS_A_FLIGHT: usize = 36;
/// The fewest and the most flights between two floors. A tiny floor has fewer still.
const FLIGHTS: (usize, usize) = (3, 26);

struct Weaver<'a> {
    /// The floors as the algorithm carved them.
    carved: &'a Layout,
    /// The result so far, which starts with every cell walled in.
    woven: Layout,
    /// The groups of cells that `woven` connects.
    groups: Groups,
    /// Marks the start, the goal and the cells with stairs, which have no room for a bridge or for
    /// more stairs.
    is_taken: PerCell<bool>,
}

/// Joins the floors of `carved` by stairs, and adds bridges. `ends` are the start and the goal,
/// which are kept clear. Each cell is tried for a bridge with half the chance in `bridges`.
pub(in crate::maze) fn weave(
    carved: &Layout,
    ends: [Cell; 2],
    bridges: Percent,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> Result<Layout, Cancelled> {
    let grid = carved.grid();
    let woven = Layout::with_solid(grid, |cell| carved.is_solid(cell));
    let groups = Groups::apart(grid.cell_count());
    let mut weaver = Weaver { carved, woven, groups, is_taken: grid.table(false) };
    for end in ends {
        weaver.is_taken[end] = true;
    }
    for floor in 1..grid.floors() {
        weaver.add_stairs(floor, dice);
    }
    for cell in carved.open_cells().filter(|_| bridges.get() > 0) {
        observer.work()?;
        if dice.below(200) < bridges.get() {
            weaver.add_bridge(cell, dice);
        }
    }
    weaver.add_passages(dice, observer)?;
    report(carved, &weaver.woven, observer)?;
    Ok(weaver.woven)
}

impl Weaver<'_> {
    /// Adds the flights of stairs that lead up to `floor` from the one below.
    fn add_stairs(&mut self, floor: u32, dice: &mut Dice) {
        let grid = self.carved.grid();
        let below = (0..grid.cells_a_floor()).map(|cell| grid.lift(Cell(cell), floor - 1));
        let mut cells: Vec<_> = below.filter(|&cell| !self.carved.is_solid(cell)).collect();
        let count =
            (cells.len() / CELLS_A_FLIGHT).clamp(FLIGHTS.0, FLIGHTS.1).min(cells.len() / 4).max(1);
        dice.shuffle(&mut cells);
        for _ in 0..count {
            // A flight keeps clear of other stairs and of the ends if it can. On a floor of two or
            // three cells, it may have to share a cell with them.
            let is_taken =
                |cell: Cell| self.is_taken[cell] || self.is_taken[grid.step(cell, Side::UP)];
            let is_clear = |&cell: &Cell| {
                !is_taken(cell) && !grid.neighbours(cell).any(|(_, next)| is_taken(next))
            };
            let mut choices = cells.iter().copied();
            let cell = choices
                .clone()
                .find(is_clear)
                .or_else(|| choices.find(|&cell| !is_taken(cell)))
                .unwrap_or(cells[0]);
            let above = grid.step(cell, Side::UP);
            if self.groups.unite(cell, above) {
                self.woven.link(cell, Side::UP);
                (self.is_taken[cell], self.is_taken[above]) = (true, true);
            }
        }
    }

    /// Makes `cell` a bridge, if that closes no loop. It needs eight open cells round it with no
    /// bridge among them, so that there is always a way round.
    fn add_bridge(&mut self, cell: Cell, dice: &mut Dice) {
        let (grid, open) = (self.carved.grid(), self.carved.level_sides(cell));
        let sides = [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST];
        let is_clear =
            |cell: Option<Cell>| cell.is_some_and(|cell| self.woven.arches(cell).is_empty());
        let has_room =
            (0..4).all(|turn| {
                let next = self.woven.non_solid_neighbour(cell, sides[turn]);
                is_clear(next)
                    && is_clear(next.and_then(|next| {
                        self.woven.non_solid_neighbour(next, sides[(turn + 1) % 4])
                    }))
            });
        if !has_room || self.is_taken[cell] {
            return;
        }
        // The bridge runs the way that more of the cell's carved passages do.
        let along = |turn: usize| {
            u32::from(open.contains(sides[turn])) + u32::from(open.contains(sides[turn + 2]))
        };
        let turn =
            if along(0) == along(1) { dice.index(2) } else { usize::from(along(1) > along(0)) };
        // The bridge joins `first` to `last`, and the passage under it joins `before` to `after`.
        let [first, before, last, after] =
            [0, 1, 2, 3].map(|more| grid.step(cell, sides[(turn + more) % 4]));
        let mut groups = [first, before, last, after].map(|cell| self.groups.root(cell));
        groups.sort_unstable();
        if groups.windows(2).all(|pair| pair[0] != pair[1]) {
            self.woven.link(cell, sides[turn]);
            self.woven.link(cell, sides[turn + 2]);
            self.woven.link_under(after, sides[turn + 1]);
            for (a, b) in [(first, cell), (cell, last), (before, after)] {
                self.groups.unite(a, b);
            }
        }
    }

    /// Opens each carved passage that closes no loop, and then any others that it takes to join
    /// everything.
    fn add_passages(
        &mut self,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) -> Result<(), Cancelled> {
        // The first list is for the sides that were carved open, and the second for the rest.
        let (grid, mut walls) = (self.carved.grid(), [Vec::new(), Vec::new()]);
        let is_plain =
            |&cell: &Cell| !self.woven.is_solid(cell) && self.woven.arches(cell).is_empty();
        for cell in grid.cells().filter(is_plain) {
            for (side, _) in
                grid.neighbours(cell).filter(|(_, next)| *next > cell && is_plain(next))
            {
                walls[usize::from(!self.carved.level_sides(cell).contains(side))]
                    .push((cell, side));
            }
        }
        for walls in walls.iter_mut() {
            dice.shuffle(walls);
        }
        for (cell, side) in walls.into_iter().flatten() {
            observer.work()?;
            if self.groups.unite(cell, grid.step(cell, side)) {
                self.woven.link(cell, side);
            }
        }
        Ok(())
    }
}

/// Tells the observer how `woven` differs from `carved`: first the walls that went up, and then the
/// passages that opened.
fn report(carved: &Layout, woven: &Layout, observer: &mut impl Observer) -> Result<(), Cancelled> {
    for (has, lacks) in [(carved, woven), (woven, carved)] {
        for cell in has.open_cells() {
            let is_new = |&passage: &(Side, Cell)| {
                passage.1 > cell && lacks.passages(cell).all(|same| same != passage)
            };
            for (side, _) in has.passages(cell).filter(is_new) {
                observer.see(match std::ptr::eq(has, carved) {
                    true => Step::Wall(cell, side),
                    false if woven.leads_under(cell, side) => Step::LinkUnder(cell, side),
                    false => Step::Link(cell, side),
                })?;
            }
        }
    }
    Ok(())
}
