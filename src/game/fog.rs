//! What the mouse has seen in a fogged maze.

use std::sync::LazyLock;

use bevy::platform::collections::HashSet;

use crate::maze::{Cell, Maze, Point};

/// A multiple of 12, so that a ray runs straight down the corridors of every shape.
const RAYS: usize = 48;
/// In cells. Short enough not to skip the corner of a cell that matters.
const RAY_STEP: f32 = 0.25;
const CORRIDOR_SIGHT: f32 = 30.0;
/// Open ground would hide nothing from longer sight.
const TILE_SIGHT: f32 = 4.0;

static HEADINGS: LazyLock<[Point; RAYS]> =
    LazyLock::new(|| std::array::from_fn(|ray| Point::heading(ray as f32 / RAYS as f32)));

#[derive(Clone, Default)]
pub struct Seen(HashSet<Cell>);

impl Seen {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }

    /// Adds all that is in sight of `eye`, and names each cell seen for the first time.
    pub fn look_round(&mut self, maze: &Maze, eye: Cell, mut revealed: impl FnMut(Cell)) {
        let grid = maze.grid();
        let sight = if maze.style().has_tiles() { TILE_SIGHT } else { CORRIDOR_SIGHT };
        let mut see = |cell| {
            if self.0.insert(cell) {
                revealed(cell);
                let rock =
                    grid.neighbours(cell).map(|(_, next)| next).filter(|&next| maze.is_solid(next));
                rock.filter(|&rock| self.0.insert(rock)).for_each(&mut revealed);
            }
        };
        maze.neighbours(eye).chain([eye]).for_each(&mut see);
        let origin = grid.centre(eye);
        for &heading in HEADINGS.iter() {
            let mut cell = eye;
            for step in 1..=(sight / RAY_STEP) as u16 {
                match grid.cell_at(origin + heading * (f32::from(step) * RAY_STEP)) {
                    Some(same) if same == cell => {}
                    Some(next) if maze.neighbours(cell).any(|open| open == next) => {
                        cell = next;
                        see(cell);
                    }
                    _ => break,
                }
            }
        }
    }
}
