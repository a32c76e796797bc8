//! Trying out moves that someone has written down, such as those of a pupil's program.
//!
//! They are played as keys would be: a move into a wall is a bump, which costs no turn, and play goes on.

use super::{Move, State, advance};
use crate::maze::{Maze, Shape, Side};

/// The most moves that are read. The route through the largest maze that can be played is shorter.
const MOST_MOVES: usize = 20_000_000;

/// Why some text is not a list of moves for a maze.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadMoves {
    #[error(
        "move {number} is {found:?}: a move is U, D, L or R, . for a wait, or < or > for stairs"
    )]
    Letter { number: usize, found: char },
    #[error("moves are letters only for a maze with square cells")]
    NotSquare,
    #[error("there are more than {MOST_MOVES} moves")]
    TooMany,
}

/// Reads the letters that [`Maze::moves_along`] writes, in either case, or arrows. The spaces, commas,
/// quotes and brackets that a program may print round them are skipped.
pub fn parse_moves(text: &str, maze: &Maze) -> Result<Vec<Move>, BadMoves> {
    if maze.grid().shape() != Shape::Square {
        return Err(BadMoves::NotSquare);
    }
    let mut moves = Vec::new();
    for found in text.chars().filter(|&found| !found.is_whitespace() && !",\"'[]".contains(found)) {
        moves.push(match found.to_ascii_uppercase() {
            'U' | '↑' => Move::Step(Side::NORTH),
            'R' | '→' => Move::Step(Side::EAST),
            'D' | '↓' => Move::Step(Side::SOUTH),
            'L' | '←' => Move::Step(Side::WEST),
            '<' => Move::Step(Side::UP),
            '>' => Move::Step(Side::DOWN),
            '.' | '•' => Move::Wait,
            _ => return Err(BadMoves::Letter { number: moves.len() + 1, found }),
        });
        if moves.len() > MOST_MOVES {
            return Err(BadMoves::TooMany);
        }
    }
    Ok(moves)
}

/// What came of some moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// The state after the last move that was played.
    pub state: State,
    /// The moves that the rules allowed.
    pub steps: usize,
    /// The moves that the rules refused.
    pub bumps: usize,
    /// The number of the first refused move, counted from 1, and the state in which it was tried.
    pub first_bump: Option<(usize, State)>,
}

impl Trial {
    /// Plays the moves until they run out, or the mouse has won or been caught.
    pub fn of(maze: &Maze, moves: &[Move]) -> Self {
        let mut trial = Self { state: State::start(maze), steps: 0, bumps: 0, first_bump: None };
        for (number, &next) in (1..).zip(moves) {
            if trial.state.is_won(maze) || trial.state.is_caught() {
                break;
            }
            if let Some(turn) = advance(maze, trial.state, next) {
                trial.state = turn.state;
                trial.steps += 1;
            } else {
                trial.first_bump.get_or_insert((number, trial.state));
                trial.bumps += 1;
            }
        }
        trial
    }

    /// How many of the moves were played.
    pub fn played(self) -> usize {
        self.steps + self.bumps
    }
}
