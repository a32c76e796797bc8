//! What is true of every piece of one kind, and where one piece stands.
//!
//! Checks, codes, files and the editor work from these, so they need not know any kind by name.

use crate::maze::Cell;

/// The description of a kind of piece.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// The name of its list in JSON and in saves, such as `"cats"`.
    pub field: &'static str,
    /// The first version of JSON mazes that has that list.
    pub json_version: u64,
    /// How many one maze may have.
    pub most: usize,
    pub ground: Ground,
    pub in_cell: InCell,
    /// Whether it stands in a passage between two cells.
    pub in_passage: bool,
    /// How many forms it has in one place. The editor steps through them.
    pub variants: u8,
    pub memory: Memory,
    /// Whether it acts after each move of the mouse, which makes waiting a move too.
    pub takes_turns: bool,
    /// The key of the message that tells its rule, or one key for each variant. Saves list the rules that
    /// have been seen by these, so they never change.
    pub rules: &'static [&'static str],
}

/// Which mazes a kind of piece can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Anywhere,
    /// In any maze, but not on its stairs.
    OffStairs,
    /// Only on a square grid with one floor and no bridges. It makes that maze a puzzle.
    Board,
}

/// How a kind of piece uses a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InCell {
    No,
    /// It is the cell's floor, and anything may stand on it.
    Covers,
    /// It needs the cell to itself. Errors use this name for what stands there.
    Stands(&'static str),
}

/// What a run's state remembers of each piece of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Nothing,
    /// The cell that it has moved to.
    Place,
    /// One bit, which starts unset.
    Flag,
}

/// Where one piece is before the first move. A gate has both: its passage, and its key's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    pub cell: Option<Cell>,
    pub passage: Option<[Cell; 2]>,
}

impl Site {
    pub fn in_cell(cell: Cell) -> Self {
        Self { cell: Some(cell), passage: None }
    }

    pub fn in_passage(passage: [Cell; 2]) -> Self {
        Self { cell: None, passage: Some(passage) }
    }

    /// Whether its passage is the one between these cells, in either order.
    pub fn joins(self, a: Cell, b: Cell) -> bool {
        self.passage == Some([a, b]) || self.passage == Some([b, a])
    }

    /// The same site, with the earlier cell of its passage first.
    pub fn ordered(self) -> Self {
        Self { passage: self.passage.map(|[a, b]| [a.min(b), a.max(b)]), ..self }
    }
}
