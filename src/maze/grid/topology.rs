//! What each shape of cell has to know, and helpers for the shapes that come in rows.

use super::{Cell, Edge, PerCell, Point, Side, Sides};

/// The neighbours and the geometry of one floor of cells of one shape. Hot loops are generic over
/// this, so the shape is chosen once and not at every step.
pub(crate) trait Topology: Copy {
    /// The most sides that a cell has.
    const SIDES: u8;
    /// The sides at which a typical cell, away from any edge, has a neighbour.
    const USUAL_EXITS: Sides = Sides((1 << Self::SIDES) - 1);

    fn cell_count(self) -> u32;

    /// The cell across `side`, if there is one.
    fn neighbour(self, cell: Cell, side: Side) -> Option<Cell>;

    /// The side of the neighbour across `side` that leads back to `cell`.
    fn back(self, cell: Cell, side: Side) -> Side;

    /// A lower bound on the steps between two cells.
    fn fewest_steps(self, from: Cell, to: Cell) -> u32;

    /// The bottom right corner of the box that holds every cell.
    fn extent(self) -> Point;

    fn centre(self, cell: Cell) -> Point;

    /// Where `side` runs, if the cell has such a side.
    fn edge(self, cell: Cell, side: Side) -> Option<Edge>;

    fn cell_at(self, point: Point) -> Option<Cell>;

    /// The cell across a side that is known to have one.
    #[inline]
    fn step(self, cell: Cell, side: Side) -> Cell {
        self.neighbour(cell, side).unwrap_or(cell)
    }

    /// Whether the neighbour that this side is known to have comes later in the numbering.
    #[inline]
    fn is_onward(self, cell: Cell, side: Side) -> bool {
        self.step(cell, side) > cell
    }

    /// For each cell, the sides that have a neighbour.
    fn exits(self) -> PerCell<Sides> {
        let sides_of = |cell| {
            (0..Self::SIDES).map(Side).filter(move |&side| self.neighbour(cell, side).is_some())
        };
        (0..self.cell_count()).map(|cell| sides_of(Cell(cell)).collect()).collect()
    }

    /// Removes every side that leads to `cell` from `exits`, which has a set of sides for each
    /// cell. Carving algorithms mark a cell as visited this way.
    #[inline]
    fn cut_off(self, cell: Cell, exits: &mut [Sides]) {
        for side in (0..Self::SIDES).map(Side) {
            if let Some(neighbour) = self.neighbour(cell, side) {
                exits[neighbour].remove(self.back(cell, side));
            }
        }
    }
}

/// The cell at a signed column and row of a grid of rows, if that is inside it.
#[inline]
pub(super) fn cell_in_rows(width: u32, height: u32, x: i64, y: i64) -> Option<Cell> {
    let inside = (0..i64::from(width)).contains(&x) && (0..i64::from(height)).contains(&y);
    inside.then(|| Cell(y as u32 * width + x as u32))
}

#[inline]
pub(super) fn column_and_row(width: u32, cell: Cell) -> (i64, i64) {
    (i64::from(cell.0 % width), i64::from(cell.0 / width))
}

/// The edge that starts at corner number `side` of a polygon, given clockwise round `centre`.
pub(super) fn polygon_edge(centre: Point, corners: &[Point], side: Side) -> Option<Edge> {
    let side = usize::from(side.0);
    Some(Edge::Line(centre + *corners.get(side)?, centre + corners[(side + 1) % corners.len()]))
}
