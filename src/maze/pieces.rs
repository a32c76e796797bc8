//! Cats, ice, gates and holes: a layer over a maze's walls, which costs a plain maze nothing.

use serde::{Deserialize, Serialize};

use super::{Bounded, Cell, Edge, Grid, Maze, Point, Shape, Side, Sides, Style, names::named_enum};

pub(crate) const MOST_CATS: usize = 2;
pub(crate) const MOST_GATES: usize = 4;
/// In a cell's marks, above a bit for each side that is a hole.
const ICE: u8 = 0x80;

named_enum! {
    /// A way across a square grid.
    pub enum Axis {
        /// Left and right.
        Horizontal = "horizontal",
        /// Up and down.
        Vertical = "vertical",
    }
}

/// A cat, which steps toward the mouse after each of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cat {
    /// Where it starts.
    pub cell: Cell,
    /// How many steps it takes in a turn.
    pub steps: Bounded<1, 2>,
    /// The way that it tries first.
    pub first: Axis,
}

/// A passage that is shut to everyone until the mouse has its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gate {
    /// The cells on either side.
    pub between: [Cell; 2],
    /// Where its key lies.
    pub key: Cell,
}

/// Pieces that a maze cannot have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum PieceError {
    #[error("cats and ice need a square grid with one floor and no bridges")]
    NotSquare,
    #[error("a maze has at most {most} {pieces}")]
    TooMany { pieces: &'static str, most: usize },
    #[error("{pieces}: cell {cell} is solid, or outside the maze")]
    NoSuchCell { pieces: &'static str, cell: usize },
    #[error("{pieces}: cell {cell} is the start, where only the mouse may be")]
    OnStart { pieces: &'static str, cell: usize },
    #[error("{pieces}: {between:?} is not a passage, or has one already")]
    NoSuchPassage { pieces: &'static str, between: [usize; 2] },
    #[error("the puzzle has too many states to solve: the limit is {most}")]
    TooManyStates { most: usize },
}

/// The pieces as they are written in a file, before they are checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PieceLists {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cats: Vec<Cat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ice: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gates: Vec<Gate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<[Cell; 2]>,
}

/// The pieces as the rules ask about them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pieces {
    pub cats: Vec<Cat>,
    pub gates: Vec<Gate>,
    pub has_ice: bool,
    /// A byte for each cell, or none in a maze with neither ice nor holes.
    marks: Box<[u8]>,
}

impl Gate {
    #[inline]
    pub(crate) fn joins(&self, a: Cell, b: Cell) -> bool {
        let [first, second] = self.between;
        (first == a && second == b) || (first == b && second == a)
    }
}

impl PieceLists {
    /// In cells or, in a puzzle, in the states that it could have.
    pub fn work_to_solve(&self, style: Style, cells: usize, crumbs: &[Cell]) -> usize {
        if style != Style::Puzzle && self.cats.is_empty() && self.ice.is_empty() {
            // The walks from each crumb, each key and both sides of each gate are measured too.
            return cells.saturating_mul(1 + crumbs.len() + 3 * self.gates.len());
        }
        let things = 2_usize.saturating_pow((crumbs.len() + self.gates.len()) as u32);
        cells.saturating_pow(1 + self.cats.len() as u32).saturating_mul(things)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether they fit the walls and the start of `maze`.
    pub(super) fn check(&self, maze: &Maze) -> Result<(), PieceError> {
        let Self { cats, ice, gates, holes } = self;
        if (maze.grid().shape() != Shape::Square || !maze.layout().is_flat())
            && !(cats.is_empty() && ice.is_empty())
        {
            return Err(PieceError::NotSquare);
        }
        for (pieces, count, most) in
            [("cats", cats.len(), MOST_CATS), ("gates", gates.len(), MOST_GATES)]
        {
            if count > most {
                return Err(PieceError::TooMany { pieces, most });
            }
        }
        let cells = (cats.iter().map(|cat| ("cats", cat.cell)))
            .chain(gates.iter().map(|gate| ("keys", gate.key)))
            .chain(ice.iter().map(|&cell| ("ice", cell)));
        for (pieces, cell) in cells {
            if maze.is_solid(cell) {
                return Err(PieceError::NoSuchCell { pieces, cell: cell.index() });
            } else if cell == maze.start() && pieces != "ice" {
                return Err(PieceError::OnStart { pieces, cell: cell.index() });
            }
        }
        let passages = (gates.iter().map(|gate| ("gates", gate.between)))
            .chain(holes.iter().map(|&hole| ("holes", hole)));
        for (pieces, [a, b]) in passages {
            let is_doubled = gates.iter().filter(|gate| gate.joins(a, b)).count() > 1;
            let is_on_stairs = pieces == "holes" && maze.grid().floor(a) != maze.grid().floor(b);
            if is_doubled || is_on_stairs || maze.neighbours(a).all(|next| next != b) {
                return Err(PieceError::NoSuchPassage { pieces, between: [a.index(), b.index()] });
            }
        }
        Ok(())
    }
}

impl Pieces {
    /// `lists` must fit the grid.
    pub(super) fn new(grid: Grid, lists: &PieceLists) -> Self {
        let is_unmarked = lists.ice.is_empty() && lists.holes.is_empty();
        let mut marks = if is_unmarked { Box::default() } else { grid.table(0) };
        lists.ice.iter().for_each(|&cell| marks[cell] |= ICE);
        for (cell, other) in lists.holes.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            marks[cell] |= grid
                .side_of_move(cell, other)
                .filter(|side| !side.is_stairs())
                .map_or(0, |side| 1 << side.number());
        }
        Self {
            cats: lists.cats.clone(),
            gates: lists.gates.clone(),
            has_ice: !lists.ice.is_empty(),
            marks,
        }
    }

    #[inline]
    pub(super) fn marks_on(&self, cell: Cell) -> u8 {
        if cell.index() < self.marks.len() { self.marks[cell] } else { 0 }
    }

    #[inline]
    pub fn is_ice(&self, cell: Cell) -> bool {
        self.marks_on(cell) & ICE != 0
    }

    #[inline]
    pub fn is_hole(&self, cell: Cell, side: Side) -> bool {
        Sides(self.marks_on(cell)).contains(side)
    }

    fn marked_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.marks.len() as u32).map(Cell).filter(|&cell| self.marks[cell] != 0)
    }
}

