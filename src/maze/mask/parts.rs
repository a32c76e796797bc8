//! The separate parts of a mask, which is the area that a maze fills, and making one connected area
//! of them.

use std::collections::VecDeque;

use crate::maze::{Cell, Layout, PerCell, UNREACHABLE, carve::Groups};

/// The open cells of a layout, sorted into parts that do not touch each other.
pub(super) struct MaskParts {
    layout: Layout,
    /// The index of each cell's part, or [`UNREACHABLE`] for a cell outside the mask.
    part_of: PerCell<u32>,
    /// For each part, its first cell and how many cells it has.
    parts: Vec<(Cell, u32)>,
}

impl MaskParts {
    pub fn of(layout: Layout) -> Self {
        let layout = layout.without_walls();
        let (mut part_of, mut parts) = (layout.grid().table(UNREACHABLE), Vec::new());
        for first in layout.open_cells() {
            let (mut stack, mut size) = (vec![first], 0_u32);
            while let Some(cell) = stack.pop() {
                if part_of[cell] == UNREACHABLE {
                    part_of[cell] = parts.len() as u32;
                    size += 1;
                    let onward = layout.passages(cell).map(|(_, next)| next);
                    stack.extend(onward.filter(|&next| part_of[next] == UNREACHABLE));
                }
            }
            if size > 0 {
                parts.push((first, size));
            }
        }
        Self { layout, part_of, parts }
    }

    /// A layout in which only the largest part is open.
    pub fn largest(&self) -> Layout {
        let largest = (0..).zip(&self.parts).max_by_key(|(_, part)| part.1).map(|(part, _)| part);
        Layout::with_solid(self.layout.grid(), |cell| Some(self.part_of[cell]) != largest)
    }

    /// A layout with all the parts joined. `letter_of` says which letter a cell is in, if the mask
    /// is text.
    ///
    /// Every part spreads until it meets another, and the shortest meetings become corridors. A
    /// letter's parts are joined first, and then each letter to the next by one corridor, so a
    /// route from the first to the last passes through them all.
    pub fn joined(mut self, letter_of: impl Fn(Cell) -> usize) -> Layout {
        let grid = self.layout.grid();
        let mut came_from: PerCell<Cell> = grid.cells().collect();
        let (mut steps, mut meetings) = (grid.table(0_u32), Vec::new());
        let mut queue: VecDeque<_> = self.layout.open_cells().collect();
        while let Some(cell) = queue.pop_front() {
            for (_, next) in grid.neighbours(cell) {
                if self.part_of[next] == UNREACHABLE {
                    (self.part_of[next], came_from[next]) = (self.part_of[cell], cell);
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                } else if self.part_of[next] < self.part_of[cell] {
                    meetings.push([cell, next]);
                }
            }
        }
        meetings.sort_by_cached_key(|&[a, b]| {
            let [ours, theirs] =
                [a, b].map(|cell| letter_of(self.parts[self.part_of[cell] as usize].0));
            // Corridors between letters lie low and high by turns, so that the route has to cross
            // each letter.
            let lean = [-0.3, 0.3][ours.min(theirs) % 2] * f32::from(ours != theirs);
            let length = (steps[a] + steps[b]) as f32 + lean * grid.centre(a).y;
            (ours.abs_diff(theirs), (16.0 * length) as i32)
        });

        let mut is_open: PerCell<bool> = grid.cells().map(|cell| steps[cell] == 0).collect();
        // The groups are of parts here, so a part's number takes the place of a cell's.
        let mut groups = Groups::apart(self.parts.len());
        // Keep each meeting that joins parts not yet joined, and open the way back from it to both.
        meetings.retain(|&[a, b]| groups.unite(Cell(self.part_of[a]), Cell(self.part_of[b])));
        for mut cell in meetings.into_iter().flatten() {
            while !std::mem::replace(&mut is_open[cell], true) {
                cell = came_from[cell];
            }
        }
        Layout::with_solid(grid, |cell| !is_open[cell] || self.parts.is_empty())
    }
}
