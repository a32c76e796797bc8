//! For each rule of a piece, a tiny board that shows it. Its cells are numbered like this:
//!
//! ```text
//! 0 1 2 3
//! 4 5 6 7
//! ```

use crate::maze::{
    Cell, Grid, Layout, Maze, Parts, Piece, PieceKind, Shape, Side, Size, Style, pieces::Site,
    rules::Move,
};

pub const COLUMNS: u8 = 4;
pub const ROWS: u8 = 2;

/// A tiny board, and the moves that show a rule on it. Cells are given by their numbers.
#[derive(Default)]
pub struct Example {
    /// The cell that the mouse starts in.
    mouse: u32,
    /// The cell that the cheese is shown in, if the rule needs one.
    pub cheese: Option<u32>,
    pieces: Vec<Piece>,
    /// The pairs of cells with a wall between them.
    pub walls: &'static [[u32; 2]],
    /// A letter for each move, or a dot for a wait. One that the rules refuse shows a bump.
    letters: &'static str,
}

impl Example {
    /// The example for a kind of piece. `variant` picks one of its forms, such as the slow cat.
    pub fn of(kind: PieceKind, variant: u8) -> Self {
        let in_cell = |kind: PieceKind, cell| kind.at(Site::in_cell(Cell(cell)), variant);
        let in_passage = |pair: [u32; 2]| kind.at(Site::in_passage(pair.map(Cell)), variant);
        let playing = |letters| Self { letters, ..Self::default() };
        match kind {
            // The cat runs into a wall and stays there, until the mouse shows it the way round.
            PieceKind::Cat if variant == 0 => {
                Self { mouse: 3, walls: &[[2, 3]], ..playing("..D") }.with([in_cell(kind, 0)])
            }
            PieceKind::Cat => Self { mouse: 7, ..playing(if variant == 1 { ".." } else { "..." }) }
                .with([in_cell(kind, 0)]),
            PieceKind::Ice => playing("RL").with([in_cell(kind, 1), in_cell(kind, 2)]),
            PieceKind::Gate => {
                let site = Site { cell: Some(Cell(5)), passage: Some([Cell(2), Cell(3)]) };
                Self { mouse: 2, cheese: Some(3), walls: &[[6, 7]], ..playing("RDLURR") }
                    .with([kind.at(site, variant)])
            }
            PieceKind::Flap => {
                Self { walls: &[[5, 6]], ..playing("RRLL") }.with([in_passage([1, 2])])
            }
            PieceKind::Switch | PieceKind::Shutter => {
                let shutter = |pair: [u32; 2], variant| {
                    PieceKind::Shutter.at(Site::in_passage(pair.map(Cell)), variant)
                };
                playing("RRR").with([
                    in_cell(PieceKind::Switch, 1),
                    shutter([2, 3], 0),
                    shutter([6, 7], 1),
                ])
            }
            PieceKind::Crate => playing("RR").with([in_cell(kind, 1), in_cell(PieceKind::Cat, 3)]),
            PieceKind::Hole => Self { mouse: 1, walls: &[[5, 6]], ..playing("RR") }
                .with([in_passage([1, 2]), in_cell(PieceKind::Cat, 4)]),
        }
    }

    fn with(self, pieces: impl IntoIterator<Item = Option<Piece>>) -> Self {
        Self { pieces: pieces.into_iter().flatten().collect(), ..self }
    }

    pub fn moves(&self) -> Vec<Move> {
        let step = |letter| {
            Some(Move::Step(
                [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST]["URDL".find(letter)?],
            ))
        };
        self.letters.chars().map(|letter| step(letter).unwrap_or(Move::Wait)).collect()
    }

    /// The board as a maze. Without a cheese of its own, it has one where the mouse never goes.
    pub fn maze(&self) -> Option<Maze> {
        let grid = Grid::new(Shape::Square, Size::new(COLUMNS.into(), ROWS.into()))?;
        let mut layout = Layout::closed(grid).without_walls();
        for &[from, to] in self.walls {
            layout.unlink(Cell(from), grid.side_toward(Cell(from), Cell(to))?);
        }
        let open = Parts::new(
            layout,
            Style::Puzzle,
            Cell(self.mouse),
            vec![Cell(self.cheese.unwrap_or(6))],
        );
        Maze::assemble(Parts { pieces: self.pieces.iter().copied().collect(), ..open }).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        art::look,
        maze::{
            Rule,
            rules::{State, advance},
        },
    };

    #[test]
    fn every_rule_of_a_piece_has_an_example_in_which_that_piece_can_be_seen() {
        for rule in Rule::all() {
            let Rule::Piece(kind, variant) = rule else { continue };
            let maze = Example::of(kind, variant).maze().unwrap();
            let piece =
                maze.pieces().placed().find(|placed| Rule::of(placed.piece) == rule).unwrap();
            let figures = look::of_piece(piece, maze.grid(), State::start(&maze));
            assert!(figures.iter().any(|figure| figure.sign.is_some()), "{rule:?}");
        }
    }

    #[test]
    fn every_example_is_changed_by_its_moves() {
        for rule in Rule::all() {
            let Rule::Piece(kind, variant) = rule else { continue };
            let example = Example::of(kind, variant);
            let maze = example.maze().unwrap();
            let (mut state, mut changes) = (State::start(&maze), 0);
            for made in example.moves() {
                let next = advance(&maze, state, made).map_or(state, |turn| turn.state);
                changes += usize::from(std::mem::replace(&mut state, next) != next);
            }
            assert!(changes > 0 && state.is_won(&maze) == example.cheese.is_some(), "{rule:?}");
        }
    }
}
