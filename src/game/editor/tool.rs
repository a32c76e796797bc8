//! The tools, and what each does to a cell or to a side of one.

use crate::{
    game::text::{Explain, Phrase},
    maze::{
        Cell, Edge, Grid, Maze, Point, Shape, Side,
        draft::{Edit, Refusal},
        named_enum,
    },
};

/// The eraser takes a wall within this many cells of it, and otherwise what is in the cell.
const ERASER_REACH: f32 = 0.22;

named_enum! {
    #[derive(Default)]
    pub enum Tool {
        #[default]
        Wall = "wall",
        Route = "route",
        Solid = "solid",
        Eraser = "eraser",
        Start = "start",
        Cheese = "cheese",
        Crumb = "crumb",
        Cat = "cat",
        Ice = "ice",
        Hole = "hole",
        Gate = "gate",
        Key = "key",
    }
}

/// What a tool is used on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Cell(Cell),
    Side(Cell, Side),
}

impl Tool {
    /// What its key types.
    pub fn key_cap(self) -> &'static str {
        ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "G", "K"][self as usize]
    }

    pub fn suits(self, maze: &Maze) -> bool {
        match self {
            Self::Wall => !maze.style().has_tiles(),
            Self::Cat | Self::Ice | Self::Hole => maze.grid().shape() == Shape::Square,
            Self::Key => !maze.gates().is_empty(),
            _ => true,
        }
    }

    /// For a maze that it does not suit.
    pub fn why_unsuited(self) -> Phrase {
        match self {
            Self::Wall => Refusal::HasTiles.explain(),
            Self::Key => Refusal::NoGate.explain(),
            _ => Refusal::NotSquare.explain(),
        }
    }

    /// Whether a key can use it only in some direction.
    pub fn needs_side(self) -> bool {
        self.is_for_sides() || self == Self::Route
    }

    pub(super) fn is_for_sides(self) -> bool {
        matches!(self, Self::Wall | Self::Hole | Self::Gate)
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

    /// What it draws there. `key` is the gate whose key is in hand.
    pub(super) fn draw(self, target: Target, key: usize) -> Option<Edit> {
        Some(match (self, target) {
            (Self::Wall, Target::Side(cell, side)) => Edit::Wall(cell, side),
            (Self::Route, Target::Side(cell, side)) => Edit::Route(cell, side),
            (Self::Eraser, Target::Side(cell, side)) => Edit::Open(cell, side),
            (Self::Hole, Target::Side(cell, side)) => Edit::Hole(cell, side),
            (Self::Gate, Target::Side(cell, side)) => Edit::Gate(cell, side),
            (Self::Solid, Target::Cell(cell)) => Edit::Solid(cell, true),
            (Self::Eraser, Target::Cell(cell)) => Edit::Clear(cell),
            (Self::Start, Target::Cell(cell)) => Edit::Start(cell),
            (Self::Cheese, Target::Cell(cell)) => Edit::Cheese(cell),
            (Self::Crumb, Target::Cell(cell)) => Edit::Crumb(cell),
            (Self::Cat, Target::Cell(cell)) => Edit::Cat(cell),
            (Self::Ice, Target::Cell(cell)) => Edit::Ice(cell, true),
            (Self::Key, Target::Cell(cell)) => Edit::Key(key, cell),
            _ => return None,
        })
    }

    /// The same for a click, which takes away a wall, a solid tile or ice that is there already.
    pub(super) fn toggle(self, maze: &Maze, target: Target, key: usize) -> Option<Edit> {
        Some(match self.draw(target, key)? {
            Edit::Wall(cell, side) if !maze.layout().open_sides(cell).contains(side) => {
                Edit::Open(cell, side)
            }
            Edit::Solid(cell, _) => Edit::Solid(cell, !maze.is_solid(cell)),
            Edit::Ice(cell, _) => Edit::Ice(cell, !maze.pieces().is_ice(cell)),
            other => other,
        })
    }
}

fn nearest_inner_side(grid: Grid, cell: Cell, point: Point) -> Option<(Side, Edge)> {
    let inner = grid.edges(cell).filter(|&(side, _)| grid.neighbour(cell, side).is_some());
    inner.min_by(|a, b| a.1.at(0.5).distance(point).total_cmp(&b.1.at(0.5).distance(point)))
}

/// Whether there is a wall, a gate or a hole between two open cells.
pub(super) fn is_barred(maze: &Maze, cell: Cell, side: Side) -> bool {
    maze.layout().open_neighbour(cell, side).filter(|_| !maze.is_solid(cell)).is_some_and(|next| {
        !maze.layout().open_sides(cell).contains(side)
            || maze.pieces().is_hole(cell, side)
            || maze.gates().iter().any(|gate| gate.joins(cell, next))
    })
}

/// Not at its ends, where the eraser passes on its way along another wall.
fn is_beside(edge: Edge, point: Point) -> bool {
    [0.36, 0.5, 0.64].into_iter().any(|share| edge.at(share).distance(point) < ERASER_REACH)
}
