//! The editor's tools, and what each does to a cell or to a side of one.

use crate::{
    game::text::{Explain, Phrase},
    maze::{
        Cell, Edge, Grid, Maze, PieceKind, Point, Side,
        draft::{Edit, Refusal},
        pieces::InCell,
    },
};

/// The eraser takes a wall within this many cells of it, and otherwise what is in the cell.
const ERASER_REACH: f32 = 0.22;

/// Something to draw with. Every kind of piece, such as a cat or ice, has a tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Wall,
    /// Draws passages that stay open when the rest of the maze is grown.
    Route,
    Solid,
    Eraser,
    Start,
    Cheese,
    Crumb,
    Piece(PieceKind),
    /// Moves the key of a gate.
    Key,
}

/// What a tool is used on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Cell(Cell),
    Side(Cell, Side),
}

impl Tool {
    /// Every tool, in the order of their keys.
    pub fn all() -> Vec<Self> {
        let mut tools = vec![
            Self::Wall,
            Self::Route,
            Self::Solid,
            Self::Eraser,
            Self::Start,
            Self::Cheese,
            Self::Crumb,
            Self::Key,
        ];
        tools.extend(PieceKind::ALL.iter().copied().map(Self::Piece));
        let place = |cap| "1234567890".find(cap).unwrap_or(usize::MAX);
        tools.sort_by_key(|tool| (place(tool.shortcut()), tool.shortcut()));
        tools
    }

