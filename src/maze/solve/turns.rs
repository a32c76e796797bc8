//! The fewest turns that win a puzzle: breadth first over the states that the rules allow.

use crate::maze::{
    Cancelled, Maze, Observer,
    rules::{self, Event, Move, State},
};

/// A search that meets more states than this gives up, within about a second.
pub(crate) const MOST_STATES: usize = 1_000_000;
const NONE: u32 = u32::MAX;

/// Why a search ended with no answer.
#[derive(Debug, PartialEq)]
pub(crate) enum Unfinished {
    TooManyStates,
    Cancelled,
}

struct Node {
    state: State,
    parent: u32,
    /// The node before it in its bucket.
    earlier: u32,
}

/// Its queue is its set of known states too, and both serve again, since making one puzzle takes
/// thousands of searches.
pub(crate) struct TurnSearch {
    most_states: usize,
    nodes: Vec<Node>,
    /// The newest node with each hash.
    buckets: Vec<u32>,
    /// How many states all its searches have met.
    pub work: usize,
}

impl TurnSearch {
    pub fn new(most_states: usize) -> Self {
        let buckets = vec![NONE; most_states.next_power_of_two()];
        Self { most_states, nodes: Vec::new(), buckets, work: 0 }
    }

    /// The states of a best line, from `from` to the win, or `None` if there is no win.
    pub fn best_line(
        &mut self,
        maze: &Maze,
        from: State,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<State>>, Unfinished> {
        if from.is_won(maze) {
            return Ok(Some(vec![from]));
        }
        while let Some(node) = self.nodes.pop() {
            *self.bucket(node.state) = NONE;
        }
        self.add(from, NONE);
        let mut next = 0;
        while next < self.nodes.len() {
            let state = self.nodes[next].state;
            for &wanted in &Move::ON_SQUARES {
                match rules::advance(maze, state, wanted) {
                    Some(turn) if turn.event == Event::Won => {
                        return Ok(Some(self.line_to(next, turn.state)));
                    }
                    Some(turn) if turn.event != Event::Caught => self.add(turn.state, next as u32),
                    _ => {}
                }
            }
            if self.nodes.len() > self.most_states {
                return Err(Unfinished::TooManyStates);
            }
            observer.work().map_err(|Cancelled| Unfinished::Cancelled)?;
            next += 1;
        }
        Ok(None)
    }

    #[inline]
    fn bucket(&mut self, state: State) -> &mut u32 {
        let shift = u64::BITS - self.buckets.len().trailing_zeros();
        &mut self.buckets[(state.number().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize]
    }

    #[inline]
    fn add(&mut self, state: State, parent: u32) {
        let earlier = *self.bucket(state);
        let mut known = earlier;
        while known != NONE {
            let node = &self.nodes[known as usize];
            if node.state == state {
                return;
            }
            known = node.earlier;
        }
        *self.bucket(state) = self.nodes.len() as u32;
        self.nodes.push(Node { state, parent, earlier });
        self.work += 1;
    }

    fn line_to(&self, last: usize, won: State) -> Vec<State> {
        let nodes = std::iter::successors(self.nodes.get(last), |node| {
            self.nodes.get(node.parent as usize)
        });
        let mut line: Vec<_> = [won].into_iter().chain(nodes.map(|node| node.state)).collect();
        line.reverse();
        line
    }
}
