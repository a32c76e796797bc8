//! Everything that is in a maze, as plain fields, and the checks that those fields make a maze.
//!
//! Codes, files, the editor and the puzzle search all take a maze apart into [`Parts`] and put it
//! together again.

use std::{collections::HashSet, sync::Arc};

use super::{PlaceError, Style};
use crate::maze::{
    Cell, Layout, Piece, PieceError, PieceKind, Pieces, Setting, Shape, Side,
    pieces::{Ground, InCell, Memory},
};

pub(crate) const MOST_CRUMBS: usize = 8;

/// The contents of a maze, which may not have been checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    /// The walls. Clones share them, since they take a byte a cell and a maze may be large.
    pub layout: Arc<Layout>,
    pub style: Style,
    pub start: Cell,
    pub goals: Vec<Cell>,
    /// The cells of the crumbs, which must all be collected before a goal counts.
    pub crumbs: Vec<Cell>,
    /// Gaps in the outer wall. They are drawn, and never walked through.
    pub doors: Vec<(Cell, Side)>,
    /// The things that add rules, such as cats, ice and gates.
    pub pieces: Pieces,
}

impl Parts {
    /// Parts with walls, a start and goals, but no crumbs, doors or pieces yet.
    pub fn new(layout: Layout, style: Style, start: Cell, goals: Vec<Cell>) -> Self {
        let (crumbs, doors, pieces) = Default::default();
        Self { layout: Arc::new(layout), style, start, goals, crumbs, doors, pieces }
    }

    /// The walls, to be changed. They are copied first if a clone shares them.
    pub fn layout_mut(&mut self) -> &mut Layout {
        Arc::make_mut(&mut self.layout)
    }

    pub fn is_puzzle(&self) -> bool {
        self.style == Style::Puzzle || self.pieces.make_a_puzzle()
    }

    /// Whether it is like a generated puzzle: a square grid of at most 16×16, with one goal, no
    /// solid cell and no door.
    pub fn is_puzzle_board(&self) -> bool {
        let grid = self.layout.grid();
        self.style == Style::Puzzle
            && self.style.suits(&self.layout)
            && grid.width().max(grid.height()) <= 16
            && self.layout.open_cells().count() == grid.cell_count()
            && self.goals.len() == 1
            && self.doors.is_empty()
    }

    /// The cells where something stands at the start: the mouse, the goals, the crumbs, and then
    /// the pieces that need a cell to themselves.
    pub fn occupied_cells(&self) -> impl Iterator<Item = Cell> {
        let others = self.goals.iter().chain(&self.crumbs).copied();
        let pieces = self.pieces.iter().filter_map(Piece::occupied_cell);
        [self.start].into_iter().chain(others).chain(pieces)
    }

    /// About how many cells, or states of a puzzle, finding a shortest route may touch.
    pub fn work_to_solve(&self) -> usize {
        work_to_solve(self.style, self.layout.grid().cell_count(), self.crumbs.len(), &self.pieces)
    }

    /// Checks that the parts make a maze. It also sorts the goals and the pieces, so that equal
    /// mazes have equal parts, and drops any door that is not on the outer wall.
    pub fn checked(mut self) -> Result<Self, PlaceError> {
        self.goals.sort_unstable();
        self.goals.dedup();
        self.check_repeats()?;
        self.pieces.normalise();
        self.check_ends()?;
        self.check_crumbs()?;
        self.check_pieces()?;

        let layout = &self.layout;
        self.doors.retain(|&(cell, side)| {
            !layout.is_solid(cell)
                && layout.grid().edge(cell, side).is_some()
                && layout.non_solid_neighbour(cell, side).is_none()
        });
        Ok(self)
    }

    /// Refuses a switch that is listed twice, before sorting the pieces would drop the repeat.
    fn check_repeats(&self) -> Result<(), PieceError> {
        let mut taken = HashSet::new();
        for piece in self.pieces.iter().filter(|piece| piece.facts().starts_alone) {
            if let Some(cell) = piece.site().cell.filter(|&cell| !taken.insert(cell)) {
                return Err(PieceError::Crowded {
                    pieces: piece.facts().field,
                    cell: cell.index(),
                });
            }
        }
        Ok(())
    }

