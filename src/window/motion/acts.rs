//! What each character does in one turn, as a player would describe it: the mouse skids, or a cat
//! paws at a wall. The sprites, the sounds and the demonstrations of rules all follow this.

use crate::{
    game::player::Run,
    maze::{
        Axis, Cell, Maze, PieceKind, Point,
        rules::{self, Happening, Move, State},
    },
};

/// How the mouse gets through a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Gait {
    #[default]
    Walk,
    Wait,
    Skid,
    Push,
    Squeeze,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Acts {
    pub gait: Gait,
    pub cats: Vec<CatActs>,
    /// Whether a cat has just come into the next cell, without catching the mouse.
    pub startles: bool,
    /// Whether anyone treads on a switch.
    pub switches: bool,
    /// The passages with a flap that anyone goes through.
    pub flaps: Vec<[Cell; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CatActs {
    /// Where it stands before the turn, after its first step, and after its second.
    pub cells: [Cell; 3],
    /// The direction of whatever stopped it from taking all its steps.
    pub blocked: Option<Point>,
}

impl Acts {
    /// The acts of the run's turn with this index, or of standing still if it has none.
    pub fn in_run(maze: &Maze, run: &Run, turn: usize) -> Self {
        Self::of(maze, run.state_after(turn), run.moves().list().get(turn).copied())
    }

    /// The acts that follow from a move, if there is one and the rules allow it.
    pub fn of(maze: &Maze, before: State, made: Option<Move>) -> Self {
        let sitting = |cat| CatActs { cells: [before.place(cat); 3], blocked: None };
        let mut acts =
            Self { cats: (0..maze.cats().len()).map(sitting).collect(), ..Self::default() };
        let Some(made) = made.filter(|_| maze.moves_turn_by_turn()) else { return acts };
        let Some(after) = rules::advance(maze, before, made).map(|turn| turn.state) else {
            return acts;
        };

        let (mut mouse, mut taken) = (before.cell(), vec![0; acts.cats.len()]);
        acts.gait = if made == Move::Wait { Gait::Wait } else { Gait::Walk };
        for happening in rules::happenings(maze, before, made) {
            match happening {
                Happening::MouseEntered(cell) => {
                    if mouse != before.cell() {
                        acts.gait = Gait::Skid;
                    } else if acts.gait == Gait::Walk && holds(maze, PieceKind::Hole, [mouse, cell])
                    {
                        acts.gait = Gait::Squeeze;
                    }
                    acts.note_flap(maze, [mouse, cell]);
                    mouse = cell;
                }
                Happening::PieceEntered(cat, cell) if cat < acts.cats.len() => {
                    acts.note_flap(maze, [acts.cats[cat].cells[2], cell]);
                    taken[cat] += 1;
                    acts.cats[cat].cells[taken[cat].min(2)..].fill(cell);
                }
                Happening::PieceEntered(..) => acts.gait = Gait::Push,
                Happening::Switched => acts.switches = true,
                Happening::PickedUp(_) => {}
            }
        }
        if !after.is_caught() && !after.is_won(maze) {
            acts.note_reactions(maze, after, &taken);
        }
        acts
    }

    fn note_flap(&mut self, maze: &Maze, passage: [Cell; 2]) {
        if holds(maze, PieceKind::Flap, passage) {
            self.flaps.push(passage);
        }
    }

    /// Works out which cats were stopped after `taken` steps, and whether one came close.
    fn note_reactions(&mut self, maze: &Maze, after: State, taken: &[usize]) {
        for ((acts, cat), &taken) in self.cats.iter_mut().zip(maze.cats()).zip(taken) {
            let to_mouse = maze.grid().centre(after.cell()) - maze.grid().centre(acts.cells[2]);
            let wants_across =
                to_mouse.y == 0.0 || (cat.first == Axis::Horizontal && to_mouse.x != 0.0);
            let wanted = if wants_across {
                Point::new(to_mouse.x, 0.0)
            } else {
                Point::new(0.0, to_mouse.y)
            };
            acts.blocked = (taken < cat.steps.get() as usize).then(|| wanted.unit());
            self.startles |= taken > 0 && to_mouse.length() <= 1.0;
        }
    }
}

fn holds(maze: &Maze, kind: PieceKind, [from, to]: [Cell; 2]) -> bool {
    maze.piece_index()
        .at(from)
        .any(|entry| entry.placed.piece.kind() == kind && entry.placed.piece.site().joins(from, to))
}
