//! The fewest turns that win a puzzle: breadth first over the states that the rules allow.

use indexmap::{IndexMap, map::Entry};
use rustc_hash::FxBuildHasher;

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

/// A solver for puzzles. It reuses its memory from one search to the next, since making one puzzle
/// takes thousands of searches.
pub(crate) struct TurnSearch {
    most_states: usize,
    /// Every state met so far, with the place in this map of the state before it, and the move from
    /// there. States keep the order in which they were met, so the map is the queue too.
    known: IndexMap<State, (u32, Move), FxBuildHasher>,
    /// How many states all its searches have met.
    pub work: usize,
}

impl TurnSearch {
    pub fn new(most_states: usize) -> Self {
        Self { most_states, known: IndexMap::default(), work: 0 }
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
        self.known.clear();
        // Nothing comes before the first state, so its entry is never read.
        self.add(from, 0, Move::Wait);

        let mut place = 0;
        while let Some((&state, _)) = self.known.get_index(place) {
            for &wanted in &Move::ON_SQUARES {
                let Some(turn) = rules::advance(maze, state, wanted) else { continue };
                match turn.event {
                    Event::Won => return Ok(Some(self.line_to(place, wanted, turn.state))),
                    Event::Caught => {}
                    _ => self.add(turn.state, place, wanted),
                }
            }
            if self.known.len() > self.most_states {
                return Err(Unfinished::TooManyStates);
            }
            observer.work().map_err(|Cancelled| Unfinished::Cancelled)?;
            place += 1;
        }
        Ok(None)
    }

    /// Queues a state unless it has been met. The move `by` leads to it from the state at index
    /// `before`.
    #[inline]
    fn add(&mut self, state: State, before: usize, by: Move) {
        if let Entry::Vacant(entry) = self.known.entry(state) {
            entry.insert((before as u32, by));
            self.work += 1;
        }
    }

    /// The line that reaches the state at `place`, and wins from there with `last_move`.
    fn line_to(&self, mut place: usize, last_move: Move, won: State) -> Line {
        let mut line = Line { moves: vec![last_move], states: vec![won] };
        while let Some((&state, &(before, by))) = self.known.get_index(place) {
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
