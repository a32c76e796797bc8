//! Where the mouse has been. The "live route" is its way from the start without detours, and the
//! rest of the trail is branches that it gave up.

use bevy::platform::collections::HashMap;

use crate::maze::{Cell, Grid, Maze, Sides, rules::State};

/// The trail through one cell.
#[derive(Clone, Copy, Default)]
pub struct WalkedSides {
    pub walked: Sides,
    /// The walked sides that are on the live route.
    live: Sides,
    /// The sides that were on the live route when the mouse reached a crumb or a key.
    to_pickup: Sides,
}

impl WalkedSides {
    /// The walked sides that were not given up.
    pub fn on_route(self) -> Sides {
        self.live | self.to_pickup
    }
}

/// The cells and passages that a mouse has walked. It is a sparse map, so that its size follows the
/// steps and not the maze.
#[derive(Clone)]
pub struct Trail {
    grid: Grid,
    /// The live route, from the start to the mouse. It is never empty.
    live: Vec<Cell>,
    sides: HashMap<Cell, WalkedSides>,
    /// The cells of the crumbs and the keys.
    pickups: Vec<Cell>,
    /// Whether a trail is left at all. A puzzle is won by going to and fro, so there the trail is
    /// only the mouse's cell.
    is_laid: bool,
}

impl Trail {
    pub fn new(maze: &Maze) -> Self {
        Self {
            grid: maze.grid(),
            live: vec![maze.start()],
            sides: HashMap::from([(maze.start(), WalkedSides::default())]),
            pickups: State::start(maze).pickups_left(maze).collect(),
            is_laid: maze.lays_trail(),
        }
    }

    /// The cells from the start to the mouse, without detours.
    pub fn live_route(&self) -> &[Cell] {
        &self.live
    }

    /// The cell where the mouse stands.
    pub fn head(&self) -> Cell {
        self.live[self.live.len() - 1]
    }

    pub fn has_visited(&self, cell: Cell) -> bool {
        self.sides.contains_key(&cell)
    }

    pub fn is_live(&self, cell: Cell) -> bool {
        cell == self.head() || !self.sides(cell).live.is_empty()
    }

    /// Whether the cell is on the live route, or on a detour that brought a crumb or a key.
    pub fn is_on_route(&self, cell: Cell) -> bool {
        cell == self.head() || !self.sides(cell).on_route().is_empty()
    }

    pub fn sides(&self, cell: Cell) -> WalkedSides {
        self.sides.get(&cell).copied().unwrap_or_default()
    }

    pub fn visited(&self) -> impl Iterator<Item = Cell> {
        self.sides.keys().copied()
    }

    /// Extends the trail to a neighbour of its head, and calls `changed` for each cell whose sides
    /// changed.
    pub fn step(&mut self, next: Cell, mut changed: impl FnMut(Cell)) {
        if !self.is_laid {
            self.sides.clear();
            self.live[0] = next;
            return;
        }
        let is_return = self.is_live(next);
        let finds_pickup = self.pickups.contains(&next) && !self.has_visited(next);
        self.mark(self.head(), next, !is_return, &mut changed);
        if !is_return {
            self.live.push(next);
        }
        if finds_pickup {
            for sides in self.sides.values_mut() {
                sides.to_pickup = sides.on_route();
            }
        }
        // Coming back to the live route, by retracing or round a loop, ends everything beyond.
        while self.head() != next
            && let Some(given_up) = self.live.pop()
        {
            self.mark(self.head(), given_up, false, &mut changed);
        }
    }

    /// Marks the passage between two cells as walked, and as on or off the live route.
    fn mark(&mut self, a: Cell, b: Cell, is_live: bool, changed: &mut impl FnMut(Cell)) {
        for (cell, other) in [(a, b), (b, a)] {
            let sides = self.sides.entry(cell).or_default();
            if let Some(side) = self.grid.side_of_move(cell, other) {
                sides.walked.insert(side);
                if is_live { sides.live.insert(side) } else { sides.live.remove(side) }
            }
            changed(cell);
        }
    }
}
