//! The changes that can be made to a draft, which is a maze being drawn in the editor.

use super::{Draft, Passages, passage};
use crate::maze::{
    Cell, Parts, Piece, PieceKind, Shape, Side,
    model::MOST_CRUMBS,
    pieces::{Ground, InCell, Site},
};

/// One change to a draft.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Builds a wall, in place of any piece in that passage.
    Wall(Cell, Side),
    /// Rubs out a wall, or a piece in a passage.
    Open(Cell, Side),
    /// Draws one step of the route, digging through whatever wall or rock is there. The route stays
    /// open when the rest of the maze is grown round it.
    Route(Cell, Side),
    /// Turns a cell to rock, or clears it.
    Solid(Cell, bool),
    /// Moves the start.
    Start(Cell),
    /// Makes this cell the only goal, unless it is a goal already.
    Cheese(Cell),
    /// Adds a crumb, or takes it away.
    Crumb(Cell),
    /// Lays a piece that covers a cell, as ice does, or takes it away.
    Cover(PieceKind, Cell, bool),
    /// Stands a piece in a cell. If one of that kind is there, it turns into its next variant
    /// (another sort of cat, say), or after the last is taken away.
    InCell(PieceKind, Cell),
    /// Stands a piece in a passage. If one of that kind is there, it turns into its next variant,
    /// or after the last is taken away.
    InPassage(PieceKind, Cell, Side),
    /// Moves a gate's key to a cell. The number is the gate's index among the gates.
    Key(usize, Cell),
    /// Rubs out all in a cell but the start and the last cheese.
    Clear(Cell),
}

/// Why something cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the editor draws at most {} cells", Draft::MOST_CELLS)]
    TooLarge,
    #[error("the editor draws mazes with one floor and no bridges")]
    NotFlat,
    #[error("something else is there")]
    Occupied,
    #[error("a maze has at most {MOST_CRUMBS} crumbs")]
    TooManyCrumbs,
    #[error("the maze has as many of those pieces as it may")]
    TooManyPieces,
    #[error("those pieces need squares")]
    NotSquare,
    #[error("fields and caves have no thin walls")]
    HasTiles,
    #[error("a key needs its gate first")]
    NoGate,
}

impl Draft {
    /// Makes every edit that is allowed, and skips the others. It returns the new draft, and why
    /// the first skipped edit was refused.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> (Self, Option<Refusal>) {
        let before =
            Sketch { parts: self.maze.parts().clone(), route: Passages::clone(&self.route) };
        let (mut sketch, mut refusal) = (before.clone(), None);
        for edit in edits {
            refusal = refusal.or(sketch.apply(edit).err());
        }
        if sketch == before {
            return (self.clone(), refusal);
        }
        match Self::from_parts(sketch.parts, sketch.route) {
            Ok(draft) => (draft, refusal),
            Err(_) => (self.clone(), Some(Refusal::Occupied)),
        }
    }
}

/// A draft's contents while edits are applied. They are checked only once all the edits are made.
#[derive(Clone, PartialEq)]
struct Sketch {
    parts: Parts,
    route: Passages,
}

impl PieceKind {
    /// Whether the editor offers it for cells of this shape.
    pub(crate) fn can_be_drawn_on(self, shape: Shape) -> bool {
        shape == Shape::Square || self.facts().ground == Ground::Anywhere
    }
}

