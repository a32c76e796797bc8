//! The idea behind the next part of a puzzle's solution: something that has to happen, without the
//! moves that bring it about.

use serde::{Deserialize, Serialize};

use crate::maze::{
    Cell, Maze, PieceKind,
    pieces::Slot,
    rules::{self, Happening, Move, State},
};

/// A cat has been lured somewhere if it then stays there for this many turns.
const SHORTEST_STAY: usize = 2;
/// Anything that happens in fewer turns than this is too plain to be an idea.
const FEWEST_TURNS: usize = 3;

/// Something that has to happen in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idea {
    pub deed: Deed,
    pub cell: Cell,
}

/// What has to happen. A slot is the number of a piece among those that move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// This cat must come to the cell, or tread on the switch there.
    Lure(Slot),
    /// This crate must be pushed to the cell.
    Push(Slot),
    /// The mouse must pick up the key or the crumb there.
    Fetch,
    /// The mouse must tread on the switch there.
    Press,
    /// The mouse must get to the cell.
    Reach,
}

impl Idea {
    /// The first idea in these winning moves, or `None` if there are no moves.
    pub fn of(maze: &Maze, from: State, moves: &[Move]) -> Option<Self> {
        let mut states = vec![from];
        for &next in moves {
            states.push(rules::advance(maze, *states.last()?, next)?.state);
        }
        let mut ideas = (FEWEST_TURNS - 1..moves.len())
            .filter_map(|turn| Self::in_turn(maze, &states[turn..], moves[turn]))
            // To ask for a piece to be where it stands now would seem to ask for nothing.
            .filter(|idea| match idea.deed {
                Deed::Lure(slot) | Deed::Push(slot) => from.place(slot) != idea.cell,
                Deed::Fetch | Deed::Press | Deed::Reach => true,
            });
        // With nothing else to tell, a place half way makes the rest a smaller puzzle.
        let is_nearly_over = moves.len() < 2 * FEWEST_TURNS;
        let place = if is_nearly_over { moves.len() } else { moves.len().div_ceil(2) };
        let on_the_way =
            states[place..].iter().map(|state| state.cell()).find(|&cell| cell != from.cell());
        ideas.next().or(on_the_way.map(|cell| Self { deed: Deed::Reach, cell }))
    }

    /// Whether it comes about in this turn.
    pub fn happens(self, maze: &Maze, before: State, made: Move) -> bool {
        let wanted = match self.deed {
            Deed::Lure(slot) | Deed::Push(slot) if self.is_passing(maze) => {
                Happening::PieceEntered(slot, self.cell)
            }
            Deed::Lure(slot) | Deed::Push(slot) => {
                let after = rules::advance(maze, before, made).map(|turn| turn.state);
                return after
                    .is_some_and(|after| !after.is_caught() && after.place(slot) == self.cell);
            }
            Deed::Fetch | Deed::Press => Happening::MouseEntered(self.cell),
            Deed::Reach => {
                let after = rules::advance(maze, before, made);
                return after.is_some_and(|turn| turn.state.cell() == self.cell);
            }
        };
        rules::happenings(maze, before, made).contains(&wanted)
    }

    /// Whether it could have been given in this maze. One that was read from a file may not fit.
    pub fn fits(self, maze: &Maze) -> bool {
        let has_piece = match self.deed {
            Deed::Lure(slot) | Deed::Push(slot) => slot < maze.piece_index().movers.len(),
            Deed::Fetch | Deed::Press | Deed::Reach => true,
        };
        has_piece && !maze.is_solid(self.cell)
    }

    /// Whether passing through the cell is enough, as it is for a switch.
    fn is_passing(self, maze: &Maze) -> bool {
        maze.piece_index().at(self.cell).any(|entry| entry.placed.piece.kind() == PieceKind::Switch)
    }

    /// What is worth telling of one turn. `states` begin with the one before it, and end at the win.
    fn in_turn(maze: &Maze, states: &[State], made: Move) -> Option<Self> {
        let mut last = None;
        for happening in rules::happenings(maze, states[0], made) {
            match happening {
                Happening::PickedUp(cell) => return Some(Self { deed: Deed::Fetch, cell }),
                Happening::Switched => return last,
                Happening::MouseEntered(cell) => last = Some(Self { deed: Deed::Press, cell }),
                Happening::PieceEntered(slot, cell) => {
                    last = Some(Self { deed: Deed::Lure(slot), cell })
                }
            }
        }
        // A crate's slot comes after the cats', and where it comes to rest matters more.
        let mut movers = maze.piece_index().movers.iter().enumerate().rev();
        movers.find_map(|(slot, piece)| {
            let cell = states[1].place(slot);
            let stay = states[2..].iter().take_while(|state| state.place(slot) == cell).count();
            let deed = if piece.facts().takes_turns { Deed::Lure(slot) } else { Deed::Push(slot) };
            (cell != states[0].place(slot) && stay >= SHORTEST_STAY).then_some(Self { deed, cell })
        })
    }
}