    fn check_ends(&self) -> Result<(), PlaceError> {
        let grid = self.layout.grid();
        let goals = self.goals.iter().map(|&goal| (Setting::To, goal));
        for (setting, end) in goals.chain([(Setting::From, self.start)]) {
            if self.layout.is_solid(end) {
                return Err(PlaceError::Solid { setting, at: grid.position(end) });
            }
        }
        if self.goals.is_empty() {
            Err(PlaceError::NoGoal)
        } else if self.goals.contains(&self.start) {
            Err(PlaceError::StartIsGoal(grid.position(self.start)))
        } else {
            Ok(())
        }
    }

    fn check_crumbs(&self) -> Result<(), PlaceError> {
        let is_misplaced = |(index, &crumb): (usize, &Cell)| {
            self.layout.is_solid(crumb)
                || crumb == self.start
                || self.goals.contains(&crumb)
                || self.crumbs[..index].contains(&crumb)
        };
        if self.crumbs.len() > MOST_CRUMBS || self.crumbs.iter().enumerate().any(is_misplaced) {
            return Err(PlaceError::Crumbs);
        }
        Ok(())
    }

    fn check_pieces(&self) -> Result<(), PieceError> {
        if self.pieces.make_a_puzzle() {
            let is_board = self.layout.grid().shape() == Shape::Square && self.layout.is_flat();
            if !is_board {
                return Err(PieceError::NotSquare);
            }
        }
        for kind in self.pieces.kinds() {
            let facts = kind.facts();
            if self.pieces.count(kind) > facts.most {
                return Err(PieceError::TooMany { pieces: facts.field, most: facts.most });
            }
        }
        for piece in self.pieces.iter() {
            self.check_cell_of(piece)?;
        }
        self.check_passages()
    }

    fn check_cell_of(&self, piece: Piece) -> Result<(), PieceError> {
        let Some(cell) = piece.site().cell else { return Ok(()) };
        let pieces = match piece.facts().in_cell {
            InCell::Stands(name) => name,
            InCell::Covers | InCell::No => piece.facts().field,
        };
        if self.layout.is_solid(cell) {
            Err(PieceError::NoSuchCell { pieces, cell: cell.index() })
        } else if piece.occupied_cell() == Some(self.start) {
            Err(PieceError::OnStart { pieces, cell: cell.index() })
        } else if piece.facts().starts_alone
            && self.occupied_cells().filter(|&other| other == cell).count() > 1
        {
            Err(PieceError::Crowded { pieces, cell: cell.index() })
        } else {
            Ok(())
        }
    }

    /// Checks that each piece in a passage has an open one to itself. The exception is a hole,
    /// which may share a gate's passage because stored mazes may have that.
    fn check_passages(&self) -> Result<(), PieceError> {
        let grid = self.layout.grid();
        let mut taken = HashSet::new();
        for piece in self.pieces.iter() {
            let Some([a, b]) = piece.site().passage else { continue };
            let is_open = self.layout.passages(a).any(|(_, next)| next == b);
            let is_free = taken.insert([a.min(b), a.max(b)]) || piece.kind() == PieceKind::Hole;
            let is_on_ground =
                || piece.facts().ground == Ground::Anywhere || grid.floor(a) == grid.floor(b);
            if !(is_open && is_free && is_on_ground()) {
                let between = [a.index(), b.index()];
                return Err(PieceError::NoSuchPassage { pieces: piece.facts().field, between });
            }
        }
        Ok(())
    }
}

/// [`Parts::work_to_solve`], for a maze whose walls have not been unpacked yet.
pub(crate) fn work_to_solve(style: Style, cells: usize, crumbs: usize, pieces: &Pieces) -> usize {
    let (movers, flags) = (pieces.count_with(Memory::Place), pieces.count_with(Memory::Flag));
    if style == Style::Puzzle || pieces.make_a_puzzle() {
        // A state is a cell for the mouse and for each moving piece, with one set of the crumbs and
        // keys collected, and the shutters either way.
        let switches = pieces.count_with(Memory::Switched).min(1);
        let collections = 2_usize.saturating_pow((crumbs + flags + switches) as u32);
        cells.saturating_pow(1 + movers as u32).saturating_mul(collections)
    } else {
        // The walks from each crumb, each key and both sides of each gate are measured too.
        cells.saturating_mul(1 + crumbs + 3 * flags)
    }
}
