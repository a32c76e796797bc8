//! A run: the log of what the player has done in one maze, and all that follows from it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{LogEntry, Moves, RunLog, Trail};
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

#[derive(Component, Clone)]
pub struct Run {
    pub help: Help,
    /// Whether the maze had never been tried when this run began.
    pub is_first_attempt: bool,
    /// Whether it has been made wholly in first person.
    pub is_first_person: bool,
    /// Only a puzzle's turns can be taken back.
    allows_take_backs: bool,
    start: rules::State,
    log: RunLog,
    attempt: Attempt,
    /// The attempts that were given up by a retry, with the latest last.
    given_up: Vec<Attempt>,
    /// What was taken back and can be done again, with the next last.
    undone: Vec<LogEntry>,
}

/// The moves that stand since the start, and where they led.
#[derive(Clone)]
struct Attempt {
    moves: Moves,
    /// Every cell stood on, the start included.
    path: Vec<Cell>,
    trail: Trail,
    /// Each collected crumb and key, with the count of steps that reached it.
    collected: Vec<(Cell, usize)>,
    /// What the rules made of each move.
    turns: Vec<rules::Turn>,
}

impl Attempt {
    fn new(maze: &Maze) -> Self {
        Self {
            moves: Moves::default(),
            path: vec![maze.start()],
            trail: Trail::new(maze),
            collected: Vec::new(),
            turns: Vec::new(),
        }
    }
}

