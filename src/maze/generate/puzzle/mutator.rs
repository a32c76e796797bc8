//! Random puzzle boards, and small random changes to them, for the search to try. A board's line is
//! the list of states along its shortest win.

use super::rating::Rated;
use crate::maze::{
    Algorithm, Axis, Bounded, Cat, Cell, Dice, Gate, Grid, Layout, Parts, Percent, Piece,
    PieceKind, Recipe, Side, Style,
    carve::Carving,
    grid::Square,
    pieces::{Hole, Ice, Site},
    rate::Mix,
    rules::State,
};

/// Makes and changes boards of one size and mix. On its boards no two things share a cell, and each
/// passage is listed with its earlier cell first.
pub(super) struct BoardMutator {
    grid: Grid,
    /// How many of each thing a board has.
    mix: Mix,
    /// The start, if the settings fix it. It is then never moved.
    start: Option<Cell>,
    /// The goal, if the settings fix it. It is then never moved.
    goal: Option<Cell>,
    /// The kinds of cat that every board gets. Their cells here mean nothing.
    cats: Vec<Cat>,
    /// Every pair of neighbours, with the side of the first that leads to the second.
    sides: Vec<([Cell; 2], Side)>,
    dice: Dice,
}

impl BoardMutator {
    pub fn new(recipe: &Recipe, mix: Mix, mut dice: Dice) -> Self {
        let grid = recipe.grid;
        let later = |cell| grid.neighbours(cell).filter(move |&(_, next)| next > cell);
        let sides =
            grid.cells().flat_map(|cell| later(cell).map(move |(side, next)| ([cell, next], side)));
        let cat = |steps, first| Cat { cell: Cell(0), steps: Bounded::clamped(steps), first };
        // Two cats of one kind would soon walk as one.
        let seconds = [cat(2, Axis::Vertical), cat(1, Axis::Horizontal), cat(1, Axis::Vertical)];
        let cats =
            [cat(2, Axis::Horizontal), seconds[dice.index(seconds.len())]][..mix.cats].to_vec();
        let [start, goal] = [recipe.from, recipe.to].map(|at| grid.cell_in(at?));
        Self { grid, mix, start, goal, cats, sides: sides.collect(), dice }
    }

