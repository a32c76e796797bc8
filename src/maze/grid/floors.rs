//! Floors. Each is the same grid, and they lie side by side in one plane, as on paper.

use super::{Grid, Topology, with_topology};
use crate::maze::{Cell, FloorCount, Point, Side};

/// Cells of air between floors, and above the first row for their numbers.
const GAP: f32 = 2.0;
const HEADROOM: f32 = 1.0;

impl Grid {
    /// How many floors there are.
    #[inline]
    pub fn floors(self) -> u32 {
        self.floors.get()
    }

    /// The cell's floor, from 0 for the lowest.
    #[inline]
    pub fn floor(self, cell: Cell) -> u32 {
        self.split(cell).0
    }

    /// `None` if that would be too many cells.
    pub(crate) fn with_floors(self, floors: FloorCount) -> Option<Self> {
        let cells = u64::from(self.cells_a_floor()) * u64::from(floors.get());
        (cells <= Self::MOST_CELLS.into()).then_some(Self { floors, ..self })
    }

    pub(crate) fn one_floor(self) -> Self {
        Self { floors: FloorCount::default(), ..self }
    }

    #[inline]
    pub(crate) fn cells_a_floor(self) -> u32 {
        with_topology!(self, |topology| topology.cell_count())
    }

    /// The cell's floor, and the cell in the same place on the lowest.
    #[inline]
    pub(crate) fn split(self, cell: Cell) -> (u32, Cell) {
        match self.floors() {
            1 => (0, cell),
            _ => (cell.0 / self.cells_a_floor(), Cell(cell.0 % self.cells_a_floor())),
        }
    }

    /// The cell on `floor` over one of the lowest.
    #[inline]
    pub(crate) fn lift(self, lowest: Cell, floor: u32) -> Cell {
        if floor == 0 { lowest } else { Cell(lowest.0 + floor * self.cells_a_floor()) }
    }

    /// The cell that stairs would lead to.
    pub(super) fn over_or_under(self, cell: Cell, side: Side) -> Option<Cell> {
        let (floor, lowest) = self.split(cell);
        let next = if side == Side::UP { floor + 1 } else { floor.checked_sub(1)? };
        (next < self.floors()).then(|| self.lift(lowest, next))
    }

    /// The width and height of one floor.
    pub(crate) fn floor_extent(self) -> Point {
        with_topology!(self, |topology| topology.extent())
    }

    /// The top left of a floor.
    #[inline]
    pub(crate) fn origin(self, floor: u32) -> Point {
        if self.floors() == 1 {
            return Point::default();
        }
        let (pitch, columns) = (self.pitch(), self.columns());
        Point::new(
            (floor % columns) as f32 * pitch.x,
            (floor / columns) as f32 * pitch.y + HEADROOM,
        )
    }

    /// The middle of the floor that a cell is on.
    pub(crate) fn middle_round(self, cell: Cell) -> Point {
        self.origin(self.floor(cell)) + self.floor_extent() * 0.5
    }

    /// The bottom right corner of the box, from the origin, that holds every cell.
    pub(crate) fn extent(self) -> Point {
        let (right, last) = (self.origin(self.columns() - 1), self.origin(self.floors() - 1));
        Point::new(right.x, last.y) + self.floor_extent()
    }

    pub(crate) fn cell_at(self, point: Point) -> Option<Cell> {
        let mut floors = (0..self.floors()).rev();
        let floor = floors
            .find(|&floor| point.x >= self.origin(floor).x && point.y >= self.origin(floor).y)
            .unwrap_or(0);
        let lowest = with_topology!(self, |topology| topology.cell_at(point - self.origin(floor)))?;
        Some(self.lift(lowest, floor))
    }

    /// How so many floors are laid out.
    pub(crate) fn floor_columns_and_rows(floors: FloorCount) -> (u32, u32) {
        if floors.get() <= 3 { (floors.get(), 1) } else { (floors.get().div_ceil(2), 2) }
    }

    fn columns(self) -> u32 {
        Self::floor_columns_and_rows(self.floors).0
    }

    /// Whole cells, which keep square walls on whole pixels.
    fn pitch(self) -> Point {
        let Point { x, y } = self.floor_extent();
        Point::new(x.ceil() + GAP, y.ceil() + GAP)
    }
}
