//! Growing the rest of a maze round what has been drawn in the editor. It adds walls, and takes
//! none away. Several candidates are grown, and the one that takes longest to win is kept.

use super::{Draft, Passages};
use crate::maze::{
    Cancelled, Cell, Dice, Layout, Maze, Parts, Progress, Side, TurnSearch, rules::State,
};

/// The candidates have about this many cells in all.
const CELL_BUDGET: usize = 30_000;
/// The most candidates for a plain maze, which needs few to find a fair route.
const TRIES: usize = 8;
/// The most candidates for a puzzle or a maze with gates. Most boards with a cat cannot be won at
/// all.
const PUZZLE_TRIES: usize = 400;
/// A candidate puzzle with more states than this counts as having no win.
const MOST_STATES: usize = 20_000;
// How often the tree grows on from its newest cell, in percent. More gives longer corridors.
const WINDING: u32 = 85;
/// The share of the other passages that a puzzle keeps open as loops, in percent. A cat can only be
/// lured round walls that stand free.
const PUZZLE_LOOPS: u32 = 45;

impl Draft {
    /// About how many cells or states growing it touches.
    pub(crate) fn work_to_grow(&self) -> usize {
        if self.maze.needs_state_search() {
            PUZZLE_TRIES * MOST_STATES
        } else {
            self.work_for_verdict()
        }
    }

    /// The draft with the rest of its maze grown: of several tries, the one that takes the most
    /// steps to win. Every passage of the drawn route stays open, and in a maze that is no puzzle,
    /// there is then no other way between its ends.
    pub(crate) fn grown(&self, seed: u64, progress: &Progress) -> Result<Self, Cancelled> {
        let (mut dice, is_puzzle) = (Dice::new(seed), self.maze.is_puzzle());
        let has_pieces = is_puzzle || !self.maze.gates().is_empty();
        let most = if has_pieces { PUZZLE_TRIES } else { TRIES };
        let (mut search, mut best) = (TurnSearch::new(MOST_STATES), None);
        for _ in 0..(CELL_BUDGET / self.maze.grid().cell_count()).clamp(3, most) {
            progress.advance(0)?;
            let layout = match self.maze.style().has_tiles() {
                true => self.narrowed(&mut dice),
                false => self.walled(if is_puzzle { PUZZLE_LOOPS } else { 0 }, &mut dice),
            };
            let parts = Parts { layout: layout.into(), ..self.maze.parts().clone() };
            let Ok(draft) = Self::from_parts(parts, Passages::clone(&self.route)) else { continue };
            let length = steps_to_win(&draft.maze, &mut search);
            if best.as_ref().is_none_or(|(longest, _)| length > *longest) {
                best = Some((length, draft));
            }
        }
        let grown = best.map(|(_, draft)| draft);
        Ok(grown
            .filter(|draft| draft.maze.layout() != self.maze.layout())
            .unwrap_or_else(|| self.clone()))
    }

    /// The passages that must stay open: the drawn route, and those that pieces stand in.
    fn kept_passages(&self) -> Passages {
        let sites = self.maze.pieces().iter().map(|piece| piece.site().ordered());
        self.route().chain(sites.filter_map(|site| site.passage)).collect()
    }

    /// Carves thin walls by the growing tree algorithm, using only passages that are open in the
    /// draft and including every kept one. It then reopens `loops` percent of the others.
    fn walled(&self, loops: u32, dice: &mut Dice) -> Layout {
        let (open, grid) = (self.maze.layout(), self.maze.grid());
        let mut layout = Layout::with_solid(grid, |cell| open.is_solid(cell));
        for [a, b] in self.kept_passages() {
            layout.join(a, b);
        }
        let (mut is_reached, mut living) = (grid.table(false), Vec::new());
        // Every cell is tried as a root, so that areas walled off from the start are grown too.
        for root in [self.maze.start()].into_iter().chain(open.open_cells()) {
            reach(&layout, root, &mut is_reached, &mut living);
            while let Some(newest) = living.len().checked_sub(1) {
                let index = if dice.chance(WINDING) { newest } else { dice.index(living.len()) };
                let cell = living[index];
                match dice.pick(open.passages(cell).filter(|&(_, next)| !is_reached[next])) {
                    Some((side, next)) => {
                        layout.link(cell, side);
                        reach(&layout, next, &mut is_reached, &mut living);
                    }
                    None => _ = living.swap_remove(index),
                }
            }
        }
        for cell in open.open_cells() {
            for (side, _) in
                open.passages(cell).filter(|&(_, next)| next > cell && dice.chance(loops))
            {
                layout.link(cell, side);
            }
        }
        layout
    }

    /// For a field or a cave, turns open ground to rock, a tile at a time, until only tunnels are
    /// left.
    fn narrowed(&self, dice: &mut Dice) -> Layout {
        let (maze, mut layout) = (&self.maze, self.maze.layout().clone());
        let mut is_kept = maze.grid().table(false);
        let pieces = maze.pieces().iter().filter_map(|piece| piece.site().cell);
        let things = maze.parts().occupied_cells().chain(pieces);
        for cell in self.kept_passages().into_iter().flatten().chain(things) {
            is_kept[cell] = true;
        }
        let mut tiles: Vec<_> = layout.open_cells().filter(|&cell| !is_kept[cell]).collect();
        loop {
            dice.shuffle(&mut tiles);
            let count = tiles.len();
            tiles.retain(|&tile| {
                let stays = !can_be_spared(&layout, tile);
                layout.set_solid(tile, !stays);
                stays
            });
            if tiles.len() == count {
                return layout;
            }
        }
    }
}

/// Adds a cell to the tree, with all that is already joined to it.
fn reach(layout: &Layout, first: Cell, is_reached: &mut [bool], living: &mut Vec<Cell>) {
    let mut waiting = vec![first];
    while let Some(cell) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[cell], true) {
            living.push(cell);
            waiting.extend(layout.passages(cell).map(|(_, next)| next));
        }
    }
}

/// Whether a tile is at the edge of open ground, with a way round it between all its neighbours.
fn can_be_spared(layout: &Layout, tile: Cell) -> bool {
    let open = layout.open_sides(tile);
    let has_way_round = |&side: &Side| {
        let clockwise = Side((side.0 + 1) % 4);
        let beside = layout.open_sides(layout.step(tile, side));
        open.contains(clockwise) && beside.contains(clockwise)
    };
    let ways_round = open.filter(has_way_round).count() as u32;
    ways_round > 0 && ways_round + 1 == open.len()
}

/// How many steps a win takes, if there is one. In a maze with no gates that is no puzzle, they are
/// a simulated explorer's steps, since a long route with no wrong turns is dull.
fn steps_to_win(maze: &Maze, search: &mut TurnSearch) -> Option<usize> {
    if maze.needs_state_search() {
        return search
            .best_line(maze, State::start(maze), &mut ())
            .ok()?
            .map(|line| line.states.len());
    }
    let route = maze.shortest_route()?;
    Some(if maze.gates().is_empty() { maze.explorer_steps(&route) as usize } else { route.len() })
}
