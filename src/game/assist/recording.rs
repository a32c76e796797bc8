//! A recording of a generator or a solver, for the player to watch: the steps that it reported, and
//! the maze as it stood at any one of them.

use std::iter::successors;

use super::explanation::{Line, lines_of};
use crate::{
    game::level::Repaint,
    maze::{
        Algorithm, Cell, Corridors, Design, Layout, Maze, PerCell, Recipe, Solution, Solver, Step,
        rules::State,
    },
};

/// The algorithm that is watched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Carving(Algorithm),
    Solving(Solver),
}

/// What the algorithm has made of a cell so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellStatus {
    Untouched,
    /// The algorithm means to come back to the cell.
    Waiting,
    Done,
}

pub struct Recording {
    pub subject: Subject,
    /// How things stand at the step that is on screen.
    pub now: Moment,
    /// How things stood before the first step. Seeking backwards starts again from here.
    first: Moment,
    steps: Vec<(Step, Line)>,
    solution: Option<Solution>,
}

/// How things stand after some of the steps.
#[derive(Clone)]
pub struct Moment {
    pub layout: Layout,
    pub cells: PerCell<CellStatus>,
    /// The cell that the algorithm is at.
    pub head: Option<Cell>,
    /// How many cells the algorithm is done with. Each counts again in the search for each crumb
    /// and key.
    pub visited: usize,
    /// How many cells it means to come back to.
    pub waiting: usize,
    /// Where the route that a solver is trying ends.
    tip: Option<Cell>,
    /// For each cell that a solver has noted, the cell that it came from.
    ways_back: PerCell<Option<Cell>>,
    /// The length of the route before this search began. There is a search for each crumb and key.
    steps_before: usize,
    steps_taken: usize,
}

impl Recording {
    /// Runs the algorithm to its end on `maze`, and records its steps.
    pub(super) fn of(subject: Subject, maze: &Maze) -> Option<Self> {
        let mut steps = Vec::new();
        let (layout, solution) = match subject {
            Subject::Solving(solver) => {
                (maze.layout().clone(), solver.solve_at(maze, State::start(maze), &mut steps).ok())
            }
            Subject::Carving(algorithm) => {
                carved_by(maze.recipe()?, algorithm).build_watched(&mut steps).ok()?;
                let closed = Layout::with_solid(maze.grid(), |cell| maze.is_solid(cell));
                // Division adds walls to an open grid, where the others carve through a closed one.
                let is_open = algorithm == Algorithm::Division;
                (if is_open { closed.without_walls() } else { closed }, None)
            }
        };
        let first = Moment {
            layout,
            cells: maze.grid().table(CellStatus::Untouched),
            head: None,
            visited: 0,
            waiting: 0,
            tip: None,
            ways_back: maze.grid().table(None),
            steps_before: 0,
            steps_taken: 0,
        };
        let steps = lines_of(subject, &steps, maze.layout());
        Some(Self { subject, now: first.clone(), first, steps, solution })
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn is_over(&self) -> bool {
        self.now.steps_taken == self.steps.len()
    }

    /// What the solver found, once it has been watched to the end.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| self.is_over())
    }

    /// The route that was found, or else the one that is being tried, listed from its end.
    /// Generators and dead-end filling try none.
    pub fn route(&self) -> Vec<Cell> {
        match (self.subject, self.solution()) {
            (_, Some(Solution::Route(route))) => route.clone(),
            (Subject::Carving(_) | Subject::Solving(Solver::DeadEndFilling), _) | (_, Some(_)) => {
                Vec::new()
            }
            _ => successors(self.now.tip, |&cell| self.now.ways_back[cell])
                .take(self.now.cells.len())
                .collect(),
        }
    }

    pub fn route_length(&self) -> Option<usize> {
        let before = if self.is_over() { 0 } else { self.now.steps_before };
        Some(before + self.route().len().checked_sub(1)?)
    }

    /// Whether the algorithm ever notes a cell to come back to.
    pub fn has_frontier(&self) -> bool {
        self.steps.iter().take(8).any(|(step, _)| matches!(step, Step::Queue(_)))
    }

