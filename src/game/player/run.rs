//! One attempt at one maze.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Moves, Trail};
use crate::maze::{
    Cell, Maze,
    rules::{self, Move},
};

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
    state: rules::State,
    is_won: bool,
}

impl Run {
    pub fn new(maze: &Maze) -> Self {
        Self {
            help: Help::default(),
            is_first_attempt: true,
            moves: Moves::default(),
            path: vec![maze.start()],
            trail: Trail::new(maze),
            collected: Vec::new(),
            state: rules::State::start(maze),
            is_won: false,
        }
    }

    /// The run that these moves make, or `None` if the rules refuse one.
    pub fn after(maze: &Maze, moves: &Moves) -> Option<Self> {
        let (mut run, turns) = (Self::new(maze), rules::play(maze, moves.list())?);
        for ((&next, turn), &millis) in moves.list().iter().zip(turns).zip(moves.millis()) {
            run.log(next, turn, millis);
        }
        Some(run)
    }

    /// Adds a move, and the turn that the rules made of it.
    pub(super) fn log(&mut self, next: Move, turn: rules::Turn, millis: u32) {
        let cell = turn.state.cell();
        self.moves.push(next, millis);
        self.path.push(cell);
        self.trail.step(cell, drop);
        if turn.event == rules::Event::FoundCrumb {
            self.collected.push((cell, self.steps()));
        }
        (self.state, self.is_won) = (turn.state, turn.event == rules::Event::Won);
    }

    pub fn state(&self) -> rules::State {
        self.state
    }

    /// Where the mouse stands.
    pub fn cell(&self) -> Cell {
        self.state.cell()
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
        self.state.crumbs_left(maze).collect()
    }
}
