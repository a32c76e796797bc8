//! The floors of a maze. Each is the same grid, and they are drawn side by side in one plane, as on
//! paper.

use super::{Grid, Topology, with_topology};
use crate::maze::{Cell, FloorCount, Point, Side};

/// The empty space between neighbouring floors, in cells.
const GAP: f32 = 2.0;
/// The space above the top row of floors, in cells, where their numbers are written.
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

    /// The same grid with this many floors, or `None` if that would be too many cells.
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

    /// The cell on `floor` that is directly above `lowest`, a cell of the lowest floor.
    #[inline]
    pub(crate) fn lift(self, lowest: Cell, floor: u32) -> Cell {
        if floor == 0 { lowest } else { Cell(lowest.0 + floor * self.cells_a_floor()) }
    }

    /// The cell in the same place as this one, on `floor`.
    pub(crate) fn on_floor(self, cell: Cell, floor: u32) -> Cell {
        self.lift(self.split(cell).1, floor)
    }

    /// The cell that stairs up or down from `cell` would lead to, if there is a floor there.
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
    pub(crate) fn middle_of_floor(self, cell: Cell) -> Point {
        self.origin(self.floor(cell)) + self.floor_extent() * 0.5
    }

    /// The bottom right corner of the box, from the origin, that holds every cell.
    pub(crate) fn extent(self) -> Point {
        let (right, last) = (self.origin(self.columns() - 1), self.origin(self.floors() - 1));
        Point::new(right.x, last.y) + self.floor_extent()
    }

    /// The cell that a point lies in, on whichever floor is drawn there.
    pub(crate) fn cell_at(self, point: Point) -> Option<Cell> {
        let mut floors = (0..self.floors()).rev();
        let floor = floors
            .find(|&floor| point.x >= self.origin(floor).x && point.y >= self.origin(floor).y)
            .unwrap_or(0);
        let lowest = with_topology!(self, |topology| topology.cell_at(point - self.origin(floor)))?;
        Some(self.lift(lowest, floor))
    }

    /// How many columns and rows this many floors are drawn in.
    pub(crate) fn floor_columns_and_rows(floors: FloorCount) -> (u32, u32) {
        if floors.get() <= 3 { (floors.get(), 1) } else { (floors.get().div_ceil(2), 2) }
    }

    fn columns(self) -> u32 {
        Self::floor_columns_and_rows(self.floors).0
    }

    /// The distance from one floor's top left to the next one's, across and down. It is a whole
    /// number of cells, which keeps square walls on whole pixels.
    fn pitch(self) -> Point {
        let Point { x, y } = self.floor_extent();
        Point::new(x.ceil() + GAP, y.ceil() + GAP)
    }
}
