//! Playing one turn: the mouse moves, and then each piece that takes turns, such as a cat, has its
//! own.
//!
//! What a piece does is in its own file under `pieces/`. The search for a puzzle plays millions of
//! turns in a barely optimised build, so the loops here are plain ones, and every step is inlined.

use super::Move;
use crate::maze::{
    Cell, Maze, Position, Side,
    pieces::{InCell, Placed, Slot, State, TurnInProgress, Walker},
};

/// The outcome of a turn. If several of these are true, the last in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    /// The mouse moved or waited, and nothing more came of it.
    Stepped,
    /// The mouse reached the cheese with crumbs still to collect.
    CameTooEarly,
    /// The mouse picked up a crumb.
    FoundCrumb,
    /// The mouse picked up a key.
    FoundKey,
    /// The mouse reached the cheese with every crumb.
    Won,
    /// The mouse and a cat met.
    Caught,
}

/// A move that the rules allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The state after the turn.
    pub state: State,
    /// The outcome of the turn.
    pub event: Event,
}

/// One thing that happened in a turn, for pictures and sounds to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The mouse came into this cell. A slide is several of these.
    MouseEntered(Cell),
    /// The mouse took the crumb or the key that lay in this cell.
    PickedUp(Cell),
    /// A moving piece came into this cell. The slot is its number among the pieces that move.
    PieceEntered(Slot, Cell),
    /// Whoever moved last trod on a switch, and every shutter has opened or shut.
    Switched,
}

/// Plays one move. It returns `None` if the move is not allowed: something is in the way, the run
/// is over, or the mouse waits where no piece takes turns.
#[inline(always)]
pub fn advance(maze: &Maze, state: State, wanted: Move) -> Option<Turn> {
    Referee::new(maze, state, |_| {}).play(wanted)
}

/// All that happens in the turn that [`advance`] plays, in order.
pub fn happenings(maze: &Maze, state: State, wanted: Move) -> Vec<Happening> {
    let mut happenings = Vec::new();
    Referee::new(maze, state, |happening| happenings.push(happening)).play(wanted);
    happenings
}

/// The turns that these moves make from the start, or `None` if the rules refuse one.
pub fn play(maze: &Maze, moves: &[Move]) -> Option<Vec<Turn>> {
    let mut state = State::start(maze);
    let turn = |&next: &Move| advance(maze, state, next).inspect(|turn| state = turn.state);
    moves.iter().map(turn).collect()
}

/// The state once the mouse has walked to `cell`, having met nothing on the way. This is for mazes
/// that are not puzzles, where nothing else moves meanwhile.
pub fn arrive(maze: &Maze, state: State, cell: Cell) -> State {
    let mut referee = Referee::new(maze, state, |_| {});
    referee.enter(cell);
    referee.state
}

/// Plays one turn, and holds its state and its outcome so far.
struct Referee<'a, R> {
    maze: &'a Maze,
    state: State,
    event: Event,
    /// Whether the cell that the mouse has just entered sends it on.
    is_sliding: bool,
    /// The function that is told each [`Happening`].
    report: R,
}

impl<'a, R: FnMut(Happening)> Referee<'a, R> {
    #[inline(always)]
    fn new(maze: &'a Maze, state: State, report: R) -> Self {
        Self { maze, state, event: Event::Stepped, is_sliding: false, report }
    }

    #[inline(always)]
    fn play(mut self, wanted: Move) -> Option<Turn> {
        if self.state.is_caught || self.state.is_won(self.maze) {
            return None;
        }
        let index = self.maze.piece_index();
        match wanted {
            Move::Step(side) => self.move_mouse(side)?,
            Move::Wait if !index.turn_takers.is_empty() => {}
            Move::Wait => return None,
        }
        if !self.is_over() {
            let mut place = 0;
            while place < index.turn_takers.len() {
                let Placed { piece, slot } = index.turn_takers[place];
                piece.after_move(slot, &mut self);
                place += 1;
            }
        }
        Some(Turn { state: self.state, event: self.event })
    }

