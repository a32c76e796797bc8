//! What is true of every piece of one kind, such as every cat or every gate, and where one piece
//! stands.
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
    /// Whether nothing else may stand in its cell at the start. A cat, for one, may sit on the
    /// cheese.
    pub starts_alone: bool,
    /// Whether it fills its cell, so that nobody can come in until it has been pushed away.
    pub is_solid: bool,
    /// How many forms it has in one place. The editor steps through them.
    pub variants: u8,
    pub memory: Memory,
    /// Whether it acts after each move of the mouse, which makes waiting a move too.
    pub takes_turns: bool,
    /// The key of the message that tells its rule, or one key for each variant. Saves use these
    /// keys to list the rules that a player has seen, so they never change.
    pub rules: &'static [&'static str],
}

/// Which mazes a kind of piece can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// It can be in any maze.
    Anywhere,
    /// It can be in any maze, but not on stairs.
    OffStairs,
    /// It needs a square grid with one floor and no bridges, and it makes that maze a puzzle.
    Board,
}

/// How a kind of piece uses a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InCell {
    /// It uses no cell, and stands only in a passage.
    No,
    /// It is the cell's floor, and anything may stand on it.
    Covers,
    /// It needs the cell to itself. Errors use this name for what stands there.
    Stands(&'static str),
}

/// What the state of play remembers about each piece of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// Nothing is remembered, since the piece never changes.
    Nothing,
    /// The piece moves, and the state holds the cell that it is in.
    Place,
    /// The state holds one bit for the piece, which starts unset. A gate's is set once its key is
    /// found.
    Flag,
    /// The piece follows the one bit that every switch turns on and off.
    Switched,
}

/// Where one piece is before the first move: in a cell, in a passage, or both. A gate has its
/// passage and its key's cell.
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

    /// The same site on a board whose cells have been renumbered.
    pub fn mapped(self, new_cell: impl Fn(Cell) -> Cell) -> Self {
        let passage = self.passage.map(|cells| cells.map(&new_cell));
        Self { cell: self.cell.map(new_cell), passage }
    }

    /// The same site, with the earlier cell of its passage first.
    pub fn ordered(self) -> Self {
        Self { passage: self.passage.map(|[a, b]| [a.min(b), a.max(b)]), ..self }
    }
}
