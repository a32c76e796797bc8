//! The boards that the search for a puzzle starts from.

use super::{
    Mix,
    mutator::{BoardMutator, has_piece, is_free},
    rating::Rated,
};
use crate::maze::{
    Algorithm, Cat, Cell, Gate, Layout, Parts, Percent, Piece, PieceKind, Side, Style,
    carve::Carving,
    pieces::{Ice, Site},
};

impl BoardMutator {
    /// A board with random walls and everything placed at random, which may have no win.
    pub fn random_board(&mut self) -> Parts {
        let (Mix { ice, holes, flaps, switches, crates, keys, crumbs, .. }, dice) =
            (self.mix, &mut self.dice);
        // Cats roam over open ground, which on a large board makes too many states.
        let opened_for_cats = (2_000 / self.grid.cell_count() as u32).min(40);
        // The shares of walls to knock out of a perfect maze, and of cells to freeze, in percent.
        let (opened, frozen) = match (self.mix.cats, ice) {
            (0, false) => (8, 0),
            (0, true) => (55, 80),
            (_, false) => (opened_for_cats, 0),
            (_, true) => (opened_for_cats, 30),
        };
        let mut layout = Layout::closed(self.grid);
        let tree =
            Carving { algorithm: Algorithm::Kruskal, root: Cell(0), winding: Percent::default() };
        _ = tree.apply(&mut layout, dice, &mut ());
        let mut passages = Vec::new();
        for &(pair, side) in &self.sides {
            if layout.open_sides(pair[0]).contains(side) || dice.chance(opened) {
                layout.link(pair[0], side);
                passages.push(pair);
            }
        }

        let mut cells: Vec<_> = self.grid.cells().collect();
        dice.shuffle(&mut cells);
        let ice = cells[..cells.len() * frozen / 100].to_vec();
        cells.retain(|&cell| ![self.start, self.goal].contains(&Some(cell)));
        dice.shuffle(&mut cells);
        dice.shuffle(&mut passages);
        // The smallest board has a cell for each thing, and a passage for each piece in one.
        let mut free = || cells.pop().unwrap_or(Cell(0));
        let (start, goal) =
            (self.start.unwrap_or_else(&mut free), self.goal.unwrap_or_else(&mut free));
        let mut pieces: Vec<_> = ice.into_iter().map(|cell| Piece::Ice(Ice(cell))).collect();
        for &cat in &self.cats {
            pieces.push(Piece::Cat(Cat { cell: free(), ..cat }));
        }
        for between in passages.drain(..keys) {
            pieces.push(Piece::Gate(Gate { between, key: free() }));
        }
        for (kind, count) in [(PieceKind::Switch, switches), (PieceKind::Crate, crates)] {
            pieces.extend((0..count).filter_map(|_| kind.at(Site::in_cell(free()), 0)));
        }
        let shutters = 2 * switches.min(1);
        for (kind, count) in
            [(PieceKind::Hole, holes), (PieceKind::Flap, flaps), (PieceKind::Shutter, shutters)]
        {
            for between in passages.drain(..count) {
                let variant = dice.below(kind.facts().variants.into()) as u8;
                pieces.extend(kind.at(Site::in_passage(between), variant));
            }
        }
        Parts {
            crumbs: (0..crumbs).map(|_| free()).collect(),
            pieces: pieces.into_iter().collect(),
            ..Parts::new(layout, Style::Puzzle, start, vec![goal])
        }
    }

    /// A board to begin a climb from. Nine times in ten it is `base`, if there is one, with gates
    /// added and with keys and crumbs along its line. Otherwise it is random.
    pub fn fresh_board(&mut self, base: Option<&Rated>) -> Parts {
        let Some(Rated { board, line, .. }) = base.filter(|_| self.dice.chance(90)) else {
            return self.random_board();
        };
        let mut board = board.clone();
        let mut cells: Vec<_> = self.grid.cells().filter(|&cell| is_free(&board, cell)).collect();
        self.dice.shuffle(&mut cells);
        // The cells that the mouse stops in come first.
        cells.sort_by_key(|&cell| line.iter().all(|state| state.cell() != cell));
        let is_plain = |&&(pair, side): &&([Cell; 2], Side)| {
            board.layout.open_sides(pair[0]).contains(side) && !has_piece(&board, pair)
        };
        let mut passages: Vec<_> =
            self.sides.iter().filter(is_plain).map(|&(pair, _)| pair).collect();
        self.dice.shuffle(&mut passages);
        board.crumbs = cells.drain(..self.mix.crumbs).collect();
        for (between, key) in passages.into_iter().zip(cells).take(self.mix.keys) {
            board.pieces.push(Piece::Gate(Gate { between, key }));
        }
        board
    }
}
