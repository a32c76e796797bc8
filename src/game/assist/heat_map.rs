//! The heat map: every cell coloured by its distance from the cheese. Of several cheeses, it uses
//! the one where the shortest route ends.

use bevy::prelude::*;

use super::GivenAway;
use crate::{
    game::{
        level::{LevelInfo, MazeStarted, Repaint, install_maze},
        schedule::{AddRequest, GameSystems},
    },
    maze::{Cell, Maze, PerCell, Progress, UNREACHABLE},
    platform::{Job, NextFrame},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeatMap>().add_request::<HeatMapRequest>();
    // It gives the route away, so it does not carry over to the next run.
    app.add_observer(|_: On<MazeStarted>, mut heat_map: ResMut<HeatMap>| *heat_map = default());
    app.add_systems(
        Update,
        switch_heat_map
            .in_set(GameSystems::Requests)
            .after(install_maze)
            .run_if(resource_exists::<Maze>),
    );
}

/// Turns the heat map on or off.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct HeatMapRequest(pub bool);

struct Distances {
    steps: PerCell<u32>,
    farthest: u32,
}

#[derive(Resource, Default)]
pub struct HeatMap {
    distances: Option<Distances>,
    job: Option<Job<Option<Distances>>>,
}

impl HeatMap {
    pub fn is_on(&self) -> bool {
        self.distances.is_some() || self.job.is_some()
    }

    /// The steps from the cheese to the farthest cell.
    pub fn farthest(&self) -> Option<u32> {
        self.distances.as_ref().map(|distances| distances.farthest)
    }

    /// How near a cell is, from 1 at the cheese to 0 at the farthest cell. It is `None` if the cell
    /// cannot be reached, or there is no heat map yet.
    pub fn warmth(&self, cell: Cell) -> Option<f32> {
        let Distances { steps, farthest } = self.distances.as_ref()?;
        (steps[cell] != UNREACHABLE).then(|| 1.0 - steps[cell] as f32 / *farthest as f32)
    }
}

fn switch_heat_map(
    mut commands: Commands,
    mut requests: MessageReader<HeatMapRequest>,
    mut heat_map: ResMut<HeatMap>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut repaints: MessageWriter<Repaint>,
    next_frame: Res<NextFrame>,
) {
    for &HeatMapRequest(is_on) in requests.read() {
        // Distance says nothing about how to solve a puzzle, so a puzzle has no heat map.
        let is_on = is_on && !maze.needs_state_search();
        let (maze, goal) = (maze.clone(), level.route[level.fewest_steps()]);
        let job = is_on.then(|| {
            Job::start(maze.grid().cell_count(), move |progress| measure(&maze, goal, progress))
        });
        *heat_map = HeatMap { distances: None, job };
        if is_on {
            commands.trigger(GivenAway::Route(level.walls));
        }
        repaints.write(Repaint::Everything);
    }
    if let Some(distances) = Job::finish(&mut heat_map.job, &next_frame) {
        heat_map.distances = distances;
        repaints.write(Repaint::Everything);
    }
}

/// Finds every cell's distance from `goal`, or returns `None` if the work was cancelled.
fn measure(maze: &Maze, goal: Cell, progress: &Progress) -> Option<Distances> {
    let steps = crate::maze::distances(maze.layout(), goal, &mut progress.counter()).ok()?;
    let farthest =
        steps.iter().copied().filter(|&steps| steps != UNREACHABLE).max().unwrap_or(0).max(1);
    Some(Distances { steps, farthest })
}
