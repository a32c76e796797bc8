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
    /// Whether it has been made wholly in first person.
    pub is_first_person: bool,
    moves: Moves,
    /// Every cell stood on, the start included.
    path: Vec<Cell>,
    trail: Trail,
    /// Each collected crumb and key, with the count of steps that reached it.
    collected: Vec<(Cell, usize)>,
    start: rules::State,
    /// What the rules made of each move.
    turns: Vec<rules::Turn>,
}

impl Run {
    pub fn new(maze: &Maze) -> Self {
        Self {
            help: Help::default(),
            is_first_attempt: true,
            is_first_person: false,
            moves: Moves::default(),
            path: vec![maze.start()],
            trail: Trail::new(maze),
            collected: Vec::new(),
            start: rules::State::start(maze),
            turns: Vec::new(),
        }
    }

    /// The run that these moves make, or `None` if the rules refuse one.
    pub fn after(maze: &Maze, moves: &Moves) -> Option<Self> {
        let (mut run, turns) = (Self::new(maze), rules::play(maze, moves.list())?);
        for ((&next, turn), &millis) in moves.list().iter().zip(turns).zip(moves.millis()) {
            run.log(maze, next, turn, millis);
        }
        Some(run)
    }

    /// Adds a move, and the turn that the rules made of it.
    pub(super) fn log(&mut self, maze: &Maze, next: Move, turn: rules::Turn, millis: u32) {
        let (cell, before) = (turn.state.cell(), self.state());
        self.moves.push(next, millis);
        self.path.push(cell);
        self.trail.step(cell, drop);
        self.turns.push(turn);
        let is_taken = |&thing: &Cell| turn.state.things_left(maze).all(|left| left != thing);
        let steps = self.steps();
        self.collected
            .extend(before.things_left(maze).filter(is_taken).map(|thing| (thing, steps)));
    }

    /// Forgets the last turn of a puzzle that is not won, and says whether there was one.
    pub(super) fn take_back(&mut self, maze: &Maze) -> bool {
        if !maze.is_puzzle() || self.is_won() || self.turns.pop().is_none() {
            return false;
        }
        self.moves.pop();
        self.path.pop();
        self.trail.step(self.cell(), drop);
        self.collected.retain(|&(_, steps)| steps <= self.turns.len());
        true
    }

    pub fn state(&self) -> rules::State {
        self.state_after(self.steps())
    }

    /// After this many steps, or the last.
    pub fn state_after(&self, steps: usize) -> rules::State {
        self.turns[..steps.min(self.turns.len())].last().map_or(self.start, |turn| turn.state)
    }

    pub fn turns(&self) -> &[rules::Turn] {
        &self.turns
    }

    /// Where the mouse stands.
    pub fn cell(&self) -> Cell {
        self.state().cell()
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
        self.turns.last().is_some_and(|turn| turn.event == rules::Event::Won)
    }

    /// Until a turn is taken back.
    pub fn is_caught(&self) -> bool {
        self.state().is_caught()
    }

    /// The count of steps that reached this crumb or key, if it has been collected.
    pub fn collected_at(&self, crumb: Cell) -> Option<usize> {
        self.collected.iter().find(|collected| collected.0 == crumb).map(|&(_, step)| step)
    }

    pub fn crumbs_left(&self, maze: &Maze) -> Vec<Cell> {
        self.state().crumbs_left(maze).collect()
    }
}
