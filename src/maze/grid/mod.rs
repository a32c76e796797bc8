//! Grids: which cells are neighbours, where they lie, and which passages between them are open.

mod bridge;
mod cell;
mod circle;
mod floors;
#[doc(hidden)]
pub(crate) mod geometry;
mod hex;
mod layout;
mod square;
mod topology;
mod triangle;
mod ways;

pub use self::cell::Cell;
pub(crate) use self::{
    bridge::Bridge,
    cell::{PerCell, Side, Sides},
    circle::Circle,
    geometry::{Edge, Point},
    hex::Hex,
    layout::{Layout, Room},
    square::Square,
    topology::Topology,
    triangle::Triangle,
    ways::{Ways, with_ways},
};
use super::{FloorCount, Position, Size, named_enum};

named_enum! {
    /// The shape of a maze's cells.
    #[derive(Default)]
    pub enum Shape {
        /// Rows of squares.
        #[default]
        Square = "square",
        /// Rows of hexagons, every second one shifted half a cell to the right.
        Hex = "hex",
        /// Rows of triangles that point up and down in turn.
        Triangle = "triangle",
        /// Rings round a centre cell.
        Circle = "circle",
    }
}

/// Runs `$body` with `$topology` bound to the grid's own [`Topology`].
macro_rules! with_topology {
    ($grid:expr, |$topology:ident| $body:expr) => {{
        use $crate::maze::grid::{Circle, Hex, Shape, Square, Triangle};
        let (width, height) = ($grid.width(), $grid.height());
        match $grid.shape() {
            Shape::Square => {
                let $topology = Square::new(width, height);
                $body
            }
            Shape::Hex => {
                let $topology = Hex { width, height };
                $body
            }
            Shape::Triangle => {
                let $topology = Triangle { width, height };
                $body
            }
            Shape::Circle => {
                let $topology = Circle { rings: width };
                $body
            }
        }
    }};
}
pub(crate) use with_topology;

/// A shape at a size, on one floor or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    shape: Shape,
    size: Size,
    floors: FloorCount,
}

impl Grid {
    /// The most cells that any grid has.
    pub const MOST_CELLS: u32 = 128_000_000;

    /// `None` if the grid would be empty, too large, or a circle whose width and height differ.
    pub(crate) fn new(shape: Shape, size: Size) -> Option<Self> {
        let area = u64::from(size.width) * u64::from(size.height);
        let fits = |cells| (1..=u64::from(Self::MOST_CELLS)).contains(&cells);
        let grid = Self { shape, size, floors: FloorCount::default() };
        let is_round = shape != Shape::Circle || size.width == size.height;
        (is_round && fits(area) && fits(grid.cell_count() as u64)).then_some(grid)
    }

    /// Roughly the largest size of grid that fits in `room`, a width and height in the unit of
    /// [`Self::extent`].
    pub(crate) fn size_within(shape: Shape, room: Point) -> Size {
        let extent = |side| {
            Self { shape, size: Size::new(side, side), floors: FloorCount::default() }.extent()
        };
        // A grid's extent grows by the same amount with each column and row, so two small grids
        // give the rate.
        let (first, step) = (extent(2), extent(3) - extent(2));
        let side = |room: f32, first: f32, step: f32| 2 + ((room - first) / step + 0.01) as u32;
        let (width, height) = (side(room.x, first.x, step.x), side(room.y, first.y, step.y));
        match shape {
            Shape::Circle => Size::new(width.min(height), width.min(height)),
            _ => Size::new(width, height),
        }
    }

    /// The shape of the cells.
    #[inline(always)]
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// How many cells are in a row, or how many rings a circle has, its centre included.
    #[inline(always)]
    pub fn width(self) -> u32 {
        self.size.width
    }

    /// How many rows there are, or how many rings a circle has, its centre included.
    #[inline]
    pub fn height(self) -> u32 {
        self.size.height
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    /// How many cells there are, solid ones included.
    pub fn cell_count(self) -> usize {
        self.cells_a_floor() as usize * self.floors() as usize
    }

    /// Every cell, in order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.cell_count() as u32).map(Cell)
    }

