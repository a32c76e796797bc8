//! Small random changes to a puzzle's board, for the search to try. A board's line is the list of
//! states along its shortest win.

use super::{Mix, rating::Rated};
use crate::maze::{
    Axis, Bounded, Cat, Cell, Dice, Gate, Grid, Parts, Piece, PieceKind, Recipe, Side,
    grid::Square,
    pieces::{Ice, Site},
    rules::State,
};

const MOST_SHUTTERS: usize = 4;

/// Makes and changes boards of one size and mix. On its boards no two things share a cell.
pub(super) struct BoardMutator {
    pub grid: Grid,
    /// How many of each thing a board has.
    pub mix: Mix,
    /// The start, if the settings fix it. It is then never moved.
    pub start: Option<Cell>,
    /// The goal, if the settings fix it. It is then never moved.
    pub goal: Option<Cell>,
    /// The kinds of cat that every board gets. Their cells here mean nothing.
    pub cats: Vec<Cat>,
    /// Every pair of neighbours, with the side of the first that leads to the second.
    pub sides: Vec<([Cell; 2], Side)>,
    pub dice: Dice,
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

    /// A copy of the board with at most one random change. Walls and the pieces in passages mostly
    /// change near the line, where that is most likely to matter.
    pub fn changed(&mut self, Rated { board, line, idle_kind, .. }: &Rated) -> Parts {
        let mut board = board.clone();
        let Mix { keys, holes, flaps, switches, .. } = self.mix;
        match self.dice.below(100) {
            // A gate that changes nothing is the commonest fault of a crowded board, whose many
            // states leave time for few tries.
            0..60 if *idle_kind == Some(PieceKind::Gate) => self.put_gate_on_line(&mut board, line),
            0..20 => self.move_thing(&mut board),
            20..30 if self.mix.keys > 0 => self.put_gate_on_line(&mut board, line),
            30..45 if keys + holes + flaps + switches > 0 => {
                self.move_passage_piece(&mut board, line)
            }
            45..60 if self.mix.ice => self.flip_ice(&mut board, line),
            60..66 if switches > 0 => self.add_or_remove_shutter(&mut board, line),
            _ => self.flip_wall(&mut board, line),
        }
        board
    }

    /// Picks a random side of a cell, mostly one where the mouse or a piece stands along the line. It
    /// is `None` if that side is the border or has a piece.
    fn plain_side(&mut self, board: &Parts, line: &[State]) -> Option<([Cell; 2], Side)> {
        let state = line[self.dice.index(line.len())];
        let cell = match self.dice.index(self.mix.cats + self.mix.crates + 2) {
            0 => self.any_cell(),
            1 => state.cell(),
            mover => state.place(mover - 2),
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

    /// Moves a gate to a passage on the line. Its key goes on or beside a cell where the mouse has
    /// been by then, so that the line may still win.
    fn put_gate_on_line(&mut self, board: &mut Parts, line: &[State]) {
        let turn = self.dice.index(line.len() - 1);
        let (from, to) = (line[turn].cell(), line[turn + 1].cell());
        let place =
            self.grid.side_toward(from, to).and_then(|side| self.plain_pair(board, from, side));
        let visited = line[self.dice.index(turn + 1)].cell();
        let beside = board.layout.passages(visited).map(|(_, next)| next);
        let key = self.dice.pick(beside.chain([visited])).unwrap_or(visited);
        let gate = self.dice.index(self.mix.keys);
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

    /// Moves a piece to another passage, where it may face the other way or start the other way open.
    fn move_passage_piece(&mut self, board: &mut Parts, line: &[State]) {
        let in_passages = board.pieces.iter().filter(|piece| piece.facts().in_passage);
        let Some(piece) = self.dice.pick(in_passages) else { return };
        let Some((pair, side)) = self.plain_side(board, line) else { return };
        let variant = self.dice.below(piece.facts().variants.into()) as u8;
        let site = Site { passage: Some(pair), ..piece.site() };
        let Some(moved) = piece.kind().at(site, variant) else { return };
        board.pieces.replace(piece, moved);
        board.layout_mut().link(pair[0], side);
    }

    fn add_or_remove_shutter(&mut self, board: &mut Parts, line: &[State]) {
        let shutters = board.pieces.of_kind(PieceKind::Shutter);
        if shutters.len() > 1 && (shutters.len() == MOST_SHUTTERS || self.dice.chance(40)) {
            let removed = shutters[self.dice.index(shutters.len())];
            board.pieces.retain(|piece| piece != removed);
        } else if let Some((pair, side)) = self.plain_side(board, line)
            && let Some(added) =
                PieceKind::Shutter.at(Site::in_passage(pair), self.dice.below(2) as u8)
        {
            board.pieces.push(added);
            board.layout_mut().link(pair[0], side);
        }
    }

    /// Freezes a cell on or beside the line, or thaws it if enough ice is left.
    fn flip_ice(&mut self, board: &mut Parts, line: &[State]) {
        let Some((pair, _)) = self.plain_side(board, line) else { return };
        let ice = Piece::Ice(Ice(pair[self.dice.index(2)]));
        let all = board.pieces.of_kind(PieceKind::Ice);
        let least = if self.mix.is_rink() { self.grid.cell_count() * 3 / 4 } else { 1 };
        if !all.contains(&ice) {
            board.pieces.push(ice);
        } else if all.len() > least {
            board.pieces.retain(|piece| piece != ice);
        }
    }

    /// Moves something that stands in a cell, such as the mouse or a cat, or swaps two such things.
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

pub(super) fn is_free(board: &Parts, cell: Cell) -> bool {
    board.occupied_cells().all(|taken| taken != cell)
}

pub(super) fn has_piece(board: &Parts, passage: [Cell; 2]) -> bool {
    board.pieces.iter().any(|piece| piece.site().joins(passage[0], passage[1]))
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
