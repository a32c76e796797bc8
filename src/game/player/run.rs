//! A run is one player's play in one maze: the log of what they did, and all that follows from it.
//!
//! In a puzzle, turns can be taken back and the mouse can be sent back to the start, so one run may
//! hold several attempts. In any other maze a run is a single attempt.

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
    /// Whether some of the solution was shown, which rules out a medal and a best score.
    pub assisted: bool,
}

/// A player's moves in the current maze, and the state that they have led to.
#[derive(Component, Clone)]
pub struct Run {
    pub help: Help,
    /// Whether the maze had never been tried when this run began.
    pub is_first_attempt: bool,
    /// Whether it has been made wholly in first person.
    pub is_first_person: bool,
    /// Whether turns can be taken back, which is so only in a puzzle.
    allows_take_backs: bool,
    start: rules::State,
    log: RunLog,
    /// The attempt that is under way.
    attempt: Attempt,
    /// The attempts that were given up by a retry, with the latest last.
    given_up: Vec<Attempt>,
    /// What was taken back and can be done again. The last entry is the next to redo.
    undone: Vec<LogEntry>,
    /// The moves from the start to the player's bookmark, and the cell that they reach.
    bookmark: Option<(Vec<Move>, Cell)>,
}

/// One try from the start: the moves that have not been taken back, and where they led.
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
            bookmark: None,
        }
    }

    /// Rebuilds a run from its log, or returns `None` if the rules refuse any of it. `see` is
    /// called with each turn, including those that were later taken back.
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
        // A turn does not say where things were picked up, so one that found any is played again.
        if turn.state.pickups_left(maze).count() < before.pickups_left(maze).count() {
            for happening in rules::happenings(maze, before, next) {
                if let rules::Happening::PickedUp(cell) = happening {
                    attempt.collected.push((cell, attempt.turns.len()));
                }
            }
        }
    }

    /// Undoes the last turn of a puzzle, or the last retry if the attempt has no turns. Returns
    /// what was undone.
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

    /// Puts the mouse of a puzzle back at the start. Returns `false` if there was nothing to retry.
    pub(super) fn retry(&mut self, maze: &Maze, millis: u32) -> bool {
        if !self.can_go_back() || self.steps() == 0 {
            return false;
        }
        self.add_to_log(LogEntry::Retry, millis);
        self.given_up.push(std::mem::replace(&mut self.attempt, Attempt::new(maze)));
        true
    }

    /// Logs an entry. If it is the next one to redo, the rest can still be redone. Any other entry
    /// empties the list of things to redo.
    fn add_to_log(&mut self, entry: LogEntry, millis: u32) {
        self.log.push(entry, millis);
        if self.undone.pop() != Some(entry) {
            self.undone.clear();
        }
    }

    pub fn allows_take_backs(&self) -> bool {
        self.allows_take_backs
    }

    /// Whether this is a run of a puzzle that is not won yet, so that take-backs and retries apply.
    pub fn can_go_back(&self) -> bool {
        self.allows_take_backs && !self.is_won()
    }

    /// Whether the "Take back" action has something to do. It undoes a retry only straight after
    /// that retry, so that pressing it again and again ends at the start.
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

    /// How many steps the attempt would have if all its turns that were taken back were redone.
    pub fn furthest_steps(&self) -> usize {
        let turns = self.undone.iter().rev().take_while(|&&entry| entry != LogEntry::Retry);
        self.steps() + turns.count()
    }

    /// Puts the bookmark after these moves from the start, and says whether they lead to a place
    /// where play can go on.
    pub fn set_bookmark(&mut self, maze: &Maze, moves: &[Move]) -> bool {
        let Some(turns) = rules::play(maze, moves) else { return false };
        let state = turns.last().map_or(self.start, |turn| turn.state);
        let is_in_play = self.allows_take_backs && !state.is_caught() && !state.is_won(maze);
        if is_in_play {
            self.bookmark = Some((moves.to_vec(), state.cell()));
        }
        is_in_play
    }

    /// The moves from the start to the bookmark.
    pub fn bookmark(&self) -> Option<&[Move]> {
        self.bookmark.as_ref().map(|(moves, _)| &moves[..])
    }

    /// Where the mouse stands at the bookmark.
    pub fn bookmarked_cell(&self) -> Option<Cell> {
        self.bookmark.as_ref().map(|&(_, cell)| cell)
    }

    pub fn is_at_bookmark(&self) -> bool {
        self.bookmark() == Some(self.moves().list())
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

    /// The state after this many steps, or the current state if there have been fewer.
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

    /// Where the mouse stood a step ago.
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

    /// Whether a cat has caught the mouse. It stays caught until a take-back or a retry.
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
