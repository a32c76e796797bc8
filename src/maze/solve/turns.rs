//! The fewest turns that win a puzzle: breadth first over the states that the rules allow.

use rustc_hash::FxHashSet;

use crate::maze::{
    Cancelled, Maze, Observer,
    rules::{self, Event, Move, State},
};

/// A search that meets more states than this gives up, within about a second.
pub(crate) const MOST_STATES: usize = 1_000_000;

/// Why a search ended with no answer.
#[derive(Debug, PartialEq)]
pub(crate) enum Unfinished {
    TooManyStates,
    Cancelled,
}

/// A line of play: a sequence of moves that wins.
pub(crate) struct Line {
    pub moves: Vec<Move>,
    /// The state before the first move, and then after each.
    pub states: Vec<State>,
}

/// A state, and how the search came to it.
struct Node {
    state: State,
    /// The place in the queue of the state before it.
    before: u32,
    by: Move,
}

/// A solver for puzzles. It reuses its memory from one search to the next, since making one puzzle
/// takes thousands of searches.
pub(crate) struct TurnSearch {
    most_states: usize,
    /// Every state met so far, in the order in which they were met.
    queue: Vec<Node>,
    /// The same states, to tell at once whether one is new.
    known: FxHashSet<State>,
    /// How many states all its searches have met.
    pub work: usize,
}

impl TurnSearch {
    pub fn new(most_states: usize) -> Self {
        Self { most_states, queue: Vec::new(), known: FxHashSet::default(), work: 0 }
    }

    /// A win from `from` in the fewest turns, or `None` if there is no win.
    pub fn best_line(
        &mut self,
        maze: &Maze,
        from: State,
        observer: &mut impl Observer,
    ) -> Result<Option<Line>, Unfinished> {
        if from.is_won(maze) {
            return Ok(Some(Line { moves: Vec::new(), states: vec![from] }));
        }
        self.queue.clear();
        self.known.clear();
        // Nothing comes before the first state, so its entry is never read.
        self.add(from, 0, Move::Wait);

        let mut place = 0;
        while place < self.queue.len() {
            let state = self.queue[place].state;
            for &wanted in &Move::ON_SQUARES {
                let Some(turn) = rules::advance(maze, state, wanted) else { continue };
                match turn.event {
                    Event::Won => return Ok(Some(self.line_to(place, wanted, turn.state))),
                    Event::Caught => {}
                    _ => self.add(turn.state, place, wanted),
                }
            }
            if self.queue.len() > self.most_states {
                return Err(Unfinished::TooManyStates);
            }
            observer.work().map_err(|Cancelled| Unfinished::Cancelled)?;
            place += 1;
        }
        Ok(None)
    }

    /// Queues a state unless it has been met. The move `by` leads to it from the state at index
    /// `before`.
    #[inline(always)]
    fn add(&mut self, state: State, before: usize, by: Move) {
        if self.known.insert(state) {
            self.queue.push(Node { state, before: before as u32, by });
            self.work += 1;
        }
    }

    /// The line that reaches the state at `place`, and wins from there with `last_move`.
    fn line_to(&self, mut place: usize, last_move: Move, won: State) -> Line {
        let mut line = Line { moves: vec![last_move], states: vec![won] };
        loop {
            let Node { state, before, by } = self.queue[place];
            line.states.push(state);
            if place == 0 {
                break;
            }
            line.moves.push(by);
            place = before as usize;
        }
        line.moves.reverse();
        line.states.reverse();
        line
    }
}
