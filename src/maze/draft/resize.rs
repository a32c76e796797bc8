//! Resizing a draft, which is a maze being drawn in the editor, while keeping all that still fits.

use super::Draft;
use crate::maze::{Cell, Layout, Parts, Piece, Shape, Sides, Size, model::usual_ends};

impl Draft {
    /// The same draft at another size. It grows and shrinks at the right and the bottom, or at a
    /// circle's rim. A start or goal that was in its usual place, or is cut off, goes to its usual
    /// place in the new grid.
    pub fn resized(&self, size: Size) -> Option<Self> {
        let (old, shape) = (self.maze.parts(), self.maze.grid().shape());
        let (blank, old_grid) = (Self::blank(shape, size).maze, self.maze.grid());
        let grid = blank.grid();
        // The cell of the new grid in the same place, or `None` if that place is cut off.
        let moved = |cell: Cell| match shape {
            Shape::Circle => grid.cell(cell.index()),
            _ => grid.cell_in(old_grid.position(cell)),
        };
        let both_moved = |[a, b]: [Cell; 2]| Some([moved(a)?, moved(b)?]);

        let mut layout = Layout::closed(grid).without_walls();
        for (cell, place) in old_grid.cells().filter_map(|cell| Some((cell, moved(cell)?))) {
            let is_wall = |&side: &_| {
                old.layout.non_solid_neighbour(cell, side).is_some()
                    && !old.layout.open_sides(cell).contains(side)
            };
            for side in Sides::ALL.filter(is_wall) {
                layout.unlink(place, side);
            }
            layout.set_solid(place, old.layout.is_solid(cell));
        }

        let usual = usual_ends(old_grid);
        let start = moved(old.start).filter(|_| old.start != usual.0).unwrap_or(blank.start());
        let goals =
            old.goals.iter().filter(|&&goal| goal != usual.1).filter_map(|&goal| moved(goal));
        let mut goals: Vec<_> = goals.filter(|&goal| goal != start).collect();
        if goals.is_empty() {
            goals.push(if start == blank.goals()[0] { blank.start() } else { blank.goals()[0] });
        }
        for &end in goals.iter().chain([&start]) {
            layout.set_solid(end, false);
        }

        // A crumb, a cat or a key is dropped if the start or a goal has taken its cell.
        let free = |cell| moved(cell).filter(|cell| *cell != start && !goals.contains(cell));
        let moved_piece = |piece: Piece| {
            let mut site = piece.site();
            if let Some(cell) = site.cell {
                site.cell =
                    Some(if piece.occupied_cell().is_some() { free(cell)? } else { moved(cell)? });
            }
            if let Some(passage) = site.passage {
                site.passage = Some(both_moved(passage)?);
            }
            Some(piece.moved_to(site))
        };
        let pieces = old.pieces.iter().filter_map(moved_piece).collect();
        let crumbs = old.crumbs.iter().copied().filter_map(free).collect();
        let parts = Parts { crumbs, pieces, ..Parts::new(layout, old.style, start, goals) };
        Self::from_parts(parts, self.route().filter_map(both_moved).collect()).ok()
    }
}
