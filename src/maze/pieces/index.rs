//! An index of a maze's pieces (its cats, ice, gates and so on). It finds those at a cell at once,
//! since a search asks millions of times.
//!
//! A piece's slot is the number of its own place or flag in the state of play.

use super::{Cat, Gate, Memory, Piece, Pieces, Placed, Slot};
use crate::maze::{Cell, Grid, PerCell, Side};

/// A piece that stays where it is, as seen from one cell. The entries of a cell form a chain.
#[derive(Debug)]
pub struct Entry {
    pub placed: Placed,
    /// The side of the cell that it stands at, or `None` if it is in the cell.
    pub side: Option<Side>,
    /// The number of the cell's next entry, or 0 if this is its last.
    next: u32,
}

/// The pieces of one maze, arranged for the rules.
#[derive(Debug, Default)]
pub struct PieceIndex {
    /// For each cell, the number of its first entry. Entries are numbered from 1, so that 0 can
    /// mean none and a large table stays untouched memory. It is empty if no cell has an entry.
    first: PerCell<u32>,
    entries: Vec<Entry>,
    /// The pieces that move, indexed by their slots.
    pub movers: Vec<Piece>,
    /// The slots of the moving pieces that fill their cells, such as crates.
    pub solid_movers: Vec<Slot>,
    /// The pieces that have a flag, such as a gate with its key, indexed by their slots.
    pub flagged: Vec<Piece>,
    /// The pieces that act after each move of the mouse, in the order in which they do.
    pub turn_takers: Vec<Placed>,
    /// Whether any piece is of a kind that only puzzles have.
    pub makes_a_puzzle: bool,
    // These copies let `Maze::cats` and `Maze::gates` return slices.
    pub cats: Vec<Cat>,
    pub gates: Vec<Gate>,
}

impl PieceIndex {
    /// Indexes `pieces`, whose cells must all be on `grid`.
    pub fn new(grid: Grid, pieces: &Pieces) -> Self {
        let mut index = Self { makes_a_puzzle: pieces.make_a_puzzle(), ..Self::default() };
        for placed @ Placed { piece, .. } in pieces.placed() {
            match piece {
                Piece::Cat(cat) => index.cats.push(cat),
                Piece::Gate(gate) => index.gates.push(gate),
                _ => {}
            }
            if piece.facts().takes_turns {
                index.turn_takers.push(placed);
            }
            if piece.facts().is_solid {
                index.solid_movers.push(placed.slot);
            }
            match piece.facts().memory {
                Memory::Place => index.movers.push(piece),
                Memory::Nothing | Memory::Switched => index.add_fixed(grid, placed),
                Memory::Flag => {
                    index.add_fixed(grid, placed);
                    index.flagged.push(piece);
                }
            }
        }
        index
    }

    /// The first of the pieces that stay in this cell or at its sides.
    #[inline(always)]
    pub fn first_at(&self, cell: Cell) -> Option<&Entry> {
        if cell.index() < self.first.len() { self.entry(self.first[cell]) } else { None }
    }

    /// The next entry of the same cell, if there is one.
    #[inline(always)]
    pub fn after(&self, entry: &Entry) -> Option<&Entry> {
        self.entry(entry.next)
    }

    /// All the pieces that stay in this cell or at its sides.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = &Entry> {
        std::iter::successors(self.first_at(cell), |entry| self.after(entry))
    }

    #[inline(always)]
    fn entry(&self, number: u32) -> Option<&Entry> {
        if number == 0 { None } else { Some(&self.entries[number as usize - 1]) }
    }

    /// Lists a piece that never moves under its own cell, and under both cells of its passage.
    fn add_fixed(&mut self, grid: Grid, placed: Placed) {
        if self.first.is_empty() {
            self.first = grid.table(0);
        }
        let site = placed.piece.site();
        if let Some(cell) = site.cell {
            self.add_entry(cell, None, placed);
        }
        if let Some([a, b]) = site.passage {
            self.add_entry(a, grid.side_of_move(a, b), placed);
            self.add_entry(b, grid.side_of_move(b, a), placed);
        }
    }

    fn add_entry(&mut self, cell: Cell, side: Option<Side>, placed: Placed) {
        self.entries.push(Entry { placed, side, next: self.first[cell] });
        self.first[cell] = self.entries.len() as u32;
    }
}
