//! Watching the real generators and solvers work. The algorithm runs to its end at once, and its
//! recorded steps are then played back.

use bevy::prelude::*;

use super::{GivenAway, Playback, Playhead, Recording, Subject};
use crate::{
    game::{
        level::{LevelInfo, Repaint},
        player::Run,
        schedule::{AddRequest, GameSystems, Screen},
        text::{Notice, phrase},
    },
    maze::{Design, Maze, Shape, Solver},
    platform::{NextFrame, motion_step},
};

/// More cells than this are too small to follow, and a random walk over them too long to keep.
pub const MOST_WATCHED_CELLS: usize = 100 * 100;
/// The longest side that can be watched. A random walk along a narrow maze takes time in proportion
/// to the square of its length.
const LONGEST_SIDE: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_request::<WatchRequest>().add_systems(OnExit(Screen::Watching), forget_recording);
    app.add_systems(
        Update,
        (
            start_or_stop.run_if(resource_exists::<Maze>).after(super::hints::give_hint),
            play.run_if(resource_exists::<Watch>),
        )
            .chain()
            .in_set(GameSystems::Requests),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum WatchRequest {
    Start(Subject),
    /// Shows two solvers side by side, taking a step each in turn.
    Race([Solver; 2]),
    Stop,
}

/// The recordings that are being played. This resource exists only on the watching screen.
#[derive(Resource)]
pub struct Watch {
    pub playhead: Playhead,
    pub main: Recording,
    /// The second solver of a race.
    pub rival: Option<Recording>,
}

impl Watch {
    fn record(subject: Subject, rival: Option<Solver>, maze: &Maze) -> Option<Self> {
        subject.suits(maze).then_some(())?;
        let main = Recording::of(subject, maze)?;
        let rival = rival.and_then(|rival| Recording::of(Subject::Solving(rival), maze));
        let steps = rival.iter().map(Recording::step_count).fold(main.step_count(), usize::max);
        Some(Self { playhead: Playhead::new(steps), main, rival })
    }

    pub fn recordings(&self) -> impl Iterator<Item = &Recording> {
        [&self.main].into_iter().chain(&self.rival)
    }
}

impl Subject {
    /// Whether this algorithm can be shown on this maze.
    pub fn suits(self, maze: &Maze) -> bool {
        let grid = maze.grid();
        let is_watchable = !maze.needs_state_search()
            && grid.cell_count() <= MOST_WATCHED_CELLS
            && grid.width().max(grid.height()) <= LONGEST_SIDE;
        let Self::Carving(algorithm) = self else { return is_watchable };
        let design = maze
            .recipe()
            .map(|recipe| &recipe.design)
            .filter(|design| design.algorithm().is_some());
        let is_full_square =
            |design: &Design| grid.shape() == Shape::Square && design.mask().is_none();
        is_watchable
            && design.is_some_and(|design| !algorithm.needs_full_square() || is_full_square(design))
    }
}

fn start_or_stop(
    mut commands: Commands,
    mut requests: MessageReader<WatchRequest>,
    runs: Query<&Run>,
    (maze, level): (Res<Maze>, Res<LevelInfo>),
    mut screen: ResMut<NextState<Screen>>,
    mut repaints: MessageWriter<Repaint>,
    mut notices: MessageWriter<Notice>,
) {
    for &request in requests.read() {
        let watch = match request {
            WatchRequest::Start(subject) => Watch::record(subject, None, &maze),
            WatchRequest::Race([one, other]) => {
                Watch::record(Subject::Solving(one), Some(other), &maze)
            }
            WatchRequest::Stop => {
                let is_won = runs.iter().all(Run::is_won);
                screen.set(if is_won { Screen::Reviewing } else { Screen::Playing });
                continue;
            }
        };
        let Some(watch) = watch else {
            notices.write(Notice::Passing(phrase!("watch-unsuited")));
            continue;
        };
        // Carving shows only walls, which help nobody unless fog hid them.
        if matches!(watch.main.subject, Subject::Solving(_)) {
            commands.trigger(GivenAway::Route(level.walls));
        } else if maze.has_fog() {
            commands.trigger(GivenAway::Walls(level.walls));
        }
        commands.insert_resource(watch);
        // Leaving the screen to enter it again would drop the new recording.
        NextState::set_if_neq(&mut screen, Screen::Watching);
        repaints.write(Repaint::Everything);
    }
}

fn forget_recording(mut commands: Commands, mut repaints: MessageWriter<Repaint>) {
    commands.remove_resource::<Watch>();
    repaints.write(Repaint::Everything);
}

/// Moves the playhead, and brings each recording to the step that it has reached.
fn play(
    mut requests: MessageReader<Playback>,
    mut watch: ResMut<Watch>,
    mut repaints: MessageWriter<Repaint>,
    time: Res<Time<Real>>,
    next_frame: Res<NextFrame>,
) {
    for &playback in requests.read() {
        watch.playhead.obey(playback);
    }
    watch.playhead.advance(motion_step(&time), &next_frame);
    let Watch { playhead, main, rival } = &mut *watch;
    for recording in [main].into_iter().chain(rival) {
        recording.seek(playhead.at as usize, |repaint| _ = repaints.write(repaint));
    }
}