impl Sketch {
    fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        let shape = self.parts.layout.grid().shape();
        match edit {
            Edit::Cover(kind, ..) | Edit::InCell(kind, _) | Edit::InPassage(kind, ..)
                if !kind.can_be_drawn_on(shape) =>
            {
                return Err(Refusal::NotSquare);
            }
            Edit::Wall(..) if self.parts.style.has_tiles() => return Err(Refusal::HasTiles),
            Edit::Wall(cell, side) => self.set_wall(cell, side, true),
            Edit::Open(cell, side) => self.set_wall(cell, side, false),
            Edit::Route(cell, side) => {
                if let Some(passage) = self.dig(cell, side) {
                    self.route.insert(passage);
                }
            }
            Edit::Solid(cell, true) if self.is_occupied(cell) => return Err(Refusal::Occupied),
            Edit::Solid(cell, is_solid) => self.parts.layout_mut().set_solid(cell, is_solid),
            Edit::Start(cell) if cell == self.parts.start => {}
            Edit::Start(cell) => self.parts.start = self.make_room(cell)?,
            Edit::Cheese(cell) if self.parts.goals.contains(&cell) => {}
            Edit::Cheese(cell) => self.parts.goals = vec![self.make_room(cell)?],
            Edit::Crumb(cell) => self.toggle_crumb(cell)?,
            Edit::Cover(kind, cell, is_covered) => self.cover(kind, cell, is_covered),
            Edit::InCell(kind, cell) => self.stand_in_cell(kind, cell)?,
            Edit::InPassage(kind, cell, side) => self.stand_in_passage(kind, cell, side)?,
            Edit::Key(gate, cell) => self.move_key(gate, cell)?,
            Edit::Clear(cell) => self.clear(cell),
        }
        Ok(())
    }

    /// The two cells that a side lies between. The outer wall has only one, and stays as it is.
    fn passage_at(&self, cell: Cell, side: Side) -> Option<[Cell; 2]> {
        Some(passage(cell, self.parts.layout.grid().neighbour(cell, side)?))
    }

    fn set_wall(&mut self, cell: Cell, side: Side, is_wall: bool) {
        let Some([a, b]) = self.passage_at(cell, side) else { return };
        self.parts.pieces.retain(|piece| !piece.site().joins(a, b));
        if is_wall {
            self.parts.layout_mut().unlink(cell, side);
        } else {
            self.parts.layout_mut().link(cell, side);
        }
    }

    /// Opens a passage through whatever wall or rock is there.
    fn dig(&mut self, cell: Cell, side: Side) -> Option<[Cell; 2]> {
        let [a, b] = self.passage_at(cell, side)?;
        let layout = self.parts.layout_mut();
        layout.set_solid(a, false);
        layout.set_solid(b, false);
        layout.link(cell, side);
        Some([a, b])
    }

    fn cover(&mut self, kind: PieceKind, cell: Cell, is_covered: bool) {
        let Some(piece) = kind.at(Site::in_cell(cell), 0) else { return };
        let is_there = self.parts.pieces.of_kind(kind).contains(&piece);
        if !is_covered {
            self.parts.pieces.retain(|other| other != piece);
        } else if !is_there && !self.parts.layout.is_solid(cell) {
            self.parts.pieces.push(piece);
        }
    }

    fn stand_in_cell(&mut self, kind: PieceKind, cell: Cell) -> Result<(), Refusal> {
        if let Some(piece) = self.find(kind, |site| site.cell == Some(cell)) {
            self.next_variant(piece);
            return Ok(());
        }
        self.check_count(kind)?;
        self.make_room(cell)?;
        self.add(kind, Site::in_cell(cell));
        Ok(())
    }

    fn stand_in_passage(&mut self, kind: PieceKind, cell: Cell, side: Side) -> Result<(), Refusal> {
        let Some([a, b]) = self.passage_at(cell, side) else { return Ok(()) };
        if let Some(piece) = self.find(kind, |site| site.joins(a, b)) {
            self.next_variant(piece);
            return Ok(());
        }
        self.check_count(kind)?;
        let mut site = Site::in_passage([a, b]);
        if kind.facts().in_cell != InCell::No {
            site.cell = Some(self.place_for_key([a, b])?);
        }
        self.dig(cell, side);
        self.parts.pieces.retain(|piece| !piece.site().joins(a, b));
        self.add(kind, site);
        Ok(())
    }

    fn find(&self, kind: PieceKind, is_wanted: impl Fn(Site) -> bool) -> Option<Piece> {
        self.parts.pieces.of_kind(kind).iter().copied().find(|piece| is_wanted(piece.site()))
    }

    fn check_count(&self, kind: PieceKind) -> Result<(), Refusal> {
        let has_room = self.parts.pieces.count(kind) < kind.facts().most;
        if has_room { Ok(()) } else { Err(Refusal::TooManyPieces) }
    }

    fn add(&mut self, kind: PieceKind, site: Site) {
        if let Some(piece) = kind.at(site, 0) {
            self.parts.pieces.push(piece);
        }
    }

    /// Turns a piece into its next variant, or removes it if it was the last.
    fn next_variant(&mut self, piece: Piece) {
        let variant = piece.variant() + 1;
        match piece.kind().at(piece.site(), variant) {
            Some(next) if variant < piece.facts().variants => {
                self.parts.pieces.replace(piece, next)
            }
            _ => self.parts.pieces.retain(|other| other != piece),
        }
    }

    /// Where a new gate's key goes until it is moved: the free cell nearest to the start, and not
    /// beside the gate if that can be helped.
    fn place_for_key(&self, gate: [Cell; 2]) -> Result<Cell, Refusal> {
        let Parts { layout, start, .. } = &self.parts;
        let gap = |cell| layout.grid().centre(cell).distance(layout.grid().centre(*start));
        let taken: Vec<_> = self.parts.occupied_cells().collect();
        let free = layout.open_cells().filter(|cell| !taken.contains(cell));
        free.min_by_key(|&cell| (gate.contains(&cell), gap(cell).to_bits()))
            .ok_or(Refusal::Occupied)
    }

    fn move_key(&mut self, gate: usize, cell: Cell) -> Result<(), Refusal> {
        let gate = *self.parts.pieces.of_kind(PieceKind::Gate).get(gate).ok_or(Refusal::NoGate)?;
        if gate.site().cell != Some(cell) {
            self.make_room(cell)?;
            self.parts.pieces.replace(gate, gate.moved_to_cell(cell));
        }
        Ok(())
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        self.parts.occupied_cells().any(|taken| taken == cell)
    }

    /// Clears any rock from a cell, unless something stands there.
    fn make_room(&mut self, cell: Cell) -> Result<Cell, Refusal> {
        if self.is_occupied(cell) {
            return Err(Refusal::Occupied);
        }
        self.parts.layout_mut().set_solid(cell, false);
        Ok(cell)
    }

    fn toggle_crumb(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.parts.crumbs.contains(&cell) {
            self.parts.crumbs.retain(|&crumb| crumb != cell);
        } else if self.parts.crumbs.len() >= MOST_CRUMBS {
            return Err(Refusal::TooManyCrumbs);
        } else {
            let crumb = self.make_room(cell)?;
            self.parts.crumbs.push(crumb);
        }
        Ok(())
    }

    fn clear(&mut self, cell: Cell) {
        self.route.retain(|passage| !passage.contains(&cell));
        self.parts.layout_mut().set_solid(cell, false);
        let Parts { goals, crumbs, pieces, .. } = &mut self.parts;
        crumbs.retain(|&crumb| crumb != cell);
        pieces.retain(|piece| piece.site().cell != Some(cell));
        if goals.len() > 1 {
            goals.retain(|&goal| goal != cell);
        }
    }
}
