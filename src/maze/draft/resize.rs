//! Giving a draft another size, with all that still fits.

use super::Draft;
use crate::maze::{Cat, Cell, Gate, Layout, Parts, PieceLists, Shape, Sides, Size};

impl Draft {
    /// It grows and shrinks at the right and the bottom, or at a circle's rim. An end that is in its
    /// usual corner, or is cut off, goes to that corner.
    pub fn resized(&self, size: Size) -> Option<Self> {
        let (old, shape) = (Parts::of(&self.maze), self.maze.grid().shape());
        let (blank, old_grid) = (Self::blank(shape, size).maze, self.maze.grid());
        let grid = blank.grid();
        let moved = |cell: Cell| match shape {
            Shape::Circle => grid.cell(cell.index()),
            _ => grid.cell_in(old_grid.position(cell)),
        };
        let both_moved = |[a, b]: [Cell; 2]| Some([moved(a)?, moved(b)?]);

        let mut layout = Layout::closed(grid).without_walls();
        for (cell, place) in old_grid.cells().filter_map(|cell| Some((cell, moved(cell)?))) {
            let is_wall = |&side: &_| {
                old.layout.open_neighbour(cell, side).is_some()
                    && !old.layout.open_sides(cell).contains(side)
            };
            Sides::ALL.filter(is_wall).for_each(|side| layout.unlink(place, side));
            layout.set_solid(place, old.layout.is_solid(cell));
        }

        let usual = crate::maze::corridors::ends_of(old_grid);
        let start = moved(old.start).filter(|_| old.start != usual.0).unwrap_or(blank.start());
        let goals =
            old.goals.iter().filter(|&&goal| goal != usual.1).filter_map(|&goal| moved(goal));
        let mut goals: Vec<_> = goals.filter(|&goal| goal != start).collect();
        if goals.is_empty() {
            goals.push(if start == blank.goals()[0] { blank.start() } else { blank.goals()[0] });
        }
        goals.iter().chain([&start]).for_each(|&end| layout.set_solid(end, false));

        let free = |cell| moved(cell).filter(|cell| *cell != start && !goals.contains(cell));
        let gate =
            |gate: &Gate| Some(Gate { between: both_moved(gate.between)?, key: free(gate.key)? });
        let pieces = PieceLists {
            cats: old
                .pieces
                .cats
                .iter()
                .filter_map(|&cat| Some(Cat { cell: free(cat.cell)?, ..cat }))
                .collect(),
            ice: old.pieces.ice.iter().copied().filter_map(moved).collect(),
            gates: old.pieces.gates.iter().filter_map(gate).collect(),
            holes: old.pieces.holes.iter().copied().filter_map(both_moved).collect(),
        };
        let crumbs = old.crumbs.iter().copied().filter_map(free).collect();
        let parts =
            Parts { layout, style: old.style, start, goals, crumbs, doors: Vec::new(), pieces };
        Self::from_parts(parts, self.route().filter_map(both_moved).collect()).ok()
    }
}
