//! How far a puzzle's board is from what its level asks, as a cost that is 0 when it has
//! everything. A board with twice or half the effort that it should have costs 100.
//!
//! A line is the list of states along a shortest win, and par is the number of its turns.

use super::{flaws, target::Target};
use crate::maze::{
    Dice, Maze, Parts, Piece, PieceKind, TurnSearch, UNREACHABLE, distances,
    rate::{Effort, Learner},
    rules::State,
    solve::{LOST, Limits, StateGraph},
};

/// The cost of each kind of piece that could be removed without changing par. A board with such a
/// kind is never used.
const IDLE_KIND_COST: usize = 2_000;
/// The cost of each single piece that could be removed without changing par.
const IDLE_PIECE_COST: usize = 250;
/// The cost of each piece that the line makes no use of.
const UNUSED_PIECE_COST: usize = 150;
/// The cost of each turn by which par is too high or too low.
const PAR_COST: usize = 45;
/// The cost of each trap too few.
const TRAP_COST: usize = 16;
/// The cost of each turn too many in a stretch of mere walking.
const WALK_COST: usize = 14;
/// The cost of each stretch of the line that repeats an earlier one.
const REPEAT_COST: usize = 14;
/// The cost of each doubling of the number of shortest wins, from the fourth on.
const MANY_LINES_COST: usize = 12;
/// The cost of each step by which the best false solution stops short.
const FALSE_SOLUTION_COST: usize = 12;

/// The cost of having the wrong level, when the best board is chosen.
const WRONG_LEVEL_COST: u32 = 150;

/// Effort may be this far from its aim for nothing, which is about a sixth either way.
const EFFORT_SLACK: u32 = 22;
/// One change seldom brings effort nearer to its aim by more than this. The learner is slow, so it
/// is not asked about a board that would need more.
const LIKELY_GAIN: u32 = 30;
/// A board whose par is this much too high is not explored.
const MOST_EXTRA_TURNS: usize = 12;
/// A board with more states is too slow to search, and too wide to think through.
const MOST_STATES: usize = 16_000;
/// An estimate looks at no more states than this, once it has found a win.
const ESTIMATED_STATES: usize = 4_000;
/// Past this many, states cost a little, so that the search stays where it is quick.
const EASY_STATES: usize = 1_000;
/// How many states past [`EASY_STATES`] add 1 to the cost.
const STATES_A_POINT: usize = 20;
/// A board with more cells than this is wide.
const WIDE_BOARD: usize = 81;
/// The learner makes this many moves in the time that the search takes to meet one state.
const MOVES_A_STATE: usize = 10;

/// A board that can be won, with its cost.
#[derive(Clone)]
pub(super) struct Rated {
    pub board: Parts,
    pub cost: u32,
    /// A kind of piece without which par would be the same, if it has one.
    pub idle_kind: Option<PieceKind>,
    pub line: Vec<State>,
    /// A quick estimate, until the board has been measured.
    pub effort: Effort,
    /// A summary of the states that can be won. Boards that share it have much the same effort.
    outline: [usize; 3],
}

/// A sum of costs, which fails once it passes what is allowed.
struct Tally {
    cost: u32,
    allowed: u32,
}

/// Rates boards against one target, and counts the work that this takes.
pub(super) struct Rater {
    target: Target,
    graph: StateGraph,
    search: TurnSearch,
    dice: Dice,
    /// The work done outside `search`, counted as the states that would take as long.
    other_work: usize,
}

impl Rater {
    pub fn new(target: Target) -> Self {
        let (graph, search) = (StateGraph::default(), TurnSearch::new(MOST_STATES));
        Self { target, graph, search, dice: Dice::new(1), other_work: 0 }
    }

    pub fn work(&self) -> usize {
        self.search.work + self.other_work
    }

    /// Rates a board that is a small change from `before`, if that is given.
    ///
    /// It is `None` if the board has no win, has a walled-off cell or too many states, or costs more
    /// than `allowed`. The slower tests come later, and are not run once that is known.
    pub fn rate(&mut self, board: Parts, before: Option<&Rated>, allowed: u32) -> Option<Rated> {
        let (target, mut tally) = (self.target, Tally { cost: 0, allowed });
        let maze = self.explore(&board, ESTIMATED_STATES)?;
        let least_miss =
            before.map_or(0, |before| self.miss(before.effort).saturating_sub(LIKELY_GAIN));
        tally.add(least_miss as usize)?;

        let (graph, has_cat) = (&self.graph, target.mix.cats > 0);
        let (par, (line, moves)) = (graph.par(), graph.best_line());
        let states = graph.nodes.len() * (1 + target.errands_to_come);
        tally.add(states.saturating_sub(EASY_STATES) / STATES_A_POINT)?;
        tally
            .add(PAR_COST * par.abs_diff(par.clamp(target.fewest_turns(), target.most_turns())))?;
        let traps = line.iter().filter(|node| graph.is_trap(node)).count();
        tally.add(TRAP_COST * target.traps().saturating_sub(traps))?;
        tally.add(WALK_COST * flaws::turns_walked(&maze, &line, target))?;
        tally.add(WALK_COST * flaws::turns_straight_on(&moves))?;
        tally.add(REPEAT_COST * flaws::repeats(&line))?;
        tally.add(MANY_LINES_COST * graph.best_line_count().ilog2().saturating_sub(1) as usize)?;
        self.other_work += 2 * par + graph.nodes.len() / 4;
        tally.add(UNUSED_PIECE_COST * flaws::unused_pieces(&maze, &line, &moves))?;
        let idle_kind = self.add_idle_pieces(&board, par, &mut tally)?;

        let mut learner = Learner::new(&maze, &self.graph);
        self.other_work += self.graph.nodes.len() * (1 + target.mix.errands()) / 4;
        let gap = flaws::false_solution_gap(&self.graph, &learner.walks, has_cat);
        tally.add(FALSE_SOLUTION_COST * gap)?;

        let outline = outline(&self.graph);
        let effort = match before {
            Some(before) if before.outline == outline => before.effort,
            _ => estimate(&mut learner, target, &mut self.dice),
        };
        self.other_work += learner.moves_made / MOVES_A_STATE;
        tally.cost -= least_miss;
        tally.add(self.miss(effort) as usize)?;

        let line = line.iter().map(|node| node.state).collect();
        Some(Rated { board, cost: tally.cost, idle_kind, line, effort, outline })
    }

