//! How far a puzzle's board is from what its level asks, as a cost that is 0 when it has
//! everything.
//!
//! A line is the list of states along a win, and par is the fewest turns that win. The simple
//! players are two simulated ones, who should not win a hard puzzle.

use crate::maze::{
    Cell, Maze, Parts, Piece, PieceKind, TurnSearch, UNREACHABLE, distances,
    rate::{TRIES, Target},
    rules::State,
};

/// The cost of each kind of piece that could be removed without changing par. It outweighs all
/// else.
pub(super) const IDLE_PIECE_COST: u32 = 100_000;
/// The cost of a board that the simple players have not tried. Their trying it never costs more.
pub(super) const UNTRIED_COST: u32 = 2 * TRIES as u32;
// The cost of each turn by which par misses its target.
const PAR_COST: usize = 6;
/// The cost of each turn too many that a win takes with the cats removed.
const LONG_WALK_COST: usize = 8;
/// The cost of each time too few that the mouse turns away from the cheese.
const FEW_RETREATS_COST: usize = 4;
/// The cost of each turn for which the cats sit still beyond [`LONGEST_REST`].
const STUCK_CAT_COST: usize = 2;
/// The cost of each gate or hole that the mouse never passes, and of each of two cats that par does
/// not depend on.
const UNUSED_PIECE_COST: usize = 12;
/// A cat may sit for this many turns in a row.
const LONGEST_REST: usize = 7;

/// A board with more states is too slow to search, and too wide to think through.
const MOST_STATES: usize = 16_000;
/// Past this many, states cost a little, so that the search stays where it is quick.
const EASY_STATES: usize = 3_000;
/// How many states past [`EASY_STATES`] add 1 to the cost.
const STATES_A_POINT: usize = 100;

/// A board that can be won, with its cost.
#[derive(Clone)]
pub(super) struct Rated {
    pub board: Parts,
    pub cost: u32,
    /// The states along a shortest win, from the start.
    pub line: Vec<State>,
}

/// Rates boards against one target, and counts the work that this takes.
pub(super) struct Rater {
    target: Target,
    search: TurnSearch,
    /// The work done outside the solver, counted as the states that would take as long.
    other_work: usize,
}

impl Rater {
    pub fn new(target: Target) -> Self {
        Self { target, search: TurnSearch::new(MOST_STATES), other_work: 0 }
    }

    /// The work done so far, counted in states met by the solver. Other work counts as the states
    /// that would take as long.
    pub fn work(&self) -> usize {
        self.search.work + self.other_work
    }

    /// The board with its cost and its line, or `None` if [`Self::cost`] rejects it.
    pub fn rate(&mut self, board: Parts, allowed: u32) -> Option<Rated> {
        self.cost(&board, allowed).map(|(cost, line)| Rated { board, cost, line })
    }

