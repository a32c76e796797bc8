//! Random boards, and small random changes to them.

use std::sync::Arc;

use super::{Board, Mix, rating::Rated};
use crate::maze::{
    Algorithm, Axis, Bounded, Cat, Cell, Dice, Gate, Grid, Layout, Percent, PieceLists, Recipe,
    Side, carve::Carving, grid::Square, rules::State,
};

pub(super) struct Changer {
    grid: Grid,
    mix: Mix,
    /// The ends that the settings place.
    start: Option<Cell>,
    goal: Option<Cell>,
    cats: Vec<Cat>,
    /// Every pair of neighbours, with the side of the first that leads to the second.
    sides: Vec<([Cell; 2], Side)>,
    dice: Dice,
}

impl Changer {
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

    pub fn random_board(&mut self) -> Board {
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
        let cats = self.cats.iter().map(|&cat| Cat { cell: free(), ..cat }).collect();
        let gates = passages.drain(..keys).map(|between| Gate { between, key: free() }).collect();
        let pieces = PieceLists { cats, ice, gates, holes: passages[..holes].to_vec() };
        Board {
            layout: Arc::new(layout),
            start,
            goal,
            crumbs: (0..crumbs).map(|_| free()).collect(),
            pieces,
        }
    }

    /// Mostly `base`, with keys and crumbs along its best line.
    pub fn fresh_board(&mut self, base: Option<&Rated>) -> Board {
        let Some(Rated { board, line, .. }) = base.filter(|_| self.dice.chance(90)) else {
            return self.random_board();
        };
        let mut board = board.clone();
        let mut cells: Vec<_> = self
            .grid
            .cells()
            .filter(|&cell| things(&mut board).all(|thing| *thing != cell))
            .collect();
        self.dice.shuffle(&mut cells);
        cells.sort_by_key(|&cell| line.iter().all(|state| state.cell() != cell));
        let is_plain = |&&(pair, side): &&([Cell; 2], Side)| {
            board.layout.open_sides(pair[0]).contains(side) && !board.pieces.holes.contains(&pair)
        };
        let mut passages: Vec<_> =
            self.sides.iter().filter(is_plain).map(|&(pair, _)| pair).collect();
        self.dice.shuffle(&mut passages);
        board.crumbs = cells.drain(..self.mix.crumbs).collect();
        let gates = passages.into_iter().zip(cells).map(|(between, key)| Gate { between, key });
        board.pieces.gates = gates.take(self.mix.keys).collect();
        board
    }

    /// Changes near the best line are the most likely to matter.
    pub fn changed(&mut self, Rated { board, line, .. }: &Rated) -> Board {
        let mut board = board.clone();
        let edges = self.mix.keys + self.mix.holes;
        match self.dice.below(100) {
            0..20 => self.move_thing(&mut board),
            20..30 if self.mix.keys > 0 => self.put_gate_on_line(&mut board, line),
            30..45 if edges > 0 => self.move_gate_or_hole(&mut board, line),
            45..60 if self.mix.ice => self.move_ice(&mut board),
            _ => self.flip_wall(&mut board, line),
        }
        board
    }

    /// A pair of neighbours with no gate or hole between them, if the dice fall on one.
    fn plain_side(&mut self, board: &Board, line: &[State]) -> Option<([Cell; 2], Side)> {
        let state = line[self.dice.index(line.len())];
        let cell = match self.dice.index(self.mix.cats + 2) {
            0 => self.any_cell(),
            1 => state.cell(),
            cat => state.cat(cat - 2),
        };
        let side = self.dice.side(Square::ALL_SIDES);
        self.plain_pair(board, cell, side)
    }

    fn plain_pair(&self, board: &Board, cell: Cell, side: Side) -> Option<([Cell; 2], Side)> {
        let (next, PieceLists { gates, holes, .. }) =
            (self.grid.neighbour(cell, side)?, &board.pieces);
        let (pair, side) = if cell < next {
            ([cell, next], side)
        } else {
            ([next, cell], self.grid.back(cell, side))
        };
        (!holes.contains(&pair) && gates.iter().all(|gate| gate.between != pair))
            .then_some((pair, side))
    }

    /// With its key where the mouse has been by then, so that the line may still win.
    fn put_gate_on_line(&mut self, board: &mut Board, line: &[State]) {
        let turn = self.dice.index(line.len() - 1);
        let (from, to) = (line[turn].cell(), line[turn + 1].cell());
        let place =
            self.grid.side_toward(from, to).and_then(|side| self.plain_pair(board, from, side));
        let (key, gate) = (line[self.dice.index(turn + 1)].cell(), self.dice.index(self.mix.keys));
        let is_free =
            key == board.pieces.gates[gate].key || things(board).all(|thing| *thing != key);
        if let Some((between, _)) = place.filter(|_| is_free) {
            board.pieces.gates[gate] = Gate { between, key };
        }
    }

    fn flip_wall(&mut self, board: &mut Board, line: &[State]) {
        let Some(([cell, _], side)) = self.plain_side(board, line) else { return };
        let layout = Arc::make_mut(&mut board.layout);
        if layout.open_sides(cell).contains(side) {
            layout.unlink(cell, side);
        } else {
            layout.link(cell, side);
        }
    }

    fn move_gate_or_hole(&mut self, board: &mut Board, line: &[State]) {
        let Some((pair, side)) = self.plain_side(board, line) else { return };
        let PieceLists { gates, holes, .. } = &mut board.pieces;
        let index = self.dice.index(gates.len() + holes.len());
        if let Some(place) = gates.iter_mut().map(|gate| &mut gate.between).chain(holes).nth(index)
        {
            *place = pair;
            Arc::make_mut(&mut board.layout).link(pair[0], side);
        }
    }

    fn move_ice(&mut self, board: &mut Board) {
        let (cell, ice) = (self.any_cell(), &mut board.pieces.ice);
        if !ice.contains(&cell) {
            let index = self.dice.index(ice.len());
            ice[index] = cell;
        }
    }

    /// Moves the mouse, the cheese, a cat, a key or a crumb, or swaps two of them.
    fn move_thing(&mut self, board: &mut Board) {
        let to = self.any_cell();
        if [self.start, self.goal].contains(&Some(to)) {
            return;
        }
        let is_pinned = |thing: &&mut Cell| [self.start, self.goal].contains(&Some(**thing));
        let mut things: Vec<_> = things(board).filter(|thing| !is_pinned(thing)).collect();
        if let Some(thing) = self.dice.take(&mut things) {
            let from = std::mem::replace(thing, to);
            things.into_iter().filter(|other| **other == to).for_each(|other| *other = from);
        }
    }

    fn any_cell(&mut self) -> Cell {
        Cell(self.dice.below(self.grid.cell_count() as u32))
    }
}

/// The cells of all that stands on a board. No two are the same.
fn things(board: &mut Board) -> impl Iterator<Item = &mut Cell> {
    let Board { start, goal, crumbs, pieces: PieceLists { cats, gates, .. }, .. } = board;
    ([start, goal].into_iter().chain(crumbs))
        .chain(cats.iter_mut().map(|cat| &mut cat.cell))
        .chain(gates.iter_mut().map(|gate| &mut gate.key))
}
