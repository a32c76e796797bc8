//! Two simple simulated players, who test how hard a puzzle is.
//!
//! One heads for the cheese, and only avoids being caught at once. The other looks a few turns
//! ahead. A puzzle that they seldom win needs an idea.

use crate::maze::{
    Cell, Dice, Maze, PerCell, distances,
    rules::{self, Event, Move, State},
};

/// How many turns each player looks ahead.
const FORESIGHT: [u32; 2] = [1, 4];
/// How many times each player tries a puzzle.
pub(crate) const TRIES: usize = 8;
/// A player gives up after this many turns that bring it no nearer than it has been.
const PATIENCE: u32 = 8;
const MOST_TURNS: usize = 1_000;

/// How many tries each player wins. `work` counts the states that they look at.
pub(super) fn wins(maze: &Maze, work: &mut usize) -> [usize; 2] {
    let start = State::start(maze);
    let steps_to = |cell| Some((cell, distances(maze.layout(), cell, &mut ()).ok()?));
    let places = start.pickups_left(maze).chain([maze.goals()[0]]);
    let mut player =
        Player { maze, steps: places.filter_map(steps_to).collect(), dice: Dice::new(0), work };
    FORESIGHT.map(|foresight| (0..TRIES).filter(|_| player.wins(foresight)).count())
}

struct Player<'a> {
    maze: &'a Maze,
    /// Each crumb, each key and the cheese, with the steps to it from every cell.
    steps: Vec<(Cell, PerCell<u32>)>,
    dice: Dice,
    work: &'a mut usize,
}

/// How near a state seems to a win: how many crumbs and keys are left, and the steps to the nearest
/// of them, or to the cheese if there are none. Less is better.
type Outlook = (usize, u32);

impl Player<'_> {
    /// Plays one try, looking `foresight` turns ahead, and says whether it won.
    fn wins(&mut self, foresight: u32) -> bool {
        let mut state = State::start(self.maze);
        let (mut nearest, mut turns_in_vain) = (self.outlook(state), 0);
        for _ in 0..MOST_TURNS {
            let turns = Move::ON_SQUARES.map(|wanted| rules::advance(self.maze, state, wanted));
            // Moves are ranked by the best outlook that they can lead to, then by the outlook
            // straight after them, and then by luck.
            let judged = turns.into_iter().flatten().filter_map(|turn| {
                Some((
                    self.best_after(turn, foresight)?,
                    self.outlook(turn.state),
                    self.dice.word(),
                    turn,
                ))
            });
            let Some((_, outlook, _, turn)) =
                judged.min_by_key(|&(best, now, luck, _)| (best, now, luck))
            else {
                return false;
            };
            turns_in_vain = if outlook < nearest { 0 } else { turns_in_vain + 1 };
            if turn.event == Event::Won || turns_in_vain > PATIENCE {
                return turn.event == Event::Won;
            }
            (state, nearest) = (turn.state, nearest.min(outlook));
        }
        false
    }

    /// The best outlook after `foresight` turns, this one included, or at an earlier win. It comes
    /// with how many turns after this one that is. `None` means that every way is caught.
    fn best_after(&mut self, turn: rules::Turn, foresight: u32) -> Option<(Outlook, u32)> {
        *self.work += 1;
        match turn.event {
            Event::Caught => None,
            Event::Won => Some(((0, 0), 0)),
            _ if foresight == 1 => Some((self.outlook(turn.state), 0)),
            _ => Move::ON_SQUARES
                .into_iter()
                .filter_map(|wanted| {
                    self.best_after(rules::advance(self.maze, turn.state, wanted)?, foresight - 1)
                })
                .min()
                .map(|(outlook, turns)| (outlook, turns + 1)),
        }
    }

    fn outlook(&self, state: State) -> Outlook {
        let walk_to = |place| {
            self.steps.iter().find(|known| known.0 == place).map(|known| known.1[state.cell()])
        };
        let nearest = state.pickups_left(self.maze).filter_map(walk_to).min();
        let walk = nearest.or_else(|| walk_to(self.maze.goals()[0]));
        (state.pickups_left(self.maze).count(), walk.unwrap_or(0))
    }
}
