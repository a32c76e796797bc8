//! Watching the real generators and solvers work, from the steps that they report.

use bevy::prelude::*;

use super::{
    Phase,
    clock::Clock,
    phrase::{Notice, Phrase, phrase},
    player::Player,
    replay::{Playback, Playhead},
    request::Request,
    run::Run,
    wake::{Wake, motion_step},
    walls_and_floors::Repaint,
};
use crate::maze::{
    Algorithm, Cell, Corridors, Design, Layout, Maze, PerCell, Recipe, Shape, Solution, Solver,
    Step,
};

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

/// What the algorithm has made of a cell so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Untouched,
    /// It means to come back to it.
    Waiting,
    Done,
}

/// Exists while something is being watched. The run waits meanwhile.
#[derive(Resource)]
pub struct Watch {
    pub subject: Subject,
    pub playhead: Playhead,
    /// The walls as they stand at the playhead.
    pub layout: Layout,
    pub marks: PerCell<Mark>,
    /// The cell that the algorithm is at.
    pub head: Option<Cell>,
    solution: Option<Solution>,
    first_layout: Layout,
    steps: Vec<Step>,
    applied: usize,
}

impl Watch {
    fn record(subject: Subject, maze: &Maze) -> Result<Self, Phrase> {
        if !subject.suits(maze) {
            return Err(phrase!("watch-unsuited"));
        }
        let mut steps = Vec::new();
        let (layout, solution) = match subject {
            Subject::Solving(solver) => (
                maze.layout().clone(),
                Some(solver.solve_from(maze, maze.start(), maze.crumbs(), &mut steps)),
            ),
            Subject::Carving(algorithm) => {
                let recipe = maze.recipe().map(|recipe| carved_by(recipe, algorithm));
                recipe
                    .and_then(|recipe| recipe.build_watched(&mut steps).ok())
                    .ok_or(phrase!("watch-unsuited"))?;
                let closed = Layout::with_solid(maze.grid(), |cell| maze.is_solid(cell));
                (
                    if algorithm == Algorithm::Division { closed.without_walls() } else { closed },
                    None,
                )
            }
        };
        let (playhead, marks) = (Playhead::new(steps.len()), maze.grid().table(Mark::Untouched));
        Ok(Self {
            subject,
            playhead,
            first_layout: layout.clone(),
            layout,
            marks,
            head: None,
            solution,
            steps,
            applied: 0,
        })
    }

    /// What the solver found, once it has been watched to the end.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| self.applied == self.steps.len())
    }

    /// Brings the walls and marks to the playhead.
    fn catch_up(&mut self, mut repaint: impl FnMut(Repaint)) {
        let due = (self.playhead.at as usize).min(self.steps.len());
        if due < self.applied {
            (self.layout, self.head, self.applied) = (self.first_layout.clone(), None, 0);
            self.marks.fill(Mark::Untouched);
            repaint(Repaint::Everything);
        }
        for index in self.applied..due {
            let touched = self.apply(self.steps[index]);
            self.head = Some(touched[1]).filter(|_| index + 1 < self.steps.len());
            if !matches!(self.steps[index], Step::Visit(_)) {
                touched.into_iter().for_each(|cell| repaint(Repaint::Cell(cell)));
            }
        }
        self.applied = due;
    }

    /// Returns the cells on both sides of the step.
    fn apply(&mut self, step: Step) -> [Cell; 2] {
        match step {
            Step::Link(cell, side) | Step::Wall(cell, side) => {
                let cells = [cell, self.layout.grid().step(cell, side)];
                if step == Step::Wall(cell, side) {
                    self.layout.unlink(cell, side);
                } else {
                    self.layout.link(cell, side);
                }
                for cell in cells {
                    if self.marks[cell] == Mark::Untouched {
                        self.marks[cell] = Mark::Done;
                    }
                }
                cells
            }
            Step::Visit(cell) => [cell; 2],
            Step::Queue(cell) | Step::Drop(cell) => {
                self.marks[cell] =
                    if step == Step::Queue(cell) { Mark::Waiting } else { Mark::Done };
                [cell; 2]
            }
        }
    }
}

/// The same grid, outline and seed. With the maze's own algorithm it is the very same maze.
fn carved_by(recipe: &Recipe, algorithm: Algorithm) -> Recipe {
    let design = match &recipe.design {
        Design::Corridors(corridors) => {
            Design::Corridors(Corridors { algorithm, ..corridors.clone() })
        }
        same if same.algorithm() == Some(algorithm) => same.clone(),
        _ => Design::Corridors(Corridors::plain(algorithm)),
    };
    Recipe { design, ..recipe.clone() }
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
