//! What there is to say of a draft: whether it can be won, and where the mouse cannot get to.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::maze::{
    Cell, Level, Maze, PerCell, Progress, Solution, Solver,
    rules::{self, Move, State},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Winnable {
        par: usize,
        difficulty: Option<Level>,
    },
    CheeseCutOff,
    CrumbCutOff,
    /// All can be reached, but not past the cats.
    Caught,
    /// All can be reached, but not in one run over the ice.
    SlidesPast,
    TooManyStates,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub finding: Finding,
    /// The open cells that the mouse could not get to even with no cat.
    pub unreachable: Vec<Cell>,
}

impl Draft {
    /// About how many cells a verdict touches.
    pub fn work_to_judge(&self) -> usize {
        // Explorers walk a maze many times, and so do the simple players that rate a puzzle.
        self.maze.work_to_solve().saturating_add(50 * self.maze.grid().cell_count())
    }

    /// It is of no use once `progress` has been cancelled.
    pub fn verdict(&self, progress: &Progress) -> Verdict {
        let (maze, is_reached) = (&self.maze, reached(&self.maze.with_nothing_to_end_a_run()));
        let finding = if maze.goals().iter().all(|&goal| !is_reached[goal]) {
            Finding::CheeseCutOff
        } else if maze.crumbs().iter().any(|&crumb| !is_reached[crumb]) {
            Finding::CrumbCutOff
        } else {
            match Solver::BreadthFirst.solve_at(maze, State::start(maze), &mut progress.counter()) {
                Solution::Route(route) => Finding::Winnable {
                    par: route.len() - 1,
                    difficulty: maze.figures_along(Some(&route)).difficulty,
                },
                Solution::NoRoute if maze.cats().is_empty() => Finding::SlidesPast,
                Solution::NoRoute => Finding::Caught,
                Solution::GaveUp => Finding::TooManyStates,
            }
        };
        Verdict {
            finding,
            unreachable: maze.layout().open_cells().filter(|&cell| !is_reached[cell]).collect(),
        }
    }
}

fn reached(maze: &Maze) -> PerCell<bool> {
    let (start, mut is_reached) = (State::start(maze), maze.grid().table(false));
    let (mut known, mut waiting) = (HashSet::from([start]), vec![start]);
    is_reached[start.cell()] = true;
    while let Some(state) = waiting.pop() {
        for side in maze.layout().open_sides(state.cell()) {
            let Some(turn) = rules::advance(maze, state, Move::Step(side)) else { continue };
            // A slide passes some cells.
            let mut cell = state.cell();
            while cell != turn.state.cell() {
                cell = maze.layout().step(cell, side);
                is_reached[cell] = true;
            }
            waiting.extend(known.insert(turn.state).then_some(turn.state));
        }
    }
    is_reached
}