    /// The board's cost, and the states along its shortest win.
    ///
    /// It is `None` if the board has no win, has a walled-off cell or too many states, or costs
    /// more than `allowed`. The slower tests come later, and are not run once that is known.
    fn cost(&mut self, board: &Parts, allowed: u32) -> Option<(u32, Vec<State>)> {
        let (target, mut cost) = (self.target, 0);
        let mut add = |more: usize| {
            cost += more as u32;
            (cost <= allowed).then_some(cost)
        };
        // Making a board and measuring its walks take about as long as this many states.
        self.other_work += target.cells / 3;
        let to_cheese = distances(&board.layout, board.goals[0], &mut ()).ok()?;
        if to_cheese.contains(&UNREACHABLE) {
            return None;
        }
        let maze = Maze::unchecked(board.clone());
        let work = self.search.work;
        let line = self.best_line(&maze)?;
        add((self.search.work - work).saturating_sub(EASY_STATES) / STATES_A_POINT)?;
        let par = line.len() - 1;
        add(PAR_COST * par.abs_diff(target.par).saturating_sub(target.par / 25))?;
        add(FEW_RETREATS_COST * target.fewest_retreats.saturating_sub(retreats(&line, &to_cheese)))?;
        add(STUCK_CAT_COST * turns_stuck(&line, target.mix.cats))?;
        add(UNUSED_PIECE_COST * unused_passages(&line, board))?;

        // A piece is idle if par is the same without it.
        let idle = |other: usize, weight| if other == par { weight } else { 0 };
        let cats = board.pieces.of_kind(PieceKind::Cat);
        if !cats.is_empty() {
            let walk = self.par_without(board, |piece| piece.kind() == PieceKind::Cat)?;
            add(idle(walk, IDLE_PIECE_COST as usize))?;
            add(LONG_WALK_COST * walk.saturating_sub(target.longest_walk))?;
        }
        if cats.len() > 1 {
            for &cat in cats {
                add(idle(self.par_without(board, |piece| piece == cat)?, UNUSED_PIECE_COST))?;
            }
        }
        for kind in board.pieces.kinds().filter(|&kind| kind != PieceKind::Cat) {
            let par_without = self.par_without(board, |piece| piece.kind() == kind)?;
            add(idle(par_without, IDLE_PIECE_COST as usize))?;
        }

        // The players are slowest of all, so they try only a board that has everything else.
        let is_ready = add(0)? == 0;
        let missed = is_ready.then(|| target.wins_missed(&maze, &mut self.other_work));
        Some((add(missed.unwrap_or(UNTRIED_COST as usize))?, line))
    }

    fn best_line(&mut self, maze: &Maze) -> Option<Vec<State>> {
        let line = self.search.best_line(maze, State::start(maze), &mut ()).ok()?;
        line.map(|line| line.states)
    }

    /// The par once some pieces are taken off the board. It is 0 if there is then no win, and
    /// `None` if there are too many states to tell.
    fn par_without(&mut self, board: &Parts, is_removed: impl Fn(Piece) -> bool) -> Option<usize> {
        let mut board = board.clone();
        board.pieces.retain(|piece| !is_removed(piece));
        let maze = Maze::unchecked(board);
        let line = self.search.best_line(&maze, State::start(&maze), &mut ()).ok()?;
        Some(line.map_or(0, |line| line.moves.len()))
    }
}

/// How many times the mouse turns away from the cheese, or stops short of it.
fn retreats(line: &[State], to_cheese: &[u32]) -> usize {
    let (mut count, mut was_nearing) = (0, true);
    for turn in line.windows(2) {
        let is_nearing = to_cheese[turn[1].cell()] < to_cheese[turn[0].cell()];
        count += usize::from(was_nearing && !is_nearing);
        was_nearing = is_nearing;
    }
    count
}

/// The turns in which every cat has sat still for too long.
fn turns_stuck(line: &[State], cats: usize) -> usize {
    let is_rest = |a: &State, b: &State| cats > 0 && a.places == b.places;
    line.chunk_by(is_rest).map(|rest| (rest.len() - 1).saturating_sub(LONGEST_REST)).sum()
}

/// How many pieces stand in passages that the mouse never goes through.
fn unused_passages(line: &[State], board: &Parts) -> usize {
    let width = board.layout.grid().width();
    // A turn may be a slide over many cells. It crosses a passage that lies between its two ends,
    // in the same row (a stride of 1) or column (a stride of `width`).
    let is_crossed = |&[a, b]: &[Cell; 2]| {
        line.windows(2).any(|turn| {
            let (from, to) =
                (turn[0].cell().min(turn[1].cell()).0, turn[0].cell().max(turn[1].cell()).0);
            let stride = if to - from < width { 1 } else { width };
            from <= a.0 && b.0 <= to && b.0 - a.0 == stride && (a.0 - from).is_multiple_of(stride)
        })
    };
    let passages = board.pieces.iter().filter_map(|piece| piece.site().ordered().passage);
    passages.filter(|passage| !is_crossed(passage)).count()
}
