//! Groups of connected cells, as a union-find forest: each cell points to a parent in its group,
//! and the root that stands for the group points to itself.

use std::hint::select_unpredictable;

use crate::maze::{Cell, PerCell};

pub(in crate::maze) struct Groups {
    parents: PerCell<Cell>,
}

impl Groups {
    /// Every cell in a group of its own.
    pub fn apart(cell_count: usize) -> Self {
        Self { parents: (0..cell_count as u32).map(Cell).collect() }
    }

    /// Merges two cells' groups, and says whether they were apart.
    #[inline]
    pub fn unite(&mut self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.min(b)] = a.max(b);
        a != b
    }

    /// Finds the root, and halves the way to it for next time.
    #[inline]
    pub fn root(&mut self, mut cell: Cell) -> Cell {
        loop {
            let parent = self.parents[cell];
            let grandparent = self.parents[parent];
            if parent == grandparent {
                return parent;
            }
            self.parents[cell] = grandparent;
            cell = grandparent;
        }
    }

    /// Replaces each cell with one of its group that is usually the root. These reads hang on no
    /// branch and not on each other, so the processor fetches many from memory at once.
    #[inline]
    pub fn climb(&self, cells: &mut [Cell]) {
        for _ in 0..3 {
            for cell in &mut *cells {
                *cell = self.parents[*cell];
            }
        }
    }

    /// If `condition` holds, points `cell` at `root`. The cell must be another root, whose group
    /// then joins that one, or else be in that group already.
    #[inline]
    pub fn attach_if(&mut self, condition: bool, cell: Cell, root: Cell) {
        self.parents[cell] = select_unpredictable(condition, root, self.parents[cell]);
    }
}
