//! The search behind a hint: finding the best way to win from where the mouse stands. In a puzzle
//! that can take seconds, so it is a task that can run in the background.

use serde::{Deserialize, Serialize};

use crate::{
    game::{level::for_worker, player::Run},
    maze::{
        Cell, Maze, Progress, Solution, Solver,
        rules::{self, Move, State},
    },
    platform::Task,
};

/// The best way to win: go back `steps_back` steps, and then follow `route`.
#[derive(Serialize, Deserialize)]
pub struct WayOn {
    /// The cells of the way, beginning at the place to go back to.
    pub(super) route: Vec<Cell>,
    /// The moves that lead along it.
    pub(super) moves: Vec<Move>,
    /// How many steps lead back to the route's first cell, or in a puzzle must be taken back.
    pub(super) steps_back: usize,
}

/// A copy of all that the search needs to know about the maze and the player's moves.
#[derive(Serialize, Deserialize)]
pub struct HintSearch {
    #[serde(with = "for_worker::maze")]
    maze: Maze,
    moves: Vec<Move>,
    /// The cells from the start to the mouse, without detours.
    live_route: Vec<Cell>,
}

impl HintSearch {
    pub fn new(maze: &Maze, run: &Run) -> Self {
        let (moves, live_route) = (run.moves().list().to_vec(), run.trail().live_route().to_vec());
        Self { maze: maze.clone(), moves, live_route }
    }

    /// About how many cells or states the search may touch.
    pub fn work(&self) -> usize {
        // A puzzle is solved once for each step of a binary search over the moves made.
        let halvings =
            if self.maze.needs_state_search() { (self.moves.len() + 1).ilog2() + 1 } else { 0 };
        self.maze.parts().work_to_solve().saturating_mul(1 + halvings as usize)
    }

    /// Solves an ordinary maze from `now`. The part of the solution that retraces the mouse's own
    /// route becomes the steps back.
    fn in_maze(&self, now: State, progress: &Progress) -> Option<WayOn> {
        let WayOn { mut route, mut moves, .. } = self.way_from(now, progress)?;
        let behind = self.live_route.iter().rev();
        let steps_back = route.iter().zip(behind).take_while(|(a, b)| a == b).count() - 1;
        route.drain(..steps_back);
        moves.drain(..steps_back);
        Some(WayOn { route, moves, steps_back })
    }

    /// Solves a puzzle from the last state that can still be won. `states` are those that the
    /// player has been through, from the start.
    fn in_puzzle(&self, states: &[State], progress: &Progress) -> Option<WayOn> {
        // A puzzle that is lost stays lost, so a binary search finds the last turn at which it was
        // not.
        let not_lost = states.partition_point(|&state| !self.is_lost(state, progress));
        let last = not_lost.checked_sub(1)?;

        Some(WayOn {
            steps_back: states.len() - not_lost,
            ..self.way_from(states[last], progress)?
        })
    }

    fn is_lost(&self, state: State, progress: &Progress) -> bool {
        Solver::BreadthFirst.solve_at(&self.maze, state, &mut progress.counter())
            == Ok(Solution::NoRoute)
    }

    fn way_from(&self, mut state: State, progress: &Progress) -> Option<WayOn> {
        let moves = self.maze.winning_moves(state, progress)?;
        let mut route = vec![state.cell()];
        for &next in &moves {
            state = rules::advance(&self.maze, state, next)?.state;
            route.push(state.cell());
        }
        Some(WayOn { route, moves, steps_back: 0 })
    }
}

impl Task for HintSearch {
    /// The way on, or `None` if there are too many states to search.
    type Output = Option<WayOn>;

    fn run(self, progress: &Progress) -> Option<WayOn> {
        let mut states = vec![State::start(&self.maze)];
        states.extend(rules::play(&self.maze, &self.moves)?.iter().map(|turn| turn.state));
        if self.maze.needs_state_search() {
            self.in_puzzle(&states, progress)
        } else {
            self.in_maze(*states.last()?, progress)
        }
    }

    fn unfinished(_was_cancelled: bool) -> Option<WayOn> {
        None
    }
}
