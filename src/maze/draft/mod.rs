//! A draft: a maze that is being drawn in the editor. It is always a valid maze, though it may have
//! no way to win.

mod edit;
mod grow;
mod resize;
mod verdict;

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

pub use self::edit::Refusal;
#[cfg(feature = "game")]
pub use self::{
    edit::Edit,
    verdict::{Finding, Verdict},
};
use super::{Cell, Grid, Layout, Maze, Parts, PlaceError, Shape, Size, Style, model::usual_ends};

/// A set of passages, each as its two cells with the earlier first.
type Passages = BTreeSet<[Cell; 2]>;

/// A maze that is being drawn, and the route drawn through it. Cloning is cheap, so the undo
/// history keeps whole drafts.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    maze: Arc<Maze>,
    /// The passages that were drawn as a route, which stay open when the rest is grown.
    route: Arc<Passages>,
}

impl Draft {
    pub const MOST_CELLS: usize = 100 * 100;

    /// The widths and heights that a blank draft may have, or the rings if it is a circle.
    pub fn sides(shape: Shape) -> RangeInclusive<u32> {
        2..=if shape == Shape::Circle { 50 } else { 100 }
    }

    /// A draft with no inner walls, at the allowed size nearest to `size`.
    pub fn blank(shape: Shape, size: Size) -> Self {
        let sides = Self::sides(shape);
        let [width, height] =
            [size.width, size.height].map(|side| side.clamp(*sides.start(), *sides.end()));
        let grid =
            Grid::new(shape, Size::new(width, if shape == Shape::Circle { width } else { height }));
        let maze = grid.and_then(|grid| {
            let ((start, goal), layout) = (usual_ends(grid), Layout::closed(grid).without_walls());
            Maze::new(layout, Style::Corridors, start, vec![goal]).ok()
        });
        let maze = maze.expect("each allowed size has room for both ends").with_doors_at_ends();
        Self::unrouted(maze)
    }

    /// The default size of a new draft, which is small enough for a puzzle.
    pub fn usual_size(shape: Shape) -> Size {
        match shape {
            Shape::Circle => Size::new(5, 5),
            Shape::Triangle => Size::new(15, 7),
            _ => Size::new(10, 8),
        }
    }

    /// A draft of an existing maze, if the editor can draw it. It keeps the maze's code until its
    /// first change.
    pub fn of(maze: &Maze) -> Result<Self, Refusal> {
        if maze.grid().cell_count() > Self::MOST_CELLS {
            Err(Refusal::TooLarge)
        } else if !maze.layout().is_flat() || !maze.style().suits(maze.layout()) {
            Err(Refusal::NotFlat)
        } else {
            Ok(Self::unrouted(maze.clone().with_fog(false)))
        }
    }

    /// The same draft with this drawn route. Pairs that are not open passages, with the earlier
    /// cell first, are dropped.
    pub fn with_route(self, route: impl IntoIterator<Item = [Cell; 2]>) -> Self {
        let is_passage =
            |&[a, b]: &[Cell; 2]| a < b && self.maze.neighbours(a).any(|next| next == b);
        Self { route: Arc::new(route.into_iter().filter(is_passage).collect()), ..self }
    }

    /// The same draft without the recipe that its maze was generated from. A draft read back from a
    /// file has none, so this lets the two be compared.
    pub fn without_recipe(&self) -> Self {
        Self {
            maze: Maze::assemble(self.maze.parts().clone())
                .map_or_else(|_| self.maze.clone(), Arc::new),
            ..self.clone()
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn route(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.route.iter().copied()
    }

    /// The cells that look different from how they did in `earlier`, or `None` if that had another
    /// grid or style.
    pub fn cells_changed_since(&self, earlier: &Maze) -> Option<Vec<Cell>> {
        let look = |maze: &Maze, cell| {
            let pieces: Vec<_> = maze.piece_index().at(cell).map(|entry| entry.placed).collect();
            (maze.layout().open_sides(cell), pieces, maze.is_solid(cell))
        };
        let (ours, theirs) = (self.maze(), earlier);
        ((ours.grid(), ours.style()) == (theirs.grid(), theirs.style())).then(|| {
            let mut cells: Vec<_> = ours
                .grid()
                .cells()
                .filter(|&cell| look(ours, cell) != look(theirs, cell))
                .collect();
            if ours.doors() != theirs.doors() {
                cells.extend(ours.doors().iter().chain(theirs.doors()).map(|&(cell, _)| cell));
            }
            cells
        })
    }

    /// A draft of this maze, with no drawn route.
    fn unrouted(maze: Maze) -> Self {
        Self { maze: maze.into(), route: Arc::default() }
    }

    /// Makes a draft of edited parts. It drops any piece whose passage or cell is gone, and gives
    /// the maze the style and the doors that suit it.
    fn from_parts(mut parts: Parts, route: Passages) -> Result<Self, PlaceError> {
        let layout = &parts.layout;
        let is_passage = |[a, b]: [Cell; 2]| layout.passages(a).any(|(_, next)| next == b);
        parts.pieces.retain(|piece| {
            let site = piece.site();
            site.passage.is_none_or(is_passage)
                && site.cell.is_none_or(|cell| !layout.is_solid(cell))
        });
        if !parts.style.has_tiles() {
            parts.style =
                if parts.pieces.make_a_puzzle() { Style::Puzzle } else { Style::Corridors };
        }
        let maze = Maze::assemble(Parts { doors: Vec::new(), ..parts })?;
        let maze = if maze.is_drawn_as_board() { maze } else { maze.with_doors_at_ends() };
        Ok(Self::unrouted(maze).with_route(route))
    }
}

/// The two cells of a passage, the earlier first.
fn passage(a: Cell, b: Cell) -> [Cell; 2] {
    [a.min(b), a.max(b)]
}