    /// A board with random walls and everything placed at random, which may have no win.
    pub fn random_board(&mut self) -> Parts {
        let (Mix { ice, holes, keys, crumbs, .. }, dice) = (self.mix, &mut self.dice);
        // The shares of walls to knock out of a perfect maze, and of cells to freeze, in percent.
        let (opened, frozen) = match (self.mix.cats, ice) {
            (0, false) => (8, 0),
            (0, true) => (55, 80),
            (_, false) => (35, 0),
            (_, true) => (35, 30),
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
        // The smallest board has a cell for each thing, and a passage for each gate and hole.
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
        for &between in &passages[..holes] {
            pieces.push(Piece::Hole(Hole(between)));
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

    /// A copy of the board with at most one random change. Walls and the pieces in passages mostly
    /// change near the line, where that is most likely to matter.
    pub fn changed(&mut self, Rated { board, line, .. }: &Rated) -> Parts {
        let mut board = board.clone();
        let edges = self.mix.keys + self.mix.holes;
        match self.dice.below(100) {
            0..20 => self.move_thing(&mut board),
            20..30 if self.mix.keys > 0 => self.put_gate_on_line(&mut board, line),
            30..45 if edges > 0 => self.move_passage_piece(&mut board, line),
            45..60 if self.mix.ice => self.move_ice(&mut board),
            _ => self.flip_wall(&mut board, line),
        }
        board
    }

    /// Picks a random side of a cell, mostly one where the mouse or a cat stands along the line. It
    /// is `None` if that side is the border or has a piece.
    fn plain_side(&mut self, board: &Parts, line: &[State]) -> Option<([Cell; 2], Side)> {
        let state = line[self.dice.index(line.len())];
        let cell = match self.dice.index(self.mix.cats + 2) {
            0 => self.any_cell(),
            1 => state.cell(),
            cat => state.place(cat - 2),
        };
        let side = self.dice.side(Square::ALL_SIDES);
        self.plain_pair(board, cell, side)
    }

    /// The two cells at this side, the earlier first, and the side that leads from the earlier to
    /// the later. It is `None` if the side is the border or has a piece.
    fn plain_pair(&self, board: &Parts, cell: Cell, side: Side) -> Option<([Cell; 2], Side)> {
        let next = self.grid.neighbour(cell, side)?;
        let (pair, side) = if cell < next {
            ([cell, next], side)
        } else {
            ([next, cell], self.grid.back(cell, side))
        };
        (!has_piece(board, pair)).then_some((pair, side))
    }

    /// Moves a gate to a passage on the line. Its key goes where the mouse has been by then, so
    /// that the line may still win.
    fn put_gate_on_line(&mut self, board: &mut Parts, line: &[State]) {
        let turn = self.dice.index(line.len() - 1);
        let (from, to) = (line[turn].cell(), line[turn + 1].cell());
        let place =
            self.grid.side_toward(from, to).and_then(|side| self.plain_pair(board, from, side));
        let (key, gate) = (line[self.dice.index(turn + 1)].cell(), self.dice.index(self.mix.keys));
        let gate = board.pieces.of_kind(PieceKind::Gate)[gate];
        if let Some((between, _)) = place
            && (gate.site().cell == Some(key) || is_free(board, key))
        {
            board.pieces.replace(gate, Piece::Gate(Gate { between, key }));
        }
    }

    fn flip_wall(&mut self, board: &mut Parts, line: &[State]) {
        let Some(([cell, _], side)) = self.plain_side(board, line) else { return };
        let layout = board.layout_mut();
        if layout.open_sides(cell).contains(side) {
            layout.unlink(cell, side);
        } else {
            layout.link(cell, side);
        }
    }

    fn move_passage_piece(&mut self, board: &mut Parts, line: &[State]) {
        let Some((pair, side)) = self.plain_side(board, line) else { return };
        let in_passages: Vec<_> =
            board.pieces.iter().filter(|piece| piece.facts().in_passage).collect();
        if let Some(&piece) = in_passages.get(self.dice.index(in_passages.len())) {
            board
                .pieces
                .replace(piece, piece.moved_to(Site { passage: Some(pair), ..piece.site() }));
            board.layout_mut().link(pair[0], side);
        }
    }

    fn move_ice(&mut self, board: &mut Parts) {
        let frozen = Piece::Ice(Ice(self.any_cell()));
        let ice = board.pieces.of_kind(PieceKind::Ice);
        if !ice.contains(&frozen) {
            let thawed = ice[self.dice.index(ice.len())];
            board.pieces.replace(thawed, frozen);
        }
    }

    /// Moves the mouse, the cheese, a cat, a key or a crumb, or swaps two of them.
    fn move_thing(&mut self, board: &mut Parts) {
        let to = self.any_cell();
        let is_pinned = |cell| [self.start, self.goal].contains(&Some(cell));
        if is_pinned(to) {
            return;
        }
        let mut movable: Vec<_> = board.occupied_cells().filter(|&cell| !is_pinned(cell)).collect();
        if let Some(from) = self.dice.take(&mut movable) {
            swap_cells(board, from, to);
        }
    }

    fn any_cell(&mut self) -> Cell {
        Cell(self.dice.below(self.grid.cell_count() as u32))
    }
}

fn is_free(board: &Parts, cell: Cell) -> bool {
    board.occupied_cells().all(|taken| taken != cell)
}

fn has_piece(board: &Parts, passage: [Cell; 2]) -> bool {
    board.pieces.iter().any(|piece| piece.site().passage == Some(passage))
}

/// Moves whatever stands in either cell to the other. Ice stays where it is.
fn swap_cells(board: &mut Parts, a: Cell, b: Cell) {
    let swapped = |cell| {
        if cell == a {
            b
        } else if cell == b {
            a
        } else {
            cell
        }
    };
    board.start = swapped(board.start);
    for cell in board.goals.iter_mut().chain(&mut board.crumbs) {
        *cell = swapped(*cell);
    }
    for piece in board.pieces.iter_mut() {
        if let Some(cell) = piece.occupied_cell() {
            *piece = piece.moved_to_cell(swapped(cell));
        }
    }
}
