//! The changes that can be made to a draft.

use super::{Draft, Passages, passage};
use crate::maze::{
    Axis, Bounded, Cat, Cell, Gate, MOST_CATS, Parts, Shape, Side, pieces::MOST_GATES,
};

const MOST_CRUMBS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Wall(Cell, Side),
    /// Rubs out a wall, a gate or a hole.
    Open(Cell, Side),
    /// A step of the route, through whatever wall or rock is there.
    Route(Cell, Side),
    /// Adds one with a key, or takes it away.
    Gate(Cell, Side),
    /// Adds one, or takes it away.
    Hole(Cell, Side),
    Solid(Cell, bool),
    Ice(Cell, bool),
    Start(Cell),
    Cheese(Cell),
    /// Adds one, or takes it away.
    Crumb(Cell),
    /// Adds one, turns it into the next kind, or after the last takes it away.
    Cat(Cell),
    /// Moves the key of the gate with this place among the gates.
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
    #[error("a maze has at most {MOST_CATS} cats and {MOST_GATES} gates")]
    TooManyPieces,
    #[error("cats, ice and holes need squares")]
    NotSquare,
    #[error("fields and caves have no thin walls")]
    HasTiles,
    #[error("a key needs its gate first")]
    NoGate,
}

impl Draft {
    /// The draft after those of the edits that can be made, and why the first of the others cannot.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> (Self, Option<Refusal>) {
        let before = Sketch { parts: Parts::of(&self.maze), route: Passages::clone(&self.route) };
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

/// A draft between edits.
#[derive(Clone, PartialEq)]
struct Sketch {
    parts: Parts,
    route: Passages,
}

impl Sketch {
    fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        use Edit::*;
        let is_square = self.parts.layout.grid().shape() == Shape::Square;
        match edit {
            Hole(..) | Ice(..) | Cat(_) if !is_square => return Err(Refusal::NotSquare),
            Wall(..) if self.parts.style.has_tiles() => return Err(Refusal::HasTiles),
            Wall(cell, side)
            | Open(cell, side)
            | Route(cell, side)
            | Gate(cell, side)
            | Hole(cell, side) => {
                // The outer wall stays as it is.
                if let Some(next) = self.parts.layout.grid().neighbour(cell, side) {
                    self.change_side(edit, cell, side, next)?;
                }
            }
            Solid(cell, true) if self.is_occupied(cell) => return Err(Refusal::Occupied),
            Solid(cell, is_solid) => self.parts.layout.set_solid(cell, is_solid),
            Ice(cell, is_ice) => self.set_ice(cell, is_ice),
            Start(cell) if cell == self.parts.start => {}
            Start(cell) => self.parts.start = self.make_room(cell)?,
            Cheese(cell) if self.parts.goals.contains(&cell) => {}
            Cheese(cell) => self.parts.goals = vec![self.make_room(cell)?],
            Crumb(cell) => self.toggle_crumb(cell)?,
            Cat(cell) => self.next_cat(cell)?,
            Key(gate, cell) => {
                if self.parts.pieces.gates.get(gate).ok_or(Refusal::NoGate)?.key != cell {
                    self.parts.pieces.gates[gate].key = self.make_room(cell)?;
                }
            }
            Clear(cell) => self.clear(cell),
        }
        Ok(())
    }

    fn change_side(
        &mut self,
        edit: Edit,
        cell: Cell,
        side: Side,
        next: Cell,
    ) -> Result<(), Refusal> {
        let (between, pieces) = (passage(cell, next), &self.parts.pieces);
        let had_gate = pieces.gates.iter().any(|gate| gate.joins(cell, next));
        let had_hole = pieces.holes.contains(&between);
        let key = match edit {
            Edit::Gate(..) if !had_gate => Some(self.place_for_key(between)?),
            _ => None,
        };
        let Parts { layout, pieces, .. } = &mut self.parts;
        if matches!(edit, Edit::Route(..) | Edit::Gate(..) | Edit::Hole(..)) {
            between.into_iter().for_each(|cell| layout.set_solid(cell, false));
        }
        match edit {
            Edit::Wall(..) => layout.unlink(cell, side),
            _ => _ = layout.link(cell, side),
        }
        if let Edit::Route(..) = edit {
            self.route.insert(between);
            return Ok(());
        }
        pieces.gates.retain(|gate| !gate.joins(cell, next));
        pieces.holes.retain(|&hole| hole != between);
        pieces.gates.extend(key.map(|key| Gate { between, key }));
        pieces.holes.extend((matches!(edit, Edit::Hole(..)) && !had_hole).then_some(between));
        Ok(())
    }

    /// The free cell nearest to the start, for want of a better one.
    fn place_for_key(&self, gate: [Cell; 2]) -> Result<Cell, Refusal> {
        let Parts { layout, start, pieces, .. } = &self.parts;
        if pieces.gates.len() >= MOST_GATES {
            return Err(Refusal::TooManyPieces);
        }
        let gap = |cell| layout.grid().centre(cell).distance(layout.grid().centre(*start));
        let free = layout.open_cells().filter(|&cell| !self.is_occupied(cell));
        free.min_by_key(|&cell| (gate.contains(&cell), gap(cell).to_bits()))
            .ok_or(Refusal::Occupied)
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        let Parts { start, goals, crumbs, pieces, .. } = &self.parts;
        cell == *start
            || goals.contains(&cell)
            || crumbs.contains(&cell)
            || pieces.cats.iter().any(|cat| cat.cell == cell)
            || pieces.gates.iter().any(|gate| gate.key == cell)
    }

    fn make_room(&mut self, cell: Cell) -> Result<Cell, Refusal> {
        if self.is_occupied(cell) {
            return Err(Refusal::Occupied);
        }
        self.parts.layout.set_solid(cell, false);
        Ok(cell)
    }

    fn set_ice(&mut self, cell: Cell, is_ice: bool) {
        let ice = &mut self.parts.pieces.ice;
        match (ice.binary_search(&cell), is_ice) {
            (Err(place), true) if !self.parts.layout.is_solid(cell) => ice.insert(place, cell),
            (Ok(place), false) => _ = ice.remove(place),
            _ => {}
        }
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

    fn next_cat(&mut self, cell: Cell) -> Result<(), Refusal> {
        let of_kind = |kind: usize| {
            let steps = Bounded::clamped(if kind < 2 { 2 } else { 1 });
            Cat { cell, steps, first: Axis::ALL[kind % 2] }
        };
        let cats = &mut self.parts.pieces.cats;
        match cats.iter().position(|cat| cat.cell == cell).map(|place| (place, cats[place].kind()))
        {
            Some((place, 3)) => _ = cats.remove(place),
            Some((place, kind)) => cats[place] = of_kind(kind + 1),
            None if cats.len() >= MOST_CATS => return Err(Refusal::TooManyPieces),
            None => {
                self.make_room(cell)?;
                self.parts.pieces.cats.push(of_kind(0));
            }
        }
        Ok(())
    }

    fn clear(&mut self, cell: Cell) {
        self.set_ice(cell, false);
        self.route.retain(|passage| !passage.contains(&cell));
        let Parts { layout, goals, crumbs, pieces, .. } = &mut self.parts;
        layout.set_solid(cell, false);
        crumbs.retain(|&crumb| crumb != cell);
        pieces.cats.retain(|cat| cat.cell != cell);
        pieces.gates.retain(|gate| gate.key != cell);
        if goals.len() > 1 {
            goals.retain(|&goal| goal != cell);
        }
    }
}