    /// Moves the mouse out by `side`, and on for as long as it slides. It returns `None` if even
    /// the first step is blocked.
    #[inline(always)]
    fn move_mouse(&mut self, side: Side) -> Option<()> {
        let first = self.state.passage(self.maze, self.state.mouse, side)?;
        if let Some(slot) = self.state.solid_piece_in(self.maze, first)
            && !self.maze.piece_index().movers[slot].on_push(slot, side, self)
        {
            return None;
        }
        self.enter(first);
        // A sliding mouse has no grip to push with.
        while self.is_sliding
            && !self.is_over()
            && let Some(next) = self.state.passage(self.maze, self.state.mouse, side)
            && self.state.solid_piece_in(self.maze, next).is_none()
        {
            self.enter(next);
        }
        Some(())
    }

    /// Puts the mouse in `cell`, where it meets in turn any moving piece, any crumb, any fixed
    /// piece and any goal.
    #[inline(always)]
    fn enter(&mut self, cell: Cell) {
        let (index, crumbs) = (self.maze.piece_index(), self.maze.crumbs());
        self.state.mouse = cell;
        self.is_sliding = false;
        (self.report)(Happening::MouseEntered(cell));

        // A mouse that walks into a cat gets nothing that lies there.
        let mut slot = 0;
        while slot < index.movers.len() {
            if self.state.places[slot] == cell {
                index.movers[slot].on_enter(slot, self);
            }
            slot += 1;
        }
        if self.state.is_caught {
            return;
        }

        let mut bit = 0;
        while bit < crumbs.len() {
            if crumbs[bit] == cell && self.state.crumbs >> bit & 1 == 0 {
                self.state.crumbs |= 1 << bit;
                self.note(Event::FoundCrumb);
                (self.report)(Happening::PickedUp(cell));
            }
            bit += 1;
        }

        let mut next = index.first_at(cell);
        while let Some(entry) = next {
            if entry.side.is_none() {
                entry.placed.piece.on_enter(entry.placed.slot, self);
            }
            next = index.after(entry);
        }

        if self.maze.is_goal(cell) {
            let has_won = self.state.has_every_crumb(self.maze);
            self.note(if has_won { Event::Won } else { Event::CameTooEarly });
        }
    }

    /// Makes `event` the turn's outcome, unless one that counts for more has happened.
    fn note(&mut self, event: Event) {
        self.event = self.event.max(event);
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        matches!(self.event, Event::Won | Event::Caught)
    }
}

impl<R: FnMut(Happening)> TurnInProgress for Referee<'_, R> {
    #[inline(always)]
    fn state(&self) -> State {
        self.state
    }

    #[inline(always)]
    fn position(&self, cell: Cell) -> Position {
        // Only a square board has pieces that ask.
        let width = self.maze.grid().width();
        Position { x: cell.0 % width, y: cell.0 / width }
    }

    #[inline(always)]
    fn step(&mut self, slot: Slot, side: Side) -> bool {
        let from = self.state.places[slot];
        let Some(to) = self.state.passage_for(Walker::Piece, self.maze, from, side) else {
            return false;
        };
        if self.state.solid_piece_in(self.maze, to).is_some() {
            return false;
        }
        self.state.places[slot] = to;
        (self.report)(Happening::PieceEntered(slot, to));

        let index = self.maze.piece_index();
        let mut next = index.first_at(to);
        while let Some(entry) = next {
            if entry.side.is_none() {
                entry.placed.piece.on_piece_enter(entry.placed.slot, self);
            }
            next = index.after(entry);
        }
        true
    }

    fn is_bare_beyond(&self, slot: Slot, side: Side) -> bool {
        let (maze, index) = (self.maze, self.maze.piece_index());
        let Some(cell) = maze.layout().passage(self.state.places[slot], side) else { return false };
        let has_fixed_piece = index.at(cell).any(|entry| {
            entry.side.is_none() && entry.placed.piece.facts().in_cell != InCell::Covers
        });
        let has_mover = self.state.places[..index.movers.len()].contains(&cell);
        !(has_fixed_piece || has_mover || maze.is_goal(cell) || maze.crumbs().contains(&cell))
    }

    #[inline(always)]
    fn switch_shutters(&mut self) {
        self.state.is_switched = !self.state.is_switched;
        (self.report)(Happening::Switched);
    }

    #[inline(always)]
    fn catch_mouse(&mut self) {
        self.state.is_caught = true;
        self.event = Event::Caught;
    }

    #[inline(always)]
    fn slide_on(&mut self) {
        self.is_sliding = true;
    }

    fn pick_up(&mut self, slot: Slot) {
        self.state.flags |= 1 << slot;
        self.note(Event::FoundKey);
        (self.report)(Happening::PickedUp(self.state.mouse));
    }
}
