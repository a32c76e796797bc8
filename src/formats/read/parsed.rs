//! What the readers of text and pictures produce: a maze's walls and marks, before its start and
//! goals are decided.

use super::{Doubt, Note, ReadError, evidence::Evidence, picture::Placement};
use crate::{
    formats::mark::Mark,
    maze::{Cell, Grid, Layout, PerCell, Position, Shape, Side, Sides, Size, Style},
};

/// The most rows or columns that a file may have. It bounds the memory that is kept for each.
pub(super) const LONGEST_SIDE: usize = 1_000_000;

/// `Marks::has` is asked of every cell, so it looks at no more goals than this.
const MOST_GOALS_COMPARED: usize = 16;

/// Refuses a size whose area is more than `most`, or which has a side over `LONGEST_SIDE`.
pub(super) fn checked_size(width: usize, height: usize, most: usize) -> Result<Size, ReadError> {
    if width.max(height) > LONGEST_SIDE || width.saturating_mul(height) > most {
        return Err(ReadError::TooLarge { width, height, most, side: LONGEST_SIDE });
    }
    Ok(Size::new(width as u32, height as u32))
}

pub(super) fn square_grid(width: usize, height: usize) -> Result<Grid, ReadError> {
    let size = checked_size(width, height, Grid::MOST_CELLS as usize)?;
    Grid::new(Shape::Square, size).ok_or(ReadError::Unrecognised)
}

/// The cell in a column and row, or the nearest one if those are off the grid.
pub(super) fn cell_near(grid: Grid, x: usize, y: usize) -> Cell {
    let (width, height) = (grid.width() as usize, grid.height() as usize);
    Cell((y.min(height - 1) * width + x.min(width - 1)) as u32)
}

/// A line and column of a text or picture, counted from 1.
#[derive(Clone, Copy)]
pub(super) struct Location {
    pub line: usize,
    pub column: usize,
}

impl Location {
    /// The location given to a mark that no error will need to point at.
    pub const UNKNOWN: Self = Self { line: 0, column: 0 };
}

/// The starts, goals and crumbs that a file marks.
#[derive(Clone, Default)]
pub(super) struct Marks {
    /// The first two different starts. A second is an error, so no more are needed to report it.
    pub starts: Vec<(Cell, Location)>,
    pub goals: Vec<Cell>,
    pub crumbs: Vec<Cell>,
}

impl Marks {
    /// Whether the cell is a start or a goal.
    pub fn has(&self, cell: Cell) -> bool {
        self.starts.iter().any(|start| start.0 == cell)
            || self.goals.iter().take(MOST_GOALS_COMPARED).any(|&goal| goal == cell)
    }

    /// Records a mark. Repeats in the same cell are harmless, as a picture adds one for each pixel.
    pub fn add(&mut self, mark: Mark, cell: Cell, place: Location) {
        match mark {
            Mark::Start => match self.starts[..] {
                [] => self.starts.push((cell, place)),
                [(first, _)] if first != cell => self.starts.push((cell, place)),
                _ => {}
            },
            Mark::Goal if self.goals.last() != Some(&cell) => self.goals.push(cell),
            Mark::Crumb if self.crumbs.last() != Some(&cell) => self.crumbs.push(cell),
            Mark::Goal | Mark::Crumb => {}
        }
    }
}

/// A maze as it was drawn, with the evidence from which its ends will be decided.
#[derive(Clone)]
pub(super) struct ParsedMaze {
    pub layout: Layout,
    pub style: Style,
    pub marks: Marks,
    /// The cells at each opening in the border. Both the gaps and their cells are in reading order.
    pub gaps: Vec<Vec<Cell>>,
    /// The openings in thin outer walls.
    pub doors: Vec<(Cell, Side)>,
    pub notes: Vec<Note>,
    /// Where the maze lies in the picture, if it was read from one.
    pub placement: Option<Placement>,
    pub evidence: Evidence,
    /// Why this reading is no answer unless the user gives both ends, if it is not.
    pub doubt: Option<Doubt>,
}

