//! A maze's thin walls, and its doors: the gaps in the outer wall at the start and the goal.

use super::Maze;
use crate::maze::{Cell, Edge, Layout, Side};

impl Maze {
    /// The same maze with these doors in place of its own. Any that is not on the outer wall is
    /// dropped.
    pub(crate) fn with_doors(mut self, mut doors: Vec<(Cell, Side)>) -> Self {
        doors.retain(|&(cell, side)| self.outer_edges(cell).any(|(outer, _)| outer == side));
        self.parts.doors = doors;
        self
    }

    /// Opens the outer wall beside the start and the goal, where they touch it.
    pub(crate) fn with_doors_at_ends(self) -> Self {
        let doors =
            [self.start(), self.goals()[0]].into_iter().filter_map(|end| self.door_for(end));
        let doors = doors.collect();
        self.with_doors(doors)
    }

    /// Updates the doors after the start or the goal has moved. It shuts the doors that lead to
    /// neither, and opens one for an end that has none. A maze with no doors gets none.
    pub(crate) fn with_doors_moved_to_ends(mut self) -> Self {
        let old = std::mem::take(&mut self.parts.doors);
        if old.is_empty() {
            return self;
        }
        let mut doors = Vec::new();
        for ends in [&[self.start()], self.goals()] {
            let kept: Vec<_> =
                old.iter().filter(|(cell, _)| ends.binary_search(cell).is_ok()).collect();
            if !kept.is_empty() {
                doors.extend(kept);
            } else if let Some(door) = self.door_for(ends[0]) {
                doors.push(door);
            }
        }
        self.parts.doors = doors;
        self
    }

    /// The outer wall of a cell that best serves as a way in or out.
    fn door_for(&self, cell: Cell) -> Option<(Cell, Side)> {
        let middle = self.grid().middle_of_floor(cell);
        let centre = self.grid().centre(cell);
        // Prefer the wall that faces away from the middle, and most of all one that faces left or
        // right, so that a maze reads from left to right.
        let outward = (centre - middle).unit();
        let facing = |edge: Edge| {
            let normal = (edge.at(0.5) - centre).unit();
            normal.dot(outward) + normal.x * outward.x.signum()
        };
        // In a field or a cave, only the edge of the grid will do. A door into a solid tile would
        // lead nowhere.
        let edges = self.outer_edges(cell).filter(|&(side, _)| {
            !self.style().has_tiles() || self.grid().neighbour(cell, side).is_none()
        });
        edges.max_by(|a, b| facing(a.1).total_cmp(&facing(b.1))).map(|(side, _)| (cell, side))
    }

    /// The sides of an open cell with nothing walkable beyond them.
    fn outer_edges(&self, cell: Cell) -> impl Iterator<Item = (Side, Edge)> {
        let is_outer = move |side| {
            !self.is_solid(cell) && self.layout().non_solid_neighbour(cell, side).is_none()
        };
        self.grid().edges(cell).filter(move |&(side, _)| is_outer(side))
    }

    /// The thin walls round an open cell, without its doors and a bridge's rails.
    ///
    /// Each wall comes with the open cell behind it. Keep those where that is `None` or a later
    /// cell to get every wall of the maze once. `layout` is this maze's own, or one being carved.
    pub(crate) fn walls_round<'a>(
        &'a self,
        layout: &'a Layout,
        cell: Cell,
    ) -> impl Iterator<Item = (Edge, Option<Cell>)> + 'a {
        let closed = (!(layout.open_sides(cell) | layout.arches(cell)))
            .filter(move |_| !layout.is_solid(cell));
        closed.filter(move |&side| !self.doors().contains(&(cell, side))).filter_map(move |side| {
            Some((layout.grid().edge(cell, side)?, layout.non_solid_neighbour(cell, side)))
        })
    }
}