impl Run {
    pub fn new(maze: &Maze) -> Self {
        Self {
            help: Help::default(),
            is_first_attempt: true,
            is_first_person: false,
            allows_take_backs: maze.allows_take_backs(),
            start: rules::State::start(maze),
            log: RunLog::default(),
            attempt: Attempt::new(maze),
            given_up: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// The run that this log makes, or `None` if the rules refuse any of it. `see` is shown each turn,
    /// also those that were later taken back.
    pub fn replay(maze: &Maze, log: &RunLog, mut see: impl FnMut(rules::Turn)) -> Option<Self> {
        let mut run = Self::new(maze);
        for (entry, millis) in log.iter() {
            match entry {
                LogEntry::Move(next) => {
                    let turn = rules::advance(maze, run.state(), next)?;
                    run.add_move(maze, next, turn, millis);
                    see(turn);
                }
                LogEntry::TakeBack => _ = run.take_back(millis)?,
                LogEntry::Retry if run.retry(maze, millis) => {}
                LogEntry::Retry => return None,
            }
        }
        Some(run)
    }

    /// Adds a move, and the turn that the rules made of it.
    pub(super) fn add_move(&mut self, maze: &Maze, next: Move, turn: rules::Turn, millis: u32) {
        let (cell, before) = (turn.state.cell(), self.state());
        self.add_to_log(LogEntry::Move(next), millis);
        let attempt = &mut self.attempt;
        attempt.moves.push(next, millis);
        attempt.path.push(cell);
        attempt.trail.step(cell, drop);
        attempt.turns.push(turn);
        // Only a turn that found something is played again to see where.
        if turn.state.pickups_left(maze).count() < before.pickups_left(maze).count() {
            for happening in rules::happenings(maze, before, next) {
                if let rules::Happening::PickedUp(cell) = happening {
                    attempt.collected.push((cell, attempt.turns.len()));
                }
            }
        }
    }

    /// Undoes the last turn of a puzzle, or with none the last retry, and says which it was.
    pub(super) fn take_back(&mut self, millis: u32) -> Option<LogEntry> {
        if !self.can_go_back() {
            return None;
        }
        let attempt = &mut self.attempt;
        let undone = if let Some(last) = attempt.moves.pop() {
            attempt.turns.pop();
            attempt.path.pop();
            attempt.trail.step(attempt.path[attempt.turns.len()], drop);
            attempt.collected.retain(|&(_, steps)| steps <= attempt.turns.len());
            LogEntry::Move(last)
        } else {
            *attempt = self.given_up.pop()?;
            LogEntry::Retry
        };
        self.log.push(LogEntry::TakeBack, millis);
        self.undone.push(undone);
        Some(undone)
    }

    /// Puts the mouse of a puzzle back at the start, and says whether it had left.
    pub(super) fn retry(&mut self, maze: &Maze, millis: u32) -> bool {
        if !self.can_go_back() || self.steps() == 0 {
            return false;
        }
        self.add_to_log(LogEntry::Retry, millis);
        self.given_up.push(std::mem::replace(&mut self.attempt, Attempt::new(maze)));
        true
    }

    /// Doing again what was taken back keeps the rest to redo. Anything else gives that up.
    fn add_to_log(&mut self, entry: LogEntry, millis: u32) {
        self.log.push(entry, millis);
        if self.undone.pop() != Some(entry) {
            self.undone.clear();
        }
    }

    pub fn allows_take_backs(&self) -> bool {
        self.allows_take_backs
    }

    /// Whether it is a puzzle that is not won yet.
    pub fn can_go_back(&self) -> bool {
        self.allows_take_backs && !self.is_won()
    }

    /// Whether Take back has something to do. It undoes a retry only straight after it, so that
    /// pressing it again and again ends at the start.
    pub fn can_take_back(&self) -> bool {
        self.can_go_back() && (self.steps() > 0 || self.log.list().last() == Some(&LogEntry::Retry))
    }

    /// Whether there is a turn or a retry to undo.
    pub fn can_undo(&self) -> bool {
        self.can_go_back() && (self.steps() > 0 || !self.given_up.is_empty())
    }

    pub fn next_to_redo(&self) -> Option<LogEntry> {
        self.undone.last().copied()
    }

    pub fn log(&self) -> &RunLog {
        &self.log
    }

    /// Whether any move was made, even if it was taken back.
    pub fn is_started(&self) -> bool {
        self.log.count() > 0
    }

    /// How often the mouse has set out from the start. A retry counts once a move follows it.
    pub fn attempts(&self) -> u32 {
        if !self.allows_take_backs {
            return self.is_started().into();
        }
        let is_fresh_start =
            |pair: &&[LogEntry]| matches!(pair, [LogEntry::Retry, LogEntry::Move(_)]);
        u32::from(self.is_started())
            + self.log.list().windows(2).filter(is_fresh_start).count() as u32
    }

    pub fn state(&self) -> rules::State {
        self.state_after(self.steps())
    }

    /// After this many steps, or the last.
    pub fn state_after(&self, steps: usize) -> rules::State {
        self.attempt.turns[..steps.min(self.attempt.turns.len())]
            .last()
            .map_or(self.start, |turn| turn.state)
    }

    pub fn turns(&self) -> &[rules::Turn] {
        &self.attempt.turns
    }

    /// Where the mouse stands.
    pub fn cell(&self) -> Cell {
        self.state().cell()
    }

    /// Where it stood a step ago.
    pub fn previous_cell(&self) -> Option<Cell> {
        self.attempt.path.iter().rev().nth(1).copied()
    }

    pub fn steps(&self) -> usize {
        self.attempt.moves.count()
    }

    pub fn moves(&self) -> &Moves {
        &self.attempt.moves
    }

    pub fn path(&self) -> &[Cell] {
        &self.attempt.path
    }

    pub fn trail(&self) -> &Trail {
        &self.attempt.trail
    }

    pub fn is_won(&self) -> bool {
        self.attempt.turns.last().is_some_and(|turn| turn.event == rules::Event::Won)
    }

    /// Until a turn is taken back.
    pub fn is_caught(&self) -> bool {
        self.state().is_caught()
    }

    /// The count of steps that reached this crumb or key, if it has been collected.
    pub fn collected_at(&self, crumb: Cell) -> Option<usize> {
        self.attempt.collected.iter().find(|collected| collected.0 == crumb).map(|&(_, step)| step)
    }

    pub fn crumbs_left(&self, maze: &Maze) -> Vec<Cell> {
        self.state().crumbs_left(maze).collect()
    }
}
