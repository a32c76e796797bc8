//! What a state of play means in its maze: where the mouse can go, what is left to collect, and
//! whether it has won.

use crate::maze::{
    Cell, Maze, Piece, Side,
    pieces::{Crossing, Slot, State, Walker},
};

impl State {
    /// The state before the first move.
    pub fn start(maze: &Maze) -> Self {
        let movers = &maze.piece_index().movers;
        let place =
            |slot| movers.get(slot).and_then(|piece: &Piece| piece.site().cell).unwrap_or(Cell(0));
        Self {
            mouse: maze.start(),
            places: std::array::from_fn(place),
            flags: 0,
            crumbs: 0,
            is_switched: false,
            is_caught: false,
        }
    }

    /// The crumbs that are still to collect.
    pub fn crumbs_left(self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let is_left = move |&(bit, _): &(usize, Cell)| self.crumbs >> bit & 1 == 0;
        maze.crumbs().iter().copied().enumerate().filter(is_left).map(|(_, crumb)| crumb)
    }

    /// The crumbs and the keys that are still to collect.
    pub fn pickups_left(self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let flagged = maze.piece_index().flagged.iter().enumerate();
        let unset = flagged.filter(move |&(slot, _)| !self.flag(slot));
        self.crumbs_left(maze).chain(unset.filter_map(|(_, piece)| piece.site().cell))
    }

    /// Whether the run is over, and won.
    #[inline(always)]
    pub fn is_won(self, maze: &Maze) -> bool {
        maze.is_goal(self.mouse) && self.has_every_crumb(maze) && !self.is_caught
    }

    #[inline(always)]
    pub(super) fn has_every_crumb(self, maze: &Maze) -> bool {
        u32::from(self.crumbs) + 1 == 1 << maze.crumbs().len()
    }

    /// The slot of the solid piece, such as a crate, that fills this cell.
    #[inline(always)]
    pub fn solid_piece_in(self, maze: &Maze, cell: Cell) -> Option<Slot> {
        let (slots, mut place) = (&maze.piece_index().solid_movers, 0);
        while place < slots.len() {
            if self.places[slots[place]] == cell {
                return Some(slots[place]);
            }
            place += 1;
        }
        None
    }

    /// The cell that the mouse would reach across a side, unless a wall or a piece in that passage
    /// is in the way.
    #[inline(always)]
    pub fn passage(self, maze: &Maze, cell: Cell, side: Side) -> Option<Cell> {
        self.passage_for(Walker::Mouse, maze, cell, side)
    }

    /// The cell that the mouse or a moving piece would reach across a side, unless a wall or a
    /// piece is in its way.
    #[inline(always)]
    pub(super) fn passage_for(
        self,
        walker: Walker,
        maze: &Maze,
        from: Cell,
        side: Side,
    ) -> Option<Cell> {
        let to = maze.layout().passage(from, side)?;
        let index = maze.piece_index();
        let mut next = index.first_at(from);
        while let Some(entry) = next {
            if entry.side == Some(side)
                && entry.placed.piece.blocks(entry.placed.slot, self, Crossing { walker, from })
            {
                return None;
            }
            next = index.after(entry);
        }
        Some(to)
    }
}