impl ParsedMaze {
    /// A maze of tiles: a field if its border is closed, and a cave otherwise.
    pub fn of_tiles(grid: Grid, is_solid: impl FnMut(Cell) -> bool, marks: Marks) -> Self {
        let layout = Layout::with_solid(grid, is_solid).without_walls();
        let gaps = gaps_in_border(&layout);
        let style = if gaps.is_empty() { Style::Field } else { Style::Cave };
        Self::new(layout, style, marks, gaps)
    }

    fn new(layout: Layout, style: Style, marks: Marks, gaps: Vec<Vec<Cell>>) -> Self {
        let (doors, notes, evidence) = (Vec::new(), Vec::new(), Evidence::default());
        Self { layout, style, marks, gaps, doors, notes, placement: None, evidence, doubt: None }
    }
}

/// The cell that stands for a whole gap.
pub(super) fn middle_of_gap(gap: &[Cell]) -> Cell {
    gap[(gap.len() - 1) / 2]
}

/// Each run of open tiles along the border is one gap, however wide.
fn gaps_in_border(layout: &Layout) -> Vec<Vec<Cell>> {
    let grid = layout.grid();
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let clockwise = (0..right)
        .map(|x| (x, 0))
        .chain((0..bottom).map(|y| (right, y)))
        .chain((1..=right).rev().map(|x| (x, bottom)))
        .chain((1..=bottom).rev().map(|y| (0, y)));
    let mut border: Vec<_> =
        clockwise.filter_map(|(x, y)| grid.cell_in(Position::new(x, y))).collect();
    // Starting at a wall keeps a gap round the first corner in one piece.
    let first_wall = border.iter().position(|&cell| layout.is_solid(cell));
    border.rotate_left(first_wall.unwrap_or(0));

    let runs = border.split(|&cell| layout.is_solid(cell)).filter(|run| !run.is_empty());
    let mut gaps: Vec<_> = runs.map(<[Cell]>::to_vec).collect();
    for gap in gaps.iter_mut() {
        gap.sort_unstable();
    }
    gaps.sort_unstable();
    gaps
}

/// A square maze with thin walls, as it is being read. It starts with no walls at all.
pub(super) struct ThinWalls {
    pub grid: Grid,
    pub solid: PerCell<bool>,
    pub marks: Marks,
    open: PerCell<Sides>,
}

impl ThinWalls {
    pub fn new(width: usize, height: usize) -> Result<Self, ReadError> {
        let grid = square_grid(width, height)?;
        let open =
            grid.table([Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST].into_iter().collect());
        Ok(Self { grid, solid: grid.table(false), marks: Marks::default(), open })
    }

    /// Builds the wall above a cell. `y` may be one past the last row.
    pub fn build_above(&mut self, x: usize, y: usize) {
        self.close(x, y, Side::NORTH);
        self.close(x, y.wrapping_sub(1), Side::SOUTH);
    }

    /// Builds the wall to the left of a cell. `x` may be one past the last column.
    pub fn build_left_of(&mut self, x: usize, y: usize) {
        self.close(x, y, Side::WEST);
        self.close(x.wrapping_sub(1), y, Side::EAST);
    }

    fn close(&mut self, x: usize, y: usize, side: Side) {
        if let Some(cell) = self.grid.cell_in(Position::new(x as u32, y as u32)) {
            self.open[cell].remove(side);
        }
    }

    /// Makes a passage of each open side, or a door if it leads off the grid or to a solid cell.
    pub fn into_parsed(self) -> ParsedMaze {
        let Self { grid, solid, marks, open } = self;
        let mut layout = Layout::with_solid(grid, |cell| solid[cell]);
        let mut doors = Vec::new();
        for cell in grid.cells().filter(|&cell| !solid[cell]) {
            for side in open[cell] {
                if !layout.open_sides(cell).contains(side) && !layout.link(cell, side) {
                    doors.push((cell, side));
                }
            }
        }
        let mut gaps: Vec<_> = doors.iter().map(|&(cell, _)| vec![cell]).collect();
        gaps.dedup();
        ParsedMaze { doors, ..ParsedMaze::new(layout, Style::Corridors, marks, gaps) }
    }
}
