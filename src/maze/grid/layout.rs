//! The walls of a maze: a grid with its open passages and its solid cells, in one byte a cell. A
//! solid cell is one that nothing can enter, such as rock.

use crate::maze::{
    Cell, Grid, PerCell, Shape, Side, Sides,
    grid::{Topology, with_topology},
};

/// One cell's open sides, and whether it is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room(u8);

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

    /// Opens `side` if `condition` holds. Taking the condition spares the caller a branch on a coin
    /// toss, which the processor cannot predict.
    #[inline]
    pub fn open_if(&mut self, condition: bool, side: Side) {
        self.0 |= u8::from(condition) << side.0;
    }

    fn close(&mut self, side: Side) {
        self.0 &= !(1 << side.0);
    }
}

/// Which passages of a grid are open, and which of its cells are solid.
///
/// Passages always go both ways, and never touch a solid cell. A side that is open to a neighbour
/// whose own side is closed leads under that neighbour, which is a bridge, to the cell beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    pub(crate) rooms: PerCell<Room>,
    /// The stairs that leave each cell. The table is empty if there is only one floor.
    stairs: PerCell<Sides>,
    bridge_count: usize,
}

impl Layout {
    /// A layout with every cell walled in, and none solid.
    pub fn closed(grid: Grid) -> Self {
        Self::of_rooms(grid, grid.table(Room::CLOSED))
    }

    pub(crate) fn of_rooms(grid: Grid, rooms: PerCell<Room>) -> Self {
        let stairs = if grid.floors() > 1 { grid.table(Sides::NONE) } else { PerCell::default() };
        Self { grid, rooms, stairs, bridge_count: 0 }
    }

    /// A layout with every cell walled in, and some solid. `is_solid` is asked about each cell
    /// once, in order.
    pub fn with_solid(grid: Grid, mut is_solid: impl FnMut(Cell) -> bool) -> Self {
        let room = |cell| if is_solid(cell) { Room::SOLID } else { Room::CLOSED };
        Self::of_rooms(grid, grid.cells().map(room).collect())
    }

    /// Removes every wall between cells that are not solid, as in a field or a cave. It adds no
    /// stairs.
    pub fn without_walls(mut self) -> Self {
        if self.grid.floors() > 1 {
            for cell in self.grid.cells() {
                for side in Sides::ALL {
                    self.link(cell, side);
                }
            }
            return self;
        }
        for (exits, room) in self.exits().iter().zip(&mut self.rooms) {
            room.0 |= exits.0;
        }
        self
    }

