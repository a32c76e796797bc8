//! The hints that have been paid for and still hold. They are saved with the player's moves.

use serde::{Deserialize, Serialize};

use crate::{
    game::player::{Run, letters_of, moves_of},
    maze::{
        Cell, Idea, Maze,
        rules::{self, Move, State},
    },
};

/// How much a hint tells, from the cheapest to the dearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// Whether this is a wrong branch, or whether a puzzle can still be won.
    Branch,
    /// Where to go back to, or how many turns to take back.
    Junction,
    /// In a puzzle, the next thing that has to happen, without the moves.
    Idea,
    /// The next stretch of the route. A win after this counts as assisted, and earns no medal.
    Route,
    /// In a puzzle, the whole solution, which is played for the player.
    Solution,
}

impl Grade {
    /// What a hint of this grade costs.
    pub fn points(self, maze: &Maze, run: &Run) -> u32 {
        match self {
            // Anyone knows this much at the start of a puzzle, and once caught.
            Self::Branch if maze.allows_take_backs() && (run.steps() == 0 || run.is_caught()) => 0,
            Self::Branch => 2,
            Self::Junction | Self::Idea => 5,
            Self::Route | Self::Solution => 10,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShownHints {
    /// The junction to go back to, shown until the mouse is there.
    pub junction: Option<Cell>,
    /// A stretch of the route, shown until the mouse is at its end.
    pub stretch: Vec<Cell>,
    /// In a puzzle, a letter for each move from the start to where the hinted ones begin.
    pub(super) lead_in: String,
    /// A letter for each move that was hinted.
    pub(super) moves: String,
    /// The last idea that was given, with a letter for each move from the start to where it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) idea: Option<(Idea, String)>,
    /// What was last said of the place where the mouse stands.
    pub(super) answer: Option<Answer>,
}

/// What a hint said about the place where the mouse stood.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Answer {
    pub grade: Grade,
    /// How many steps lead back to the route, or how many turns must be taken back.
    pub steps_back: usize,
    /// The cell that those steps lead back to.
    pub return_to: Cell,
    /// How many steps lead from that cell to the win.
    pub steps_on: usize,
}

impl ShownHints {
    /// Whether these hints could have been given in this maze. Hints read from a file may not fit.
    pub(super) fn fit(&self, maze: &Maze) -> bool {
        let return_to = self.answer.map(|answer| answer.return_to);
        let mut cells = self.stretch.iter().copied().chain(self.junction).chain(return_to);
        let is_passage = |step: &[Cell]| maze.neighbours(step[0]).any(|next| next == step[1]);
        cells.all(|cell| !maze.is_solid(cell))
            && self.stretch.windows(2).all(is_passage)
            && self.idea.iter().all(|(idea, _)| idea.fits(maze))
    }

    /// The idea that was given, if the attempt has come by way of where it holds and has not yet
    /// brought it about.
    pub fn idea(&self, maze: &Maze, run: &Run) -> Option<Idea> {
        let (idea, lead_in) = self.idea.as_ref()?;
        let moves = run.moves().list();
        let is_done = (lead_in.len()..moves.len())
            .any(|turn| idea.happens(maze, run.state_after(turn), moves[turn]));
        (letters_of(moves).starts_with(lead_in) && !is_done && !run.is_won()).then_some(*idea)
    }

    /// The moves that were hinted, each with the state that it is made from.
    pub(super) fn moves_with_states(&self, maze: &Maze) -> Vec<(State, Move)> {
        let (mut state, mut moves) = (State::start(maze), Vec::new());
        for next in [moves_of(&self.lead_in), moves_of(&self.moves)].concat() {
            let Some(turn) = rules::advance(maze, state, next) else { break };
            moves.push((state, next));
            state = turn.state;
        }
        moves.into_iter().skip(self.lead_in.len()).collect()
    }
}