    /// Replaces the estimate of a board's effort with its true one. A climb keeps the boards whose
    /// estimates were lucky, so those cannot be trusted.
    pub fn measure(&mut self, rated: &mut Rated) {
        let Some(maze) = self.explore(&rated.board, 2 * MOST_STATES) else { return };
        let mut learner = Learner::new(&maze, &self.graph);
        let effort = learner.effort();
        self.other_work += learner.moves_made / MOVES_A_STATE;
        rated.cost = rated.cost - self.miss(rated.effort) + self.miss(effort);
        rated.effort = effort;
    }

    /// What decides which of two boards is the better one to keep: its cost, and more if it would be
    /// labelled with another level than was asked for.
    pub fn rank(&self, rated: &Rated) -> u32 {
        rated.cost + if rated.effort.level() == self.target.level { 0 } else { WRONG_LEVEL_COST }
    }

    /// The cost of an effort.
    fn miss(&self, effort: Effort) -> u32 {
        effort.distance(self.target.effort()).saturating_sub(EFFORT_SLACK)
    }

    /// Fills the graph with a board's states, unless the board is no use.
    fn explore(&mut self, board: &Parts, enough_states: usize) -> Option<Maze> {
        // Making a board and measuring its walks take about as long as this many states.
        self.other_work += board.layout.grid().cell_count() / 3;
        if distances(&board.layout, board.start, &mut ()).ok()?.contains(&UNREACHABLE) {
            return None;
        }
        let maze = Maze::unchecked(board.clone());
        let most_turns = (self.target.most_turns() + MOST_EXTRA_TURNS) as u32;
        let limits = Limits { most_turns, most_states: MOST_STATES, enough_states };
        let is_won = self.graph.explore(&maze, limits);
        // The states of a wide board have more moves each, and take longer.
        let states = self.graph.nodes.len();
        let is_wide = board.layout.grid().cell_count() > WIDE_BOARD;
        self.other_work += states + if is_wide { states * maze.cats().len() * 2 / 3 } else { 0 };
        is_won.then_some(maze)
    }

    /// Adds the cost of the pieces that par does not depend on, and returns any whole kind that is
    /// among them.
    fn add_idle_pieces(
        &mut self,
        board: &Parts,
        par: usize,
        tally: &mut Tally,
    ) -> Option<Option<PieceKind>> {
        let mut idle_kind = None;
        for kind in board.pieces.kinds() {
            if self.par_without(board, |piece| piece.kind() == kind)? == par {
                idle_kind = Some(kind);
                tally.add(IDLE_KIND_COST)?;
            }
        }
        // Ice has too many cells to try one by one. Those that are idle are thawed at the end.
        for kind in board.pieces.kinds().filter(|&kind| kind != PieceKind::Ice) {
            let pieces = board.pieces.of_kind(kind);
            for &piece in pieces.iter().filter(|_| pieces.len() > 1) {
                if idle_kind.is_some() || self.par_without(board, |other| other == piece)? == par {
                    tally.add(IDLE_PIECE_COST)?;
                }
            }
        }
        Some(idle_kind)
    }

    /// The par once some pieces are taken off the board. It is 0 if there is then no win, and
    /// `None` if there are too many states to tell.
    fn par_without(&mut self, board: &Parts, is_removed: impl Fn(Piece) -> bool) -> Option<usize> {
        let mut board = board.clone();
        board.pieces.retain(|piece| !is_removed(piece));
        self.other_work += board.layout.grid().cell_count() / 8;
        let maze = Maze::unchecked(board);
        let line = self.search.best_line(&maze, State::start(&maze), &mut ()).ok()?;
        Some(line.map_or(0, |line| line.moves.len()))
    }
}

impl Tally {
    fn add(&mut self, more: usize) -> Option<()> {
        self.cost += more as u32;
        (self.cost <= self.allowed).then_some(())
    }
}

/// A quick estimate of effort: a few runs if they are short, and only one if it is long.
fn estimate(learner: &mut Learner, target: Target, dice: &mut Dice) -> Effort {
    const MOST_RUNS: usize = 6;
    const ENOUGH_MOVES: usize = 3_000;
    let (mut runs, most_moves) = (Vec::new(), 3 * Effort::moves_at(target.level));
    while runs.len() < MOST_RUNS && learner.moves_made < ENOUGH_MOVES {
        runs.push(learner.run(most_moves, dice));
    }
    Effort::mean(&runs)
}

/// Par, the number of states that can be won, and the number of moves from those.
fn outline(graph: &StateGraph) -> [usize; 3] {
    let (mut states, mut moves) = (0, 0);
    for node in graph.nodes.iter().filter(|node| node.turns_left != LOST) {
        (states, moves) = (states + 1, moves + node.move_count);
    }
    [graph.par(), states, moves]
}
