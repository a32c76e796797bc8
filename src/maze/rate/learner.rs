//! The learner: a simulated player who knows a puzzle's rules, and has no plan.
//!
//! It never makes a move that is caught at once. Of the others it takes the one with the least of:
//! its visits to that state, plus half the walk from there to the next thing that it needs, plus a
//! random number below 1. Five moves after the puzzle is lost it starts again, and remembers its
//! visits. It is a model, and has not been compared with people on these puzzles.

use super::Effort;
use crate::maze::{
    Cell, Dice, Maze, PerCell, distances,
    rules::State,
    solve::{LOST, StateGraph},
};

/// How many moves the learner makes in a lost puzzle before it notices.
const MOVES_WHILE_LOST: u32 = 5;

/// Scores are whole numbers, in which a visit counts this much. One random word then has enough
/// bits for all of a state's moves.
const VISIT: u32 = 1 << LUCK_BITS;
const LUCK_BITS: u32 = 6;

/// A run is cut off after this many moves, which is far past the hardest level.
const MOST_MOVES: u32 = 400_000;
/// A puzzle is rated by this many runs, or by fewer once they have made `ENOUGH_MOVES` in all.
const MOST_RUNS: usize = 24;
const FEWEST_RUNS: usize = 4;
const ENOUGH_MOVES: usize = 300_000;

/// A learner on one puzzle, whose states have been explored and include a win.
pub(crate) struct Learner<'a> {
    graph: &'a StateGraph,
    /// For each state, the steps from the mouse to the nearest key or crumb that is left, or else
    /// to the cheese. They go round walls, and take no notice of pieces.
    pub walks: Vec<u32>,
    /// How many moves all its runs have made.
    pub moves_made: usize,
}

impl<'a> Learner<'a> {
    pub fn new(maze: &Maze, graph: &'a StateGraph) -> Self {
        let walks_to = |cell| distances(maze.layout(), cell, &mut ()).unwrap_or_default();
        let pickups: Vec<(Cell, PerCell<u32>)> =
            State::start(maze).pickups_left(maze).map(|cell| (cell, walks_to(cell))).collect();
        // Of a region of goals, the one that a shortest win reaches stands for all.
        let won = graph.nodes.iter().find(|node| node.turns_left == 0);
        let to_cheese = walks_to(won.map_or(maze.goals()[0], |node| node.state.cell()));

        let cells = maze.grid().cell_count() as u32;
        let mut walks = Vec::with_capacity(graph.nodes.len());
        for node in &graph.nodes {
            let mouse = node.state.cell();
            let mut nearest = cells;
            if !pickups.is_empty() {
                for left in node.state.pickups_left(maze) {
                    for (_, walks) in pickups.iter().filter(|(cell, _)| *cell == left) {
                        nearest = nearest.min(walks[mouse]);
                    }
                }
            }
            // A pickup that is walled off is no use, so the cheese is next.
            walks.push(if nearest < cells { nearest } else { to_cheese[mouse].min(cells) });
        }
        Self { graph, walks, moves_made: 0 }
    }

    /// The puzzle's effort, as it is shown and rated. The same puzzle always gets the same.
    pub fn effort(&mut self) -> Effort {
        let (mut dice, mut runs, before) = (Dice::new(0), Vec::new(), self.moves_made);
        while runs.len() < FEWEST_RUNS
            || (runs.len() < MOST_RUNS && self.moves_made - before < ENOUGH_MOVES)
        {
            runs.push(self.run(MOST_MOVES, &mut dice));
        }
        Effort::mean(&runs)
    }

    /// Plays until it wins, or has made `most_moves`.
    pub fn run(&mut self, most_moves: u32, dice: &mut Dice) -> Effort {
        let nodes = self.graph.nodes.as_slice();
        let mut scores: Vec<u32> = self.walks.iter().map(|walk| walk * (VISIT / 2)).collect();
        let scores = scores.as_mut_slice();
        let (mut at, mut moves, mut moves_while_lost) = (0, 0, 0);
        scores[0] += VISIT;

        while nodes[at].turns_left != 0 && moves < most_moves {
            let node = &nodes[at];
            if node.move_count == 0 || moves_while_lost == MOVES_WHILE_LOST {
                (at, moves_while_lost) = (0, 0);
                scores[0] += VISIT;
                continue;
            }
            if node.turns_left == LOST {
                moves_while_lost += 1;
            }
            let (mut luck, mut least, mut index) = (dice.word(), u32::MAX, 0);
            while index < node.move_count {
                let next = node.next[index] as usize;
                let score = scores[next] + (luck & (VISIT - 1));
                if score < least {
                    (least, at) = (score, next);
                }
                luck >>= LUCK_BITS;
                index += 1;
            }
            scores[at] += VISIT;
            moves += 1;
        }
        self.moves_made += moves as usize;
        Effort::of_moves(moves)
    }
}
