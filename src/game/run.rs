//! One attempt at one maze.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{fog::Seen, moves::Moves, trail::Trail};
use crate::maze::{Cell, Maze, Side};

/// The help that a run has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Help {
    /// Points spent on hints.
    pub points: u32,
    /// Whether some of the solution was shown.
    pub assisted: bool,
}

/// The move log, and what follows from it.
#[derive(Component, Clone)]
pub struct Run {
    pub help: Help,
    /// Whether the maze had never been tried when this run began.
    pub is_first_attempt: bool,
    moves: Moves,
    /// Every cell stood on, the start included.
    path: Vec<Cell>,
    trail: Trail,
    /// Each collected crumb, with the count of steps that reached it.
    collected: Vec<(Cell, usize)>,
    /// `None` where there is no fog.
    seen: Option<Seen>,
    is_won: bool,
}

impl Run {
    pub fn new(maze: &Maze) -> Self {
        let mut seen = maze.has_fog().then(Seen::default);
        seen.iter_mut().for_each(|seen| seen.look_round(maze, maze.start(), drop));
        Self {
            help: Help::default(),
            is_first_attempt: true,
            moves: Moves::default(),
            path: vec![maze.start()],
            trail: Trail::new(maze.grid(), maze.start()),
            collected: Vec::new(),
            seen,
            is_won: false,
        }
    }

    /// The run in progress after `moves`, or `None` if they are not one.
    pub fn after(maze: &Maze, moves: &Moves) -> Option<Self> {
        moves.cells(maze)?;
        let mut run = Self::new(maze);
        for (side, &millis) in moves.sides().zip(moves.millis()) {
            run.step(maze, side, millis, drop);
            if run.is_won {
                return None;
            }
        }
        Some(run)
    }

    /// Logs a step that the collision system allowed, and names each cell that it brings into sight.
    pub(super) fn step(
        &mut self,
        maze: &Maze,
        side: Side,
        millis: u32,
        revealed: impl FnMut(Cell),
    ) {
        let cell = maze.grid().step(self.cell(), side);
        if !self.trail.has_visited(cell) {
            if let Some(seen) = &mut self.seen {
                seen.look_round(maze, cell, revealed);
            }
            self.collected.extend(maze.crumbs().contains(&cell).then_some((cell, self.path.len())));
        }
        self.moves.push(side, millis);
        self.path.push(cell);
        self.trail.step(cell, drop);
        self.is_won = maze.is_goal(cell) && self.collected.len() == maze.crumbs().len();
    }

    /// Where the mouse stands.
    pub fn cell(&self) -> Cell {
        self.trail.head()
    }

    /// Where it stood a step ago.
    pub fn previous_cell(&self) -> Option<Cell> {
        self.path.iter().rev().nth(1).copied()
    }

    pub fn steps(&self) -> usize {
        self.moves.count()
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// The count of steps that reached this crumb, if it has been collected.
    pub fn collected_at(&self, crumb: Cell) -> Option<usize> {
        self.collected.iter().find(|collected| collected.0 == crumb).map(|&(_, step)| step)
    }

    pub fn crumbs_left(&self, maze: &Maze) -> Vec<Cell> {
        maze.crumbs().iter().copied().filter(|&crumb| self.collected_at(crumb).is_none()).collect()
    }

    /// What is known, while there is fog. It lifts at the goal.
    pub fn fog(&self) -> Option<&Seen> {
        self.seen.as_ref().filter(|_| !self.is_won)
    }
}
