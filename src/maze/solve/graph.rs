//! Every state of a puzzle that play can reach, and the moves between them.
//!
//! A search for the fewest turns stops at its first win. Rating a puzzle needs more: which states
//! are lost, and how far each of the others is from a win. Thousands of graphs are built for one
//! puzzle, in a barely optimised build, so the loops here are plain ones.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::maze::{
    Maze,
    rules::{self, Event, Move, State},
};

/// The turns left of a state from which there is no win.
pub(crate) const LOST: u32 = u32::MAX;

/// The most moves that one state can have.
const MOVES: usize = Move::ON_SQUARES.len();

/// Ends a chain of [`StateGraph::ways_in`].
const NO_WAY: u32 = u32::MAX;

/// One state in which the mouse is free. Nodes are named by their place in [`StateGraph::nodes`].
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub state: State,
    /// The fewest turns that lead here from the start.
    pub depth: u32,
    /// The fewest turns that win from here, or [`LOST`].
    pub turns_left: u32,
    /// How many moves are not caught at once. That many entries of `next` and `moves` are used.
    pub move_count: usize,
    /// The node that each of those moves leads to.
    pub next: [u32; MOVES],
    pub moves: [Move; MOVES],
}

/// How far the exploring of a puzzle goes.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// It fails if no win takes this many turns or fewer.
    pub most_turns: u32,
    /// It fails if it meets more states than this before a win.
    pub most_states: usize,
    /// Once there is a win, it stops at this many states. Those beyond count as lost.
    pub enough_states: usize,
}

/// The states of one puzzle, nearest to the start first. It reuses its memory for the next puzzle.
#[derive(Default)]
pub(crate) struct StateGraph {
    pub nodes: Vec<Node>,
    /// The number of each state's node.
    numbers: FxHashMap<State, u32>,
    /// The nodes in which the puzzle is won.
    wins: Vec<u32>,
    /// For each node, the last of the moves that lead to it, as an index into `ways_in`.
    last_way_in: Vec<u32>,
    /// Each move: the node that it leaves, and the index of the previous move to the same node.
    ways_in: Vec<(u32, u32)>,
}

impl StateGraph {
    /// Explores a puzzle breadth first, and says whether it can be won within the limits.
    pub fn explore(&mut self, maze: &Maze, limits: Limits) -> bool {
        self.nodes.clear();
        self.numbers.clear();
        self.wins.clear();
        self.last_way_in.clear();
        self.ways_in.clear();
        self.node_of(State::start(maze), 0);

        let mut number = 0;
        while number < self.nodes.len() {
            if !self.wins.is_empty() {
                if self.nodes.len() > limits.enough_states {
                    break;
                }
            } else if self.nodes.len() > limits.most_states
                || self.nodes[number].depth >= limits.most_turns
            {
                return false;
            }
            self.add_moves_from(number, maze);
            number += 1;
        }
        self.count_turns_left();
        !self.wins.is_empty()
    }

    /// The fewest turns that win.
    pub fn par(&self) -> usize {
        self.nodes[0].turns_left as usize
    }

    /// The nodes along one shortest win, from the start, and the moves between them.
    pub fn best_line(&self) -> (Vec<Node>, Vec<Move>) {
        let (mut line, mut moves) = (vec![self.nodes[0]], Vec::new());
        while let Some(&node) = line.last()
            && let Some(index) = node.onward().iter().position(|&next| self.is_nearer(&node, next))
        {
            line.push(self.nodes[node.next[index] as usize]);
            moves.push(node.moves[index]);
        }
        (line, moves)
    }

    /// How many different shortest wins there are.
    pub fn best_line_count(&self) -> u32 {
        let mut lines_to = vec![0_u32; self.nodes.len()];
        lines_to[0] = 1;
        // Along a shortest win each node is deeper than the last, and so later in the list.
        for (number, node) in self.nodes.iter().enumerate() {
            if lines_to[number] == 0 {
                continue;
            }
            for &next in node.onward().iter().filter(|&&next| self.is_nearer(node, next)) {
                lines_to[next as usize] = lines_to[next as usize].saturating_add(lines_to[number]);
            }
        }
        self.wins.iter().fold(0, |count, &win| lines_to[win as usize].saturating_add(count))
    }

    /// Whether a node is a trap: one of its moves loses, although it is not caught at once.
    pub fn is_trap(&self, node: &Node) -> bool {
        node.onward().iter().any(|&next| self.nodes[next as usize].turns_left == LOST)
    }

    fn is_nearer(&self, node: &Node, next: u32) -> bool {
        self.nodes[next as usize].turns_left < node.turns_left
    }

    #[inline(always)]
    fn add_moves_from(&mut self, number: usize, maze: &Maze) {
        let Node { state, depth, .. } = self.nodes[number];
        let mut index = 0;
        while index < MOVES {
            let wanted = Move::ON_SQUARES[index];
            index += 1;
            let Some(turn) = rules::advance(maze, state, wanted) else { continue };
            if turn.state.is_caught() {
                continue;
            }
            let next = self.node_of(turn.state, depth + 1);
            if matches!(turn.event, Event::Won) && self.nodes[next as usize].turns_left == LOST {
                self.nodes[next as usize].turns_left = 0;
                self.wins.push(next);
            }
            self.ways_in.push((number as u32, self.last_way_in[next as usize]));
            self.last_way_in[next as usize] = self.ways_in.len() as u32 - 1;

            let node = &mut self.nodes[number];
            (node.next[node.move_count], node.moves[node.move_count]) = (next, wanted);
            node.move_count += 1;
        }
    }

    /// The number of a state's node, which is added if the state is new.
    #[inline(always)]
    fn node_of(&mut self, state: State, depth: u32) -> u32 {
        match self.numbers.entry(state) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let (next, moves) = ([0; MOVES], [Move::Wait; MOVES]);
                self.nodes.push(Node {
                    state,
                    depth,
                    turns_left: LOST,
                    move_count: 0,
                    next,
                    moves,
                });
                self.last_way_in.push(NO_WAY);
                *new.insert(self.nodes.len() as u32 - 1)
            }
        }
    }

    /// Searches backward from the wins. Whatever it does not reach stays lost.
    fn count_turns_left(&mut self) {
        let (mut queue, mut done) = (self.wins.clone(), 0);
        while done < queue.len() {
            let number = queue[done] as usize;
            let turns_left = self.nodes[number].turns_left + 1;
            let mut way = self.last_way_in[number];
            while way != NO_WAY {
                let (before, earlier_way) = self.ways_in[way as usize];
                if self.nodes[before as usize].turns_left == LOST {
                    self.nodes[before as usize].turns_left = turns_left;
                    queue.push(before);
                }
                way = earlier_way;
            }
            done += 1;
        }
    }
}

impl Node {
    /// The nodes that its moves lead to.
    #[inline(always)]
    pub fn onward(&self) -> &[u32] {
        &self.next[..self.move_count]
    }
}