impl Maze {
    /// The cats, of which there are at most two.
    #[inline]
    pub fn cats(&self) -> &[Cat] {
        &self.pieces().cats
    }

    /// The gates, of which there are at most four.
    #[inline]
    pub fn gates(&self) -> &[Gate] {
        &self.pieces().gates
    }

    /// The cells that the mouse slides over, in order.
    pub fn ice(&self) -> impl Iterator<Item = Cell> {
        self.pieces().marked_cells().filter(|&cell| self.pieces().is_ice(cell))
    }

    /// The passages that are too narrow for a cat, in order.
    pub fn holes(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.pieces().marked_cells().flat_map(move |cell| {
            let is_hole = move |&(side, next): &(Side, Cell)| {
                next > cell && self.pieces().is_hole(cell, side)
            };
            self.layout().passages(cell).filter(is_hole).map(move |(_, next)| [cell, next])
        })
    }

    /// Whether it is more than the walls of one floor: a puzzle, or a maze with pieces, bridges or floors.
    pub(crate) fn has_extras(&self) -> bool {
        *self.pieces() != Pieces::default() || self.is_puzzle() || !self.layout().is_flat()
    }

    /// Where a gate or a hole in this passage stands: on one edge, or at both ends of a longer way.
    pub(crate) fn edges_of(&self, [a, b]: [Cell; 2]) -> impl Iterator<Item = Edge> + use<> {
        let grid = self.grid();
        let ends =
            [(a, b), (b, a)].into_iter().take(if grid.side_toward(a, b).is_some() { 1 } else { 2 });
        ends.filter_map(move |(from, to)| {
            let (centre, half) = (grid.centre(from), Point::new(0.36, 0.0));
            Some(
                grid.edge(from, grid.side_of_move(from, to)?)
                    .unwrap_or(Edge::Line(centre - half, centre + half)),
            )
        })
    }

    pub(crate) fn piece_lists(&self) -> PieceLists {
        PieceLists {
            cats: self.cats().to_vec(),
            ice: self.ice().collect(),
            gates: self.gates().to_vec(),
            holes: self.holes().collect(),
        }
    }
}

named_enum! {
    /// Something that a player must be told.
    pub enum Rule {
        Cat = "cat",
        VerticalCat = "vertical-cat",
        SlowCat = "slow-cat",
        SlowVerticalCat = "slow-vertical-cat",
        Hole = "hole",
        Ice = "ice",
        Gate = "gate",
        Bridge = "bridge",
        Stairs = "stairs",
    }
}

impl Cat {
    /// Its kind: bit 0 is set if it goes up and down first, and bit 1 if it is slow.
    pub(crate) fn kind(self) -> usize {
        self.first as usize + 2 * usize::from(self.steps.get() == 1)
    }
}

impl Maze {
    /// The rules that its pieces, bridges and floors bring.
    pub(crate) fn rules(&self) -> Vec<Rule> {
        let others = [
            self.holes().next().map(|_| Rule::Hole),
            self.pieces().has_ice.then_some(Rule::Ice),
            self.gates().first().map(|_| Rule::Gate),
            self.layout().has_bridges().then_some(Rule::Bridge),
            (self.grid().floors() > 1).then_some(Rule::Stairs),
        ];
        let cats = self.cats().iter().map(|cat| Rule::ALL[cat.kind()]);
        let mut rules: Vec<_> = cats.chain(others.into_iter().flatten()).collect();
        rules.dedup();
        rules
    }
}
