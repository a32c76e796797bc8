//! Fog of war: which cells the mice have seen. The window and the terminal ask it what to hide.

use std::sync::LazyLock;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{Run, Viewpoint};
use crate::{
    game::{
        level::{MazeStarted, Repaint},
        schedule::{GameSystems, Screen, has_maze},
    },
    maze::{Cell, Maze, Point},
};

/// How many rays of sight are cast from a cell. It is a multiple of 12, so that a ray runs straight
/// down the corridors of every shape.
const RAYS: usize = 48;
/// How far a ray advances at a time, in cells. It is short enough not to skip a corner that
/// matters.
const RAY_STEP: f32 = 0.25;
/// How far a mouse sees along a corridor, in cells.
const CORRIDOR_SIGHT: f32 = 30.0;
/// How far a mouse sees in a field or a cave, in cells. Open ground would hide nothing from longer
/// sight.
const TILE_SIGHT: f32 = 4.0;

static HEADINGS: LazyLock<[Point; RAYS]> =
    LazyLock::new(|| std::array::from_fn(|ray| Point::heading(ray as f32 / RAYS as f32)));

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fog>().add_observer(|_: On<MazeStarted>, mut fog: ResMut<Fog>| {
        *fog = Fog::default();
    });
    app.add_systems(Update, follow_players.in_set(GameSystems::Follow).run_if(has_maze));
}

#[derive(Resource, Default)]
pub struct Fog {
    /// Whether unseen cells are hidden. They are in a maze with fog, and on the map in first
    /// person, but only while playing or paused.
    is_down: bool,
    seen: HashSet<Cell>,
    /// The cells that have been looked from, so that rays are cast only once from each.
    viewpoints: HashSet<Cell>,
}

/// How many cells of a player's path the fog has already been cleared round.
#[derive(Component, Default)]
pub(super) struct CellsLookedFrom(usize);

/// Clears the fog round each cell that a player has entered since the last frame.
fn follow_players(
    mut fog: ResMut<Fog>,
    mut players: Query<(&Run, &mut CellsLookedFrom)>,
    (maze, viewpoint): (Res<Maze>, Viewpoint),
    screen: Res<State<Screen>>,
    mut repaints: MessageWriter<Repaint>,
) {
    let is_down = (maze.has_fog() || viewpoint.is_first_person())
        && matches!(screen.get(), Screen::Playing | Screen::Paused);
    if std::mem::replace(&mut fog.is_down, is_down) != is_down {
        repaints.write(Repaint::Everything);
    }
    for (run, mut looked) in players.iter_mut().filter(|_| is_down) {
        for &eye in &run.path()[std::mem::replace(&mut looked.0, run.path().len())..] {
            fog.look_round(&maze, eye, |cell| _ = repaints.write(Repaint::Cell(cell)));
        }
    }
}

impl Fog {
    pub fn hides(&self, cell: Cell) -> bool {
        self.is_down && !self.seen.contains(&cell)
    }

    /// Marks all that is in sight of `eye` as seen, and calls `revealed` for each newly seen cell.
    fn look_round(&mut self, maze: &Maze, eye: Cell, mut revealed: impl FnMut(Cell)) {
        if !self.viewpoints.insert(eye) {
            return;
        }
        let grid = maze.grid();
        let sight = if maze.style().has_tiles() { TILE_SIGHT } else { CORRIDOR_SIGHT };
        // Seeing a cell also reveals the solid tiles beside it, and any bridge that it leads under.
        let mut see = |cell| {
            if self.seen.insert(cell) {
                let goes_under = |bridge| {
                    maze.layout().arches(bridge).any(|side| grid.step(bridge, side) == cell)
                };
                revealed(cell);
                let is_barrier = |&next: &Cell| maze.is_solid(next) || goes_under(next);
                let rock = grid.neighbours(cell).map(|(_, next)| next).filter(is_barrier);
                for rock in rock {
                    if self.seen.insert(rock) {
                        revealed(rock);
                    }
                }
            }
        };
        for cell in maze.neighbours(eye).chain([eye]) {
            see(cell);
        }
        // Each ray goes from cell to cell until a wall stops it.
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