    /// The line of its explanation that the latest step follows.
    pub fn line(&self) -> Option<Line> {
        match self.solution() {
            Some(Solution::Route(_)) => Some(Line::Last),
            _ if self.is_over() => None,
            _ => Some(self.steps[self.now.steps_taken.checked_sub(1)?].1),
        }
    }

    /// Goes to the moment after so many steps.
    pub(super) fn seek(&mut self, steps: usize, mut repaint: impl FnMut(Repaint)) {
        let due = steps.min(self.steps.len());
        if due < self.now.steps_taken {
            self.now = self.first.clone();
            repaint(Repaint::Everything);
        }
        let is_walker =
            matches!(self.subject, Subject::Solving(Solver::DepthFirst | Solver::WallFollower));
        for &(step, _) in &self.steps[self.now.steps_taken..due] {
            if self.solution.is_some() {
                self.now.follow_route(step, is_walker);
            }
            self.now.apply(step, &mut repaint);
        }
        self.now.steps_taken = due;
        self.now.head.take_if(|_| due == self.steps.len());
    }
}

impl Moment {
    /// Keeps track of the route that a solver is trying. A walker (depth-first or the wall
    /// follower) extends it with each cell that it queues. Any other solver queues the neighbours
    /// of the cell that it has just taken.
    fn follow_route(&mut self, step: Step, is_walker: bool) {
        match step {
            Step::Begin(cell, steps) => {
                (self.tip, self.steps_before) = (Some(cell), steps as usize);
                self.ways_back.fill(None);
            }
            Step::Queue(cell) => {
                // The wall follower may come to a cell again, and by another way.
                let is_noted = self.cells[cell] == CellStatus::Waiting || self.head == Some(cell);
                if !is_noted {
                    self.ways_back[cell] = self.tip;
                }
                self.tip = if is_walker { Some(cell) } else { self.tip };
            }
            Step::Drop(cell) => {
                self.tip = if is_walker { self.ways_back[cell] } else { Some(cell) }
            }
            _ => {}
        }
    }

    fn apply(&mut self, step: Step, repaint: &mut impl FnMut(Repaint)) {
        match step {
            Step::Link(cell, side) | Step::LinkUnder(cell, side) | Step::Wall(cell, side) => {
                let next = self.layout.grid().step(cell, side);
                match step {
                    Step::Link(..) => _ = self.layout.link(cell, side),
                    Step::LinkUnder(..) => _ = self.layout.link_under(cell, side),
                    _ => self.layout.unlink(cell, side),
                }
                // Some algorithms link from the new cell to the old one, so the head is whichever
                // is new.
                self.head =
                    Some(if self.cells[next] == CellStatus::Untouched { next } else { cell });
                for cell in [cell, next] {
                    if self.cells[cell] == CellStatus::Untouched {
                        self.mark(cell, CellStatus::Done);
                    }
                    repaint(Repaint::Cell(cell));
                }
            }
            Step::Queue(cell) | Step::Drop(cell) => {
                let is_queued = step == Step::Queue(cell);
                self.mark(cell, if is_queued { CellStatus::Waiting } else { CellStatus::Done });
                self.head = Some(cell);
                repaint(Repaint::Cell(cell));
            }
            Step::Begin(cell, _) => {
                self.cells.fill(CellStatus::Untouched);
                (self.head, self.waiting) = (Some(cell), 0);
                repaint(Repaint::Everything);
            }
            Step::Visit(cell) => self.head = Some(cell),
            Step::Carved => {}
        }
    }

    /// Sets a cell's status, and keeps the counts of visited and waiting cells in step.
    fn mark(&mut self, cell: Cell, status: CellStatus) {
        let before = std::mem::replace(&mut self.cells[cell], status);
        self.visited += usize::from(status == CellStatus::Done);
        self.visited -= usize::from(before == CellStatus::Done);
        self.waiting += usize::from(status == CellStatus::Waiting);
        self.waiting -= usize::from(before == CellStatus::Waiting);
    }
}

/// The recipe (the plan that builds a maze) with the same grid, outline and seed, but carved by
/// `algorithm`. With the maze's own algorithm it builds the very same maze.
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