    /// Its name in the messages, as in `tool-wall`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Route => "route",
            Self::Solid => "solid",
            Self::Eraser => "eraser",
            Self::Start => "start",
            Self::Cheese => "cheese",
            Self::Crumb => "crumb",
            Self::Piece(kind) => kind.name(),
            Self::Key => "key",
        }
    }

    /// The key that picks it.
    pub fn shortcut(self) -> &'static str {
        match self {
            Self::Wall => "1",
            Self::Route => "2",
            Self::Solid => "3",
            Self::Eraser => "4",
            Self::Start => "5",
            Self::Cheese => "6",
            Self::Crumb => "7",
            Self::Piece(PieceKind::Cat) => "8",
            Self::Piece(PieceKind::Ice) => "9",
            Self::Piece(PieceKind::Hole) => "0",
            Self::Piece(PieceKind::Gate) => "G",
            Self::Key => "K",
            Self::Piece(PieceKind::Flap) => "L",
            Self::Piece(PieceKind::Switch) => "O",
            Self::Piece(PieceKind::Shutter) => "I",
            Self::Piece(PieceKind::Crate) => "X",
        }
    }

    /// Whether the tool can be used in this maze.
    pub fn suits(self, maze: &Maze) -> bool {
        match self {
            Self::Wall => !maze.style().has_tiles(),
            Self::Piece(kind) => kind.can_be_drawn_on(maze.grid().shape()),
            Self::Key => !maze.gates().is_empty(),
            _ => true,
        }
    }

    /// What to tell a player who picks it for a maze that it does not suit.
    pub fn why_unsuited(self) -> Phrase {
        match self {
            Self::Wall => Refusal::HasTiles.explain(),
            Self::Key => Refusal::NoGate.explain(),
            _ => Refusal::NotSquare.explain(),
        }
    }

    /// Whether using it from the keyboard takes a direction, and not just the cursor's cell.
    pub fn needs_side(self) -> bool {
        self.is_for_sides() || self == Self::Route
    }

    /// Whether it works on the side between two cells, as a wall or a gate does.
    pub(super) fn is_for_sides(self) -> bool {
        match self {
            Self::Piece(kind) => kind.facts().in_passage,
            other => other == Self::Wall,
        }
    }

    /// Whether a drag with it goes from cell to cell, like a brush.
    pub(super) fn is_brush(self) -> bool {
        match self {
            Self::Piece(kind) => kind.facts().in_cell == InCell::Covers,
            other => matches!(other, Self::Route | Self::Solid),
        }
    }

    /// What a click at this point would change.
    pub fn target_at(self, maze: &Maze, point: Point) -> Option<Target> {
        let cell = maze.grid().cell_at(point)?;
        let side = nearest_inner_side(maze.grid(), cell, point);
        match side {
            Some((side, _)) if self.is_for_sides() => Some(Target::Side(cell, side)),
            Some((side, edge))
                if self == Self::Eraser
                    && is_barred(maze, cell, side)
                    && is_beside(edge, point) =>
            {
                Some(Target::Side(cell, side))
            }
            _ => Some(Target::Cell(cell)),
        }
    }

    /// The edit that the tool makes on `target`, if any. `gate` is the index of the gate whose key
    /// the `Key` tool moves.
    pub(super) fn draw(self, target: Target, gate: usize) -> Option<Edit> {
        Some(match (self, target) {
            (Self::Wall, Target::Side(cell, side)) => Edit::Wall(cell, side),
            // A route gets its sides from a drag that crosses them, and never from a click.
            (Self::Route, Target::Side(cell, side)) => Edit::Route(cell, side),
            (Self::Eraser, Target::Side(cell, side)) => Edit::Open(cell, side),

            (Self::Piece(kind), Target::Side(cell, side)) if self.is_for_sides() => {
                Edit::InPassage(kind, cell, side)
            }
            (Self::Solid, Target::Cell(cell)) => Edit::Solid(cell, true),
            (Self::Eraser, Target::Cell(cell)) => Edit::Clear(cell),
            (Self::Start, Target::Cell(cell)) => Edit::Start(cell),
            (Self::Cheese, Target::Cell(cell)) => Edit::Cheese(cell),
            (Self::Crumb, Target::Cell(cell)) => Edit::Crumb(cell),
            (Self::Piece(kind), Target::Cell(cell)) if self.is_brush() => {
                Edit::Cover(kind, cell, true)
            }
            (Self::Piece(kind), Target::Cell(cell)) if !self.is_for_sides() => {
                Edit::InCell(kind, cell)
            }
            (Self::Key, Target::Cell(cell)) => Edit::Key(gate, cell),
            _ => return None,
        })
    }

    /// Like [`Self::draw`], but for a click, which takes away a wall, a solid tile or ice that is
    /// there already.
    pub(super) fn toggle(self, maze: &Maze, target: Target, gate: usize) -> Option<Edit> {
        Some(match self.draw(target, gate)? {
            Edit::Wall(cell, side) if !maze.layout().open_sides(cell).contains(side) => {
                Edit::Open(cell, side)
            }
            Edit::Solid(cell, _) => Edit::Solid(cell, !maze.is_solid(cell)),
            Edit::Cover(kind, cell, _) => {
                let is_covered =
                    maze.piece_index().at(cell).any(|entry| entry.placed.piece.kind() == kind);
                Edit::Cover(kind, cell, !is_covered)
            }
            other => other,
        })
    }
}

fn nearest_inner_side(grid: Grid, cell: Cell, point: Point) -> Option<(Side, Edge)> {
    let inner = grid.edges(cell).filter(|&(side, _)| grid.neighbour(cell, side).is_some());
    inner.min_by(|a, b| a.1.at(0.5).distance(point).total_cmp(&b.1.at(0.5).distance(point)))
}

/// Whether there is a wall or a piece between two open cells.
pub(super) fn is_barred(maze: &Maze, cell: Cell, side: Side) -> bool {
    maze.layout().non_solid_neighbour(cell, side).filter(|_| !maze.is_solid(cell)).is_some_and(
        |_| {
            !maze.layout().open_sides(cell).contains(side)
                || maze.piece_index().at(cell).any(|entry| entry.side == Some(side))
        },
    )
}

/// Whether the point is near the middle of the edge. Its ends do not count, since the eraser passes
/// them on its way along another wall.
fn is_beside(edge: Edge, point: Point) -> bool {
    [0.36, 0.5, 0.64].into_iter().any(|share| edge.at(share).distance(point) < ERASER_REACH)
}
