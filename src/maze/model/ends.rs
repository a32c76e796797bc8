//! Where a maze's ends, its start and its goal, are put. A maze's code names the choice and not the
//! cells, so none of this may change.

use crate::maze::{
    Cancelled, Cell, Dice, Grid, Layout, Point, Shape, UNREACHABLE, distances, named_enum,
};

named_enum! {
    /// Where a maze starts and ends, on any shape.
    pub enum Ends {
        /// From the top left to the bottom right.
        Corners = "corners",
        /// From the middle of the left side to the middle of the right.
        Sides = "sides",
        /// From the top left to the middle.
        Centre = "centre",
        /// The two cells with the longest walk between them, or nearly that if there are loops.
        Farthest = "farthest",
        /// Anywhere, but well apart.
        Random = "random",
    }
}

impl Ends {
    /// Picks the start and the goal among the open cells of one floor that is not yet carved. It is
    /// `None` if there are fewer than two.
    ///
    /// [`Self::Farthest`] gives the corners here, and [`farthest`] moves them once the maze is
    /// carved.
    pub(crate) fn place(self, layout: &Layout, seed: u32) -> Option<(Cell, Cell)> {
        let (grid, cells) = (layout.grid(), layout.open_cells());
        let middle = grid.extent() * 0.5;
        // The open cell other than `taken` with the lowest score. A score is given the cell's
        // offset from the middle.
        let least = |score: &dyn Fn(Point) -> f32, taken: Option<Cell>| {
            let free = cells.clone().filter(|&cell| Some(cell) != taken);
            let scored = free.map(|cell| (score(grid.centre(cell) - middle), cell));
            scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
        };
        // The score for the left side (1) or the right (-1). Rows of hexagons and triangles are
        // ragged, so being near the middle row counts for more than sticking out by half a cell.
        let side = |toward: f32| move |at: Point| toward * at.x + at.y.abs() / 2.0;
        let dice = &mut Dice::new(!u64::from(seed));
        let start = match self {
            Self::Sides => least(&side(1.0), None),
            Self::Random => dice.pick(cells.clone()),
            _ => least(&|at| at.x + at.y, None),
        }?;
        let goal = match self {
            Self::Corners | Self::Farthest => least(&|at| -at.x - at.y, Some(start)),
            Self::Sides => least(&side(-1.0), Some(start)),
            Self::Centre => least(&Point::length, Some(start)),
            Self::Random => {
                let gap = |cell| grid.centre(cell).distance(grid.centre(start));
                let widest = cells.clone().map(gap).fold(0.0, f32::max);
                dice.pick(cells.clone().filter(|&cell| cell != start && gap(cell) >= 0.6 * widest))
            }
        }?;
        Some((start, goal))
    }
}

/// Moves the ends of a carved maze far apart. The new start is the cell on the start's floor with
/// the longest walk from the goal, and the new goal is the cell on the goal's floor with the
/// longest walk from that. On one floor with no loops or bridges, no two cells are farther apart.
pub(crate) fn farthest(
    layout: &Layout,
    (start, goal): (Cell, Cell),
) -> Result<(Cell, Cell), Cancelled> {
    let grid = layout.grid();
    let farthest_from = |from: Cell, usual: Cell| {
        let steps = distances(layout, from, &mut ())?;
        let is_free = |&cell: &Cell| {
            grid.floor(cell) == grid.floor(usual)
                && !matches!(steps[cell], 0 | UNREACHABLE)
                && (layout.stairs(cell) | layout.arches(cell)).is_empty()
        };
        Ok(layout.open_cells().filter(is_free).max_by_key(|&cell| steps[cell]).unwrap_or(usual))
    };
    let start = farthest_from(goal, start)?;
    Ok((start, farthest_from(start, goal)?))
}

/// The start and the goal: `from` and `to` where they are given, and otherwise the usual `start`
/// and `goal`. If one end is put on the other's usual spot, the two trade places.
pub(crate) fn ends_or<T: Copy + PartialEq>(
    (from, to): (Option<T>, Option<T>),
    (start, goal): (T, T),
) -> (T, T) {
    (
        from.unwrap_or(if to == Some(start) { goal } else { start }),
        to.unwrap_or(if from == Some(goal) { start } else { goal }),
    )
}

/// The default start and goal: the top left and the bottom right, or the top of a circle and its
/// centre.
pub(crate) fn usual_ends(grid: Grid) -> (Cell, Cell) {
    let last = Cell(grid.cell_count() as u32 - 1);
    if grid.shape() == Shape::Circle { (last, Cell(0)) } else { (Cell(0), last) }
}
