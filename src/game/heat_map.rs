//! The heat map: every cell coloured by its distance from the cheese that par is measured to.

use bevy::prelude::*;

use super::{
    Phase, course::Course, job::Job, player::Player, request::Request, run::Run, wake::Wake,
    walls_and_floors::Repaint,
};
use crate::maze::{Cell, Maze, PerCell, UNREACHABLE, distances};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeatMap>();
    app.add_systems(Update, switch_heat_map.in_set(Phase::HeatMap));
}

struct Distances {
    steps: PerCell<u32>,
    farthest: u32,
}

#[derive(Resource, Default)]
pub struct HeatMap {
    distances: Option<Distances>,
    job: Option<Job<Distances>>,
}

impl HeatMap {
    pub fn is_on(&self) -> bool {
        self.distances.is_some() || self.job.is_some()
    }

    /// From 1 at the cheese to 0 at the farthest cell.
    pub fn warmth(&self, cell: Cell) -> Option<f32> {
        let Distances { steps, farthest } = self.distances.as_ref()?;
        (steps[cell] != UNREACHABLE).then(|| 1.0 - steps[cell] as f32 / *farthest as f32)
    }
}

fn switch_heat_map(
    mut requests: MessageReader<Request>,
    mut heat_map: ResMut<HeatMap>,
    player: Single<(&mut Run, Ref<Player>)>,
    (maze, course): (Res<Maze>, Res<Course>),
    mut repaints: MessageWriter<Repaint>,
    wake: Res<Wake>,
) {
    let (mut run, player) = player.into_inner();
    // It gives the route away, so it does not carry over to the next run.
    if player.is_added() {
        *heat_map = HeatMap::default();
    }
    for request in requests.read() {
        let &Request::HeatMap(is_on) = request else { continue };
        let (maze, goal) = (maze.clone(), course.route[course.fewest_steps()]);
        let job =
            is_on.then(|| Job::start(maze.grid().cell_count(), move |_| measure(&maze, goal)));
        *heat_map = HeatMap { distances: None, job };
        run.help.assisted |= is_on;
        repaints.write(Repaint::Everything);
    }
    if let Some(distances) = Job::finish(&mut heat_map.job, &wake) {
        heat_map.distances = Some(distances);
        repaints.write(Repaint::Everything);
    }
}

fn measure(maze: &Maze, goal: Cell) -> Distances {
    let steps = distances(maze.layout(), goal);
    let farthest =
        steps.iter().copied().filter(|&steps| steps != UNREACHABLE).max().unwrap_or(0).max(1);
    Distances { steps, farthest }
}
