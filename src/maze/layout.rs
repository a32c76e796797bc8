//! A grid with its open passages and solid cells, in one byte a cell.

use super::{
    Cell, Grid, PerCell, Side, Sides,
    grid::{Topology, with_topology},
};

/// One cell's open sides, and whether it is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Room(u8);

impl Room {
    const CLOSED: Self = Self(0);
    const SOLID: Self = Self(0x80);

    #[inline]
    pub fn open(self) -> Sides {
        Sides(self.0) & Sides::ALL
    }

    #[inline]
    pub fn is_solid(self) -> bool {
        self == Self::SOLID
    }

    /// Takes a condition so that a coin toss need not be a branch.
    #[inline]
    pub fn open_if(&mut self, condition: bool, side: Side) {
        self.0 |= u8::from(condition) << side.0;
    }

    #[inline]
    pub fn close_if(&mut self, condition: bool, side: Side) {
        self.0 &= !(u8::from(condition) << side.0);
    }
}

/// Passages always go both ways, and never touch a solid cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    pub(super) rooms: PerCell<Room>,
}

impl Layout {
    /// Every cell walled in, and none solid.
    pub fn closed(grid: Grid) -> Self {
        Self { grid, rooms: grid.table(Room::CLOSED) }
    }

    /// Every cell walled in. `is_solid` is asked about each cell once, in order.
    pub fn with_solid(grid: Grid, mut is_solid: impl FnMut(Cell) -> bool) -> Self {
        let room = |cell| if is_solid(cell) { Room::SOLID } else { Room::CLOSED };
        Self { grid, rooms: grid.cells().map(room).collect() }
    }

    /// Opens every passage that can be, as between the open tiles of a field or cave.
    pub fn without_walls(mut self) -> Self {
        self.open_all();
        self
    }

    pub(super) fn open_all(&mut self) {
        for (exits, room) in self.exits().iter().zip(&mut self.rooms) {
            room.0 |= exits.0;
        }
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether the cell cannot be entered. A cell of some other grid cannot.
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.rooms.get(cell.index()).is_none_or(|room| room.is_solid())
    }

    #[inline]
    pub fn open_sides(&self, cell: Cell) -> Sides {
        self.rooms.get(cell.index()).map_or(Sides::NONE, |room| room.open())
    }

    /// The cells one step away, and the side that leads to each.
    #[inline]
    pub fn passages(&self, cell: Cell) -> impl Iterator<Item = (Side, Cell)> + Clone + use<> {
        let grid = self.grid;
        self.open_sides(cell).map(move |side| (side, grid.step(cell, side)))
    }

    /// The cells that are not solid, in order.
    pub fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.grid.cells().filter(|&cell| !self.is_solid(cell))
    }

    pub fn dead_ends(&self) -> impl Iterator<Item = Cell> + Clone {
        self.grid.cells().filter(|&cell| self.open_sides(cell).len() == 1)
    }

    /// The cell across `side`, if there is one and it is not solid.
    pub fn open_neighbour(&self, cell: Cell, side: Side) -> Option<Cell> {
        self.grid.neighbour(cell, side).filter(|&neighbour| !self.is_solid(neighbour))
    }

    /// Opens a passage, and says whether it could: both cells must exist and not be solid.
    pub fn link(&mut self, cell: Cell, side: Side) -> bool {
        let neighbour = self.open_neighbour(cell, side).filter(|_| !self.is_solid(cell));
        if let Some(neighbour) = neighbour {
            self.rooms[cell].open_if(true, side);
            self.rooms[neighbour].open_if(true, self.grid.back(cell, side));
        }
        neighbour.is_some()
    }

    /// Closes a passage, if it is open.
    pub fn unlink(&mut self, cell: Cell, side: Side) {
        if self.open_sides(cell).contains(side) {
            self.rooms[cell].close_if(true, side);
            self.rooms[self.grid.step(cell, side)].close_if(true, self.grid.back(cell, side));
        }
    }

    /// For each cell, the sides that could have a passage.
    pub(super) fn exits(&self) -> PerCell<Sides> {
        with_topology!(self.grid, |topology| {
            let mut exits = topology.exits();
            // Usually no cell is solid, and a scan with no early exit takes many cells at once.
            let has_solid = self.rooms.iter().fold(false, |any, room| any | room.is_solid());
            for cell in self
                .grid
                .cells()
                .take_while(|_| has_solid)
                .filter(|&cell| self.rooms[cell].is_solid())
            {
                exits[cell] = Sides::NONE;
                topology.cut_off(cell, &mut exits);
            }
            exits
        })
    }
}
