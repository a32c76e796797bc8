//! For each rule of a piece, a tiny board that shows it. Its cells are numbered like this:
//!
//! ```text
//! 0 1 2 3
//! 4 5 6 7
//! ```

use crate::maze::{
    Cell, Grid, Layout, Maze, Parts, Piece, PieceKind, Shape, Size, Style, pieces::Site,
};

pub const COLUMNS: u8 = 4;
pub const ROWS: u8 = 2;

/// A tiny board, and the marks drawn on it to explain a rule. Cells are given by their numbers.
#[derive(Default)]
pub struct Example {
    /// The cell that the mouse stands in.
    pub mouse: u32,
    /// The cell that the cheese is shown in, if the rule needs one.
    pub cheese: Option<u32>,
    pub pieces: Vec<Piece>,
    /// The pairs of cells with a wall between them.
    pub walls: &'static [[u32; 2]],
    /// The cells that a cat steps through, which are shown numbered in this order.
    pub steps: &'static [u32],
    /// The cell to which an arrow shows the mouse, or what it pushes, going along the top row.
    pub arrow_to: Option<u8>,
    /// A cell that is marked with a cross, to show that the cat cannot get there.
    pub barred: Option<u32>,
}

impl Example {
    /// The example for a kind of piece. `variant` picks one of its forms, such as the slow cat.
    pub fn of(kind: PieceKind, variant: u8) -> Self {
        let in_cell = |kind: PieceKind, cell| kind.at(Site::in_cell(Cell(cell)), variant);
        let in_passage = |pair: [u32; 2]| kind.at(Site::in_passage(pair.map(Cell)), variant);
        let plain = Self::default();
        match kind {
            PieceKind::Cat => {
                // The cat's steps for each variant: fast and across first, fast and down first, and
                // then the same two when slow.
                let steps: [&[u32]; 4] = [&[1, 5], &[4, 5], &[1], &[4]];
                let walls: &[_] = if variant == 0 { &[[1, 2]] } else { &[] };
                Self { mouse: 7, walls, steps: steps[usize::from(variant)], ..plain }
                    .with([in_cell(kind, 0)])
            }
            PieceKind::Ice => {
                Self { arrow_to: Some(3), ..plain }.with([in_cell(kind, 1), in_cell(kind, 2)])
            }
            PieceKind::Gate => {
                let site = Site { cell: Some(Cell(5)), passage: Some([Cell(2), Cell(3)]) };
                Self { cheese: Some(7), walls: &[[6, 7]], ..plain }.with([kind.at(site, variant)])
            }
            PieceKind::Flap => Self { barred: Some(5), ..plain }.with([
                in_passage([1, 2]),
                in_passage([5, 6]),
                in_cell(PieceKind::Cat, 6),
            ]),
            PieceKind::Switch | PieceKind::Shutter => {
                let shutter = |pair: [u32; 2], variant| {
                    PieceKind::Shutter.at(Site::in_passage(pair.map(Cell)), variant)
                };
                plain.with([in_cell(PieceKind::Switch, 1), shutter([2, 3], 0), shutter([6, 7], 1)])
            }
            PieceKind::Crate => Self { arrow_to: Some(2), barred: Some(6), ..plain }.with([
                in_cell(kind, 1),
                in_cell(kind, 6),
                in_cell(PieceKind::Cat, 5),
            ]),
            PieceKind::Hole => Self { arrow_to: Some(3), barred: Some(6), ..plain }.with([
                in_passage([1, 2]),
                in_passage([5, 6]),
                in_cell(PieceKind::Cat, 5),
            ]),
        }
    }

    fn with(self, pieces: impl IntoIterator<Item = Option<Piece>>) -> Self {
        Self { pieces: pieces.into_iter().flatten().collect(), ..self }
    }

    /// The board as a maze, without its walls.
    pub fn maze(&self) -> Option<Maze> {
        let grid = Grid::new(Shape::Square, Size::new(COLUMNS.into(), ROWS.into()))?;
        let cheese = Cell(self.cheese.unwrap_or(3));
        let open = Parts::new(
            Layout::closed(grid).without_walls(),
            Style::Puzzle,
            Cell(self.mouse),
            vec![cheese],
        );
        Maze::assemble(Parts { pieces: self.pieces.iter().copied().collect(), ..open }).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        art::look,
        maze::{Rule, rules::State},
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
}