    #[inline(always)]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether the cell cannot be entered. A cell of some other grid cannot.
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.rooms.get(cell.index()).is_none_or(|room| room.is_solid())
    }

    /// The sides by which the cell can be left, stairs included.
    #[inline]
    pub fn open_sides(&self, cell: Cell) -> Sides {
        self.level_sides(cell) | self.stairs(cell)
    }

    /// The open sides that stay on the cell's floor.
    #[inline]
    pub fn level_sides(&self, cell: Cell) -> Sides {
        self.rooms.get(cell.index()).map_or(Sides::NONE, |room| room.open())
    }

    /// The stairs that leave the cell: up, down, both or neither.
    #[inline]
    pub fn stairs(&self, cell: Cell) -> Sides {
        if cell.index() < self.stairs.len() { self.stairs[cell] } else { Sides::NONE }
    }

    #[inline(always)]
    pub fn has_bridges(&self) -> bool {
        self.bridge_count > 0
    }

    /// Whether it has one floor and no bridges.
    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        self.stairs.is_empty() && !self.has_bridges()
    }

    /// The cell across a side, unless there is a wall.
    #[inline(always)]
    pub fn passage(&self, cell: Cell, side: Side) -> Option<Cell> {
        if !matches!(self.grid.shape(), Shape::Square) || !self.is_flat() {
            return self.open_sides(cell).contains(side).then(|| self.step(cell, side));
        }
        // Every puzzle is on such a board, and its search spends much of its time here.
        let is_inside = cell.index() < self.rooms.len() && side.0 <= Side::WEST.0;
        if !is_inside || self.rooms[cell.index()].0 >> side.0 & 1 == 0 {
            return None;
        }
        Some(Cell(match side {
            Side::NORTH => cell.0 - self.grid.width(),
            Side::EAST => cell.0 + 1,
            Side::SOUTH => cell.0 + self.grid.width(),
            _ => cell.0 - 1,
        }))
    }

    /// The cell that an open side leads to.
    #[inline]
    pub fn step(&self, cell: Cell, side: Side) -> Cell {
        let next = self.grid.step(cell, side);
        if self.leads_under(cell, side) { self.grid.step(next, side) } else { next }
    }

    /// Whether the side is open, and its passage goes under a bridge.
    #[inline]
    pub fn leads_under(&self, cell: Cell, side: Side) -> bool {
        self.has_bridges()
            && self.level_sides(cell).contains(side)
            && !self.level_sides(self.grid.step(cell, side)).contains(self.grid.back(cell, side))
    }

    /// The sides of a bridge at which a passage goes under it. Any other cell has none.
    #[inline]
    pub fn arches(&self, cell: Cell) -> Sides {
        if !self.has_bridges() {
            return Sides::NONE;
        }
        let is_arch =
            |&(side, next): &(Side, Cell)| self.leads_under(next, self.grid.back(cell, side));
        self.grid.neighbours(cell).filter(is_arch).map(|(side, _)| side).collect()
    }

    /// The cells one step away, and the side that leads to each.
    #[inline]
    pub fn passages(&self, cell: Cell) -> impl Iterator<Item = (Side, Cell)> + Clone + use<> {
        let (grid, open) = (self.grid, self.open_sides(cell));
        let under: Sides = match self.has_bridges() {
            true => open.filter(|&side| self.leads_under(cell, side)).collect(),
            false => Sides::NONE,
        };
        open.map(move |side| {
            let next = grid.step(cell, side);
            (side, if under.contains(side) { grid.step(next, side) } else { next })
        })
    }

    /// The cells that are not solid, in order.
    pub fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.grid.cells().filter(|&cell| !self.is_solid(cell))
    }

    pub fn dead_ends(&self) -> impl Iterator<Item = Cell> + Clone {
        self.grid.cells().filter(|&cell| self.open_sides(cell).len() == 1)
    }

    /// The cell across `side`, if there is one and it is not solid.
    pub fn non_solid_neighbour(&self, cell: Cell, side: Side) -> Option<Cell> {
        self.grid.neighbour(cell, side).filter(|&neighbour| !self.is_solid(neighbour))
    }

    /// Opens a passage, and says whether it could: both cells must exist and not be solid.
    pub fn link(&mut self, cell: Cell, side: Side) -> bool {
        let neighbour = self.non_solid_neighbour(cell, side).filter(|_| !self.is_solid(cell));
        if let Some(neighbour) = neighbour {
            self.set(cell, side, true);
            self.set(neighbour, self.grid.back(cell, side), true);
        }
        neighbour.is_some()
    }

    /// Opens a passage under the neighbour on a square grid, and says whether it could: the three
    /// cells must exist, not be solid, and have walls between them.
    pub fn link_under(&mut self, cell: Cell, side: Side) -> bool {
        let Some(bridge) = self.non_solid_neighbour(cell, side).filter(|_| !self.is_solid(cell))
        else {
            return false;
        };
        let Some(beyond) = self.non_solid_neighbour(bridge, side) else { return false };
        let back = self.grid.back(cell, side);
        let sides = [(cell, side), (bridge, back), (bridge, side), (beyond, back)];
        let is_walled = sides.iter().all(|&(cell, side)| !self.open_sides(cell).contains(side));
        if is_walled {
            self.set(cell, side, true);
            self.set(beyond, back, true);
            self.bridge_count += 1;
        }
        is_walled
    }

    /// Opens the passage that one move would take between two cells, and says whether it could.
    pub fn join(&mut self, from: Cell, to: Cell) -> bool {
        match self.grid.side_of_move(from, to) {
            Some(_) if self.passages(from).any(|(_, next)| next == to) => true,
            Some(side) if self.grid.neighbour(from, side) == Some(to) => {
                let is_taken = self.leads_under(from, side) || self.arches(from).contains(side);
                !is_taken && self.link(from, side)
            }
            Some(side) => self.link_under(from, side),
            None => false,
        }
    }

    /// Opens or closes one side of one cell, and leaves the neighbour's side as it is.
    #[inline]
    fn set(&mut self, cell: Cell, side: Side, is_open: bool) {
        match (side.is_stairs(), is_open) {
            (true, true) => self.stairs[cell].insert(side),
            (true, false) => self.stairs[cell].remove(side),
            (false, true) => self.rooms[cell].open_if(true, side),
            (false, false) => self.rooms[cell].close(side),
        }
    }

    /// Makes a cell solid or not. A cell that stops being solid is open to all its neighbours that
    /// are not solid. The layout must have one floor and no bridges.
    pub fn set_solid(&mut self, cell: Cell, is_solid: bool) {
        if is_solid {
            for side in self.open_sides(cell) {
                self.unlink(cell, side);
            }
            self.rooms[cell] = Room::SOLID;
        } else if self.is_solid(cell) {
            self.rooms[cell] = Room::CLOSED;
            for side in Sides::ALL {
                self.link(cell, side);
            }
        }
    }

    /// The two ends of each flight of stairs and of each passage under a bridge, listed once.
    pub fn links(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.grid.cells().filter(|_| !self.is_flat()).flat_map(move |cell| {
            let is_link =
                move |&next: &Cell| next > cell && self.grid.side_toward(cell, next).is_none();
            self.passages(cell).map(|(_, next)| next).filter(is_link).map(move |next| [cell, next])
        })
    }

    /// Closes a passage, if it is open.
    pub fn unlink(&mut self, cell: Cell, side: Side) {
        if self.open_sides(cell).contains(side) {
            let next = self.step(cell, side);
            self.bridge_count -= usize::from(self.leads_under(cell, side));
            self.set(cell, side, false);
            self.set(next, self.grid.back(cell, side), false);
        }
    }

    /// For each cell, the sides that could have a passage, since neither it nor the neighbour there
    /// is solid. The layout must have one floor.
    pub(crate) fn exits(&self) -> PerCell<Sides> {
        with_topology!(self.grid, |topology| {
            let mut exits = topology.exits();
            // Usually no cell is solid, and a scan with no early exit takes many cells at once.
            let has_solid = self.rooms.iter().fold(false, |any, room| any | room.is_solid());
            if has_solid {
                for cell in self.grid.cells().filter(|&cell| self.rooms[cell].is_solid()) {
                    exits[cell] = Sides::NONE;
                    topology.cut_off(cell, &mut exits);
                }
            }
            exits
        })
    }
}
