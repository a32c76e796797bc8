//! The mirror images of a puzzle. They have the same solution with its moves mirrored, since no
//! rule prefers left to right or up to down.

use super::Parts;
use crate::maze::{Cell, Layout, Position};

impl Parts {
    /// A puzzle's board turned over from left to right, from top to bottom, or both.
    pub fn mirrored(&self, left_to_right: bool, top_to_bottom: bool) -> Self {
        let grid = self.layout.grid();
        let image = |cell: Cell| {
            let Position { x, y } = grid.position(cell);
            let x = if left_to_right { grid.width() - 1 - x } else { x };
            let y = if top_to_bottom { grid.height() - 1 - y } else { y };
            Cell(y * grid.width() + x)
        };
        let images = |cells: &[Cell]| cells.iter().copied().map(image).collect();
        let mut layout = Layout::with_solid(grid, |cell| self.layout.is_solid(image(cell)));
        for cell in grid.cells() {
            for (_, next) in self.layout.passages(cell) {
                layout.join(image(cell), image(next));
            }
        }
        Self {
            crumbs: images(&self.crumbs),
            pieces: self.pieces.iter().map(|piece| piece.mapped(image)).collect(),
            ..Self::new(layout, self.style, image(self.start), images(&self.goals))
        }
    }
}