    /// The cell with this number, if there is one.
    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.cell_count()).then_some(Cell(index as u32))
    }

    /// The cell's column and row on its floor; in a circle, its place in its ring, and the ring.
    #[inline]
    pub fn position(self, cell: Cell) -> Position {
        let (_, cell) = self.split(cell);
        let (x, y) = match self.shape {
            Shape::Circle => Circle::place_and_ring(cell),
            _ => (cell.0 % self.width(), cell.0 / self.width()),
        };
        Position { x, y }
    }

    /// The cell in this column and row of the lowest floor. It is `None` off the grid, and always
    /// for a circle, which has no columns or rows.
    #[inline]
    pub(crate) fn cell_in(self, Position { x, y }: Position) -> Option<Cell> {
        (self.shape != Shape::Circle && x < self.width() && y < self.height())
            .then(|| Cell(y * self.width() + x))
    }

    /// A table with `value` for every cell.
    pub(crate) fn table<T: Clone>(self, value: T) -> PerCell<T> {
        vec![value; self.cell_count()].into()
    }

    /// The cell across `side`, or above or below for stairs, if there is one.
    #[inline]
    pub(crate) fn neighbour(self, cell: Cell, side: Side) -> Option<Cell> {
        if side.is_stairs() {
            return self.over_or_under(cell, side);
        }
        let (floor, lowest) = self.split(cell);
        Some(self.lift(with_topology!(self, |topology| topology.neighbour(lowest, side))?, floor))
    }

    /// The cell across a side that is known to have one.
    #[inline]
    pub(crate) fn step(self, cell: Cell, side: Side) -> Cell {
        match self.floors() {
            1 => with_topology!(self, |topology| Topology::step(topology, cell, side)),
            _ => self.neighbour(cell, side).unwrap_or(cell),
        }
    }

    /// The side of the neighbour across `side` that leads back to `cell`.
    #[inline]
    pub(crate) fn back(self, cell: Cell, side: Side) -> Side {
        match side.is_stairs() {
            true => Side(side.0 ^ 1),
            false => {
                with_topology!(self, |topology| Topology::back(topology, self.split(cell).1, side))
            }
        }
    }

    /// The cell's neighbours on its own floor, each with the side that leads to it.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = (Side, Cell)> {
        Sides::ALL.filter_map(move |side| Some((side, self.neighbour(cell, side)?)))
    }

    /// The side of `from` that touches `to`, if they touch.
    pub(crate) fn side_toward(self, from: Cell, to: Cell) -> Option<Side> {
        self.neighbours(from).find(|&(_, cell)| cell == to).map(|(side, _)| side)
    }

    /// The side by which one move would go from `from` to `to`, whether to a neighbour, by stairs
    /// or under a bridge. Walls are ignored.
    pub(crate) fn side_of_move(self, from: Cell, to: Cell) -> Option<Side> {
        let by_stairs = || {
            [Side::UP, Side::DOWN].into_iter().find(|&side| self.neighbour(from, side) == Some(to))
        };
        let lies_beyond = |&(side, next): &(Side, Cell)| {
            self.shape == Shape::Square && self.neighbour(next, side) == Some(to)
        };
        let under = || self.neighbours(from).find(lies_beyond).map(|(side, _)| side);
        self.side_toward(from, to).or_else(by_stairs).or_else(under)
    }

    #[inline]
    pub(crate) fn centre(self, cell: Cell) -> Point {
        let (floor, lowest) = self.split(cell);
        with_topology!(self, |topology| topology.centre(lowest)) + self.origin(floor)
    }

    /// The line or arc along one side of a cell, if the cell has such a side. Stairs have none.
    pub(crate) fn edge(self, cell: Cell, side: Side) -> Option<Edge> {
        let (floor, lowest) = self.split(cell);
        let edge = with_topology!(self, |topology| topology.edge(lowest, side));
        edge.filter(|_| !side.is_stairs()).map(|edge| edge.shifted(self.origin(floor)))
    }

    /// The cell's whole outline, clockwise.
    pub(crate) fn edges(self, cell: Cell) -> impl Iterator<Item = (Side, Edge)> {
        Sides::ALL.filter_map(move |side| Some((side, self.edge(cell, side)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grids() -> impl Iterator<Item = Grid> {
        Shape::ALL.iter().map(|&shape| Grid::new(shape, Size::new(14, 14)).unwrap())
    }

    #[test]
    fn neighbours_lead_back_and_share_an_edge() {
        for grid in grids() {
            for cell in grid.cells() {
                for (side, neighbour) in grid.neighbours(cell) {
                    let back = grid.back(cell, side);
                    assert_eq!(grid.neighbour(neighbour, back), Some(cell));
                    assert_eq!(grid.step(cell, side), neighbour);
                    let (ours, theirs) =
                        (grid.edge(cell, side).unwrap(), grid.edge(neighbour, back).unwrap());
                    assert!(
                        ours.at(0.0).distance(theirs.at(1.0)) < 1e-3,
                        "{grid:?} {cell:?} {side:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn outlines_close_and_hold_their_own_cell() {
        for grid in grids() {
            for cell in grid.cells() {
                let edges: Vec<_> = grid.edges(cell).map(|(_, edge)| edge).collect();
                for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
                    assert!(edge.at(1.0).distance(next.at(0.0)) < 1e-3, "{grid:?} {cell:?}");
                    let just_inside = edge.at(0.5).lerp(grid.centre(cell), 0.1);
                    assert_eq!(grid.cell_at(just_inside), Some(cell), "{grid:?}");
                }
            }
        }
    }

    #[test]
    fn circle_cells_stay_about_the_same_size() {
        let grid = Grid::new(Shape::Circle, Size::new(100, 100)).unwrap();
        for cell in grid.cells().skip(1) {
            let width = grid.centre(cell).distance(grid.centre(grid.step(cell, Side(1))));
            assert!((0.75..1.6).contains(&width), "{cell:?} is {width} wide");
        }
    }
}
