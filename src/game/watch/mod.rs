//! Watching the real generators and solvers work.

mod recording;

use bevy::prelude::*;

pub use self::recording::{Mark, Watch};
use super::{
    Phase,
    clock::Clock,
    phrase::Notice,
    player::Player,
    replay::Playback,
    request::Request,
    run::Run,
    wake::{Wake, motion_step},
    walls_and_floors::Repaint,
};
use crate::maze::{Algorithm, Design, Maze, Shape, Solver};

/// More cells than this are too small to follow, and a random walk over them too long to keep.
pub const MOST_CELLS: usize = 100 * 100;
/// A random walk along a narrow maze takes time by the square of its length.
const LONGEST_SIDE: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_or_stop, play.run_if(resource_exists::<Watch>)).chain().in_set(Phase::Watch),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Carving(Algorithm),
    Solving(Solver),
}

impl Subject {
    /// Whether it can be shown on this maze.
    pub fn suits(self, maze: &Maze) -> bool {
        let grid = maze.grid();
        let is_small =
            grid.cell_count() <= MOST_CELLS && grid.width().max(grid.height()) <= LONGEST_SIDE;
        let Self::Carving(algorithm) = self else { return is_small };
        let design = maze
            .recipe()
            .map(|recipe| &recipe.design)
            .filter(|design| design.algorithm().is_some());
        let is_full_square =
            |design: &Design| grid.shape() == Shape::Square && design.mask().is_none();
        is_small
            && design.is_some_and(|design| !algorithm.needs_full_square() || is_full_square(design))
    }
}

fn start_or_stop(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    player: Single<(&mut Run, &mut Clock, Ref<Player>)>,
    maze: Res<Maze>,
    mut repaints: MessageWriter<Repaint>,
    mut notices: MessageWriter<Notice>,
) {
    let (mut run, mut clock, player) = player.into_inner();
    if player.is_added() {
        commands.remove_resource::<Watch>();
    }
    for request in requests.read() {
        let &Request::Watch(subject) = request else { continue };
        match subject.map(|subject| Watch::record(subject, &maze)) {
            None => commands.remove_resource::<Watch>(),
            Some(Err(refusal)) => _ = notices.write(Notice::Passing(refusal)),
            Some(Ok(watch)) => {
                // Carving shows only walls, which help nobody unless fog hid them.
                run.help.assisted |= matches!(watch.subject, Subject::Solving(_)) || maze.has_fog();
                clock.stop();
                commands.insert_resource(watch);
            }
        }
        repaints.write(Repaint::Everything);
    }
}

fn play(
    mut requests: MessageReader<Request>,
    mut watch: ResMut<Watch>,
    mut repaints: MessageWriter<Repaint>,
    time: Res<Time<Real>>,
    wake: Res<Wake>,
) {
    for request in requests.read() {
        match *request {
            Request::Playback(playback) => watch.playhead.obey(playback),
            Request::TogglePause => watch.playhead.obey(Playback::Toggle),
            _ => {}
        }
    }
    watch.playhead.advance(motion_step(&time), &wake);
    watch.catch_up(|repaint| _ = repaints.write(repaint));
}
