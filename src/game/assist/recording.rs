//! The steps that an algorithm reported, and the maze as it stood at any one of them.

use bevy::prelude::*;

use super::{Playhead, Subject};
use crate::{
    game::{
        level::Repaint,
        text::{Phrase, phrase},
    },
    maze::{
        Algorithm, Cell, Corridors, Design, Layout, Maze, PerCell, Recipe, Solution, Step,
        rules::State,
    },
};

/// What the algorithm has made of a cell so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellStatus {
    Untouched,
    /// It means to come back to it.
    Waiting,
    Done,
}

/// Exists on the watching screen.
#[derive(Resource)]
pub struct Watch {
    pub subject: Subject,
    pub playhead: Playhead,
    /// The walls as they stand at the playhead.
    pub layout: Layout,
    pub cells: PerCell<CellStatus>,
    /// The cell that the algorithm is at.
    pub head: Option<Cell>,
    solution: Option<Solution>,
    first_layout: Layout,
    steps: Vec<Step>,
    applied: usize,
}

impl Watch {
    pub(super) fn record(subject: Subject, maze: &Maze) -> Result<Self, Phrase> {
        if !subject.suits(maze) {
            return Err(phrase!("watch-unsuited"));
        }
        let mut steps = Vec::new();
        let (layout, solution) = match subject {
            Subject::Solving(solver) => {
                (maze.layout().clone(), Some(solver.solve_at(maze, State::start(maze), &mut steps)))
            }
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
        let (playhead, cells) =
            (Playhead::new(steps.len()), maze.grid().table(CellStatus::Untouched));
        Ok(Self {
            subject,
            playhead,
            first_layout: layout.clone(),
            layout,
            cells,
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

    /// Brings the walls and cells to the playhead.
    pub(super) fn catch_up(&mut self, mut repaint: impl FnMut(Repaint)) {
        let due = (self.playhead.at as usize).min(self.steps.len());
        if due < self.applied {
            (self.layout, self.head, self.applied) = (self.first_layout.clone(), None, 0);
            self.cells.fill(CellStatus::Untouched);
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
            Step::Link(cell, side) | Step::LinkUnder(cell, side) | Step::Wall(cell, side) => {
                let cells = [cell, self.layout.grid().step(cell, side)];
                match step {
                    Step::Link(..) => _ = self.layout.link(cell, side),
                    Step::LinkUnder(..) => _ = self.layout.link_under(cell, side),
                    _ => self.layout.unlink(cell, side),
                }
                for cell in cells {
                    if self.cells[cell] == CellStatus::Untouched {
                        self.cells[cell] = CellStatus::Done;
                    }
                }
                cells
            }
            Step::Visit(cell) => [cell; 2],
            Step::Queue(cell) | Step::Drop(cell) => {
                self.cells[cell] =
                    if step == Step::Queue(cell) { CellStatus::Waiting } else { CellStatus::Done };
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
