//! The rules of a turn. Play, saves, ghosts, hints and the puzzle search all go through [`advance`].
//!
//! The search plays millions of turns in a barely optimised build, so the loops here are plain ones.

use std::cmp::Ordering;

use super::{Axis, Cell, MOST_CATS, Maze, Position, Shape, Side};

/// Stands in the place of a cat that the maze does not have.
const NO_CAT: Cell = Cell(u32::MAX);

/// All that the rules need to know of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    cell: Cell,
    cats: [Cell; MOST_CATS],
    /// One bit for each of the maze's crumbs, of which there are at most eight.
    crumbs: u8,
    /// Likewise for the key of each gate.
    keys: u8,
}

/// What a mouse may try in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// Out of its cell by this side.
    Step(Side),
    /// Only where there is a cat.
    Wait,
}

/// What happened in a turn. Of several things, it is the last in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    /// Nothing but the move.
    Stepped,
    /// It reached the cheese with crumbs still to collect.
    CameTooEarly,
    /// It picked up a crumb.
    FoundCrumb,
    /// It picked up a key.
    FoundKey,
    /// It reached the cheese with every crumb.
    Won,
    /// It met a cat.
    Caught,
}

/// A move that the rules allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The state after it.
    pub state: State,
    /// What happened.
    pub event: Event,
    /// Where each cat stood after its first step.
    pub cats_midway: [Cell; MOST_CATS],
}

impl State {
    /// Before the first move.
    pub fn start(maze: &Maze) -> Self {
        let cats = std::array::from_fn(|cat| maze.cats().get(cat).map_or(NO_CAT, |cat| cat.cell));
        Self { cell: maze.start(), cats, crumbs: 0, keys: 0 }
    }

    /// Where the mouse stands.
    #[inline]
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Where the cat with this place among the maze's cats stands.
    #[inline]
    pub fn cat(self, index: usize) -> Cell {
        self.cats[index]
    }

    /// The crumbs that are still to collect.
    pub fn crumbs_left(self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let is_left = move |&(bit, _): &(usize, Cell)| self.crumbs >> bit & 1 == 0;
        maze.crumbs().iter().copied().enumerate().filter(is_left).map(|(_, crumb)| crumb)
    }

    /// Whether the mouse has the key of the gate with this place among the maze's gates.
    #[inline]
    pub fn has_key(self, gate: usize) -> bool {
        self.keys >> gate & 1 == 1
    }

    /// The crumbs and the keys that are still to collect.
    pub fn things_left(self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let gates = maze.gates().iter().enumerate().filter(move |&(gate, _)| !self.has_key(gate));
        self.crumbs_left(maze).chain(gates.map(|(_, gate)| gate.key))
    }

    /// Whether the run is over, and lost.
    #[inline]
    pub fn is_caught(self) -> bool {
        self.cats[0] == self.cell || self.cats[1] == self.cell
    }

    /// Whether the run is over, and won.
    #[inline]
    pub fn is_won(self, maze: &Maze) -> bool {
        maze.is_goal(self.cell) && self.has_every_crumb(maze) && !self.is_caught()
    }

    /// The state in one number, for hashing.
    #[inline]
    pub(super) fn number(self) -> u64 {
        let cats = u64::from(self.cats[0].0) << 17 ^ u64::from(self.cats[1].0) << 34;
        u64::from(self.cell.0) ^ cats ^ u64::from(self.crumbs) << 52 ^ u64::from(self.keys) << 60
    }

    #[inline]
    fn has_every_crumb(self, maze: &Maze) -> bool {
        u32::from(self.crumbs) + 1 == 1 << maze.crumbs().len()
    }

    /// The cell across a side, unless a wall or a shut gate is in the way.
    #[inline]
    pub fn passage(self, maze: &Maze, cell: Cell, side: Side) -> Option<Cell> {
        if !maze.layout().open_sides(cell).contains(side) {
            return None;
        }
        let (next, gates) = (maze.layout().step(cell, side), maze.gates());
        let mut gate = 0;
        while gate < gates.len() {
            if !self.has_key(gate) && gates[gate].joins(cell, next) {
                return None;
            }
            gate += 1;
        }
        Some(next)
    }

    /// The mouse comes into a cell.
    #[inline]
    pub(super) fn enter(&mut self, maze: &Maze, cell: Cell) -> Event {
        self.cell = cell;
        if self.is_caught() {
            return Event::Caught;
        }
        let before = *self;
        for (bit, &crumb) in maze.crumbs().iter().enumerate() {
            self.crumbs |= u8::from(crumb == cell) << bit;
        }
        for (bit, gate) in maze.gates().iter().enumerate() {
            self.keys |= u8::from(gate.key == cell) << bit;
        }
        match maze.is_goal(cell) {
            true if self.has_every_crumb(maze) => Event::Won,
            _ if self.keys != before.keys => Event::FoundKey,
            _ if self.crumbs != before.crumbs => Event::FoundCrumb,
            true => Event::CameTooEarly,
            false => Event::Stepped,
        }
    }

    /// One step of a cat toward `mouse`, or the cell where it is stuck.
    #[inline]
    fn chase(self, maze: &Maze, cat: Cell, first: Axis, mouse: Position) -> Cell {
        let at = maze.grid().position(cat);
        let try_step = |from: u32, to: u32, less: Side, more: Side| {
            let side = if to < from { less } else { more };
            let is_barred = from == to || maze.pieces().is_hole(cat, side);
            if is_barred { None } else { self.passage(maze, cat, side) }
        };
        let across = try_step(at.x, mouse.x, Side::WEST, Side::EAST);
        let along = try_step(at.y, mouse.y, Side::NORTH, Side::SOUTH);
        match (first, across, along) {
            (Axis::Horizontal, Some(next), _) | (_, _, Some(next)) | (_, Some(next), _) => next,
            (_, None, None) => cat,
        }
    }
}

impl Move {
    /// Every move that a square cell can have.
    pub const ON_SQUARES: [Self; 5] = [
        Self::Step(Side::NORTH),
        Self::Step(Side::EAST),
        Self::Step(Side::SOUTH),
        Self::Step(Side::WEST),
        Self::Wait,
    ];

    /// The move from one cell of a route to the next, whether or not a wall is in the way.
    pub fn between(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        let grid = maze.grid();
        if grid.shape() != Shape::Square || !maze.layout().is_flat() {
            return grid.side_of_move(from, to).map(Self::Step);
        }
        // A slide may be long.
        let (from, to) = (grid.position(from), grid.position(to));
        Some(match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
            (Ordering::Equal, Ordering::Equal) => Self::Wait,
            (Ordering::Equal, Ordering::Less) => Self::Step(Side::NORTH),
            (Ordering::Greater, Ordering::Equal) => Self::Step(Side::EAST),
            (Ordering::Equal, Ordering::Greater) => Self::Step(Side::SOUTH),
            (Ordering::Less, Ordering::Equal) => Self::Step(Side::WEST),
            _ => return None,
        })
    }

    /// Its own of five `signs`, which are in the order of [`Self::ON_SQUARES`].
    pub fn sign<T: Copy>(self, signs: [T; 5]) -> T {
        match self {
            Self::Step(side) => signs[usize::from(side.number() % 4)],
            Self::Wait => signs[4],
        }
    }
}

/// Plays one move. `None` is no turn: something is in the way, or the run is over.
#[inline]
pub fn advance(maze: &Maze, mut state: State, wanted: Move) -> Option<Turn> {
    if state.is_caught() || state.is_won(maze) {
        return None;
    }
    let (cats, mut event) = (maze.cats(), Event::Stepped);
    match wanted {
        Move::Wait if cats.is_empty() => return None,
        Move::Wait => {}
        Move::Step(side) => {
            let mut ahead = Some(state.passage(maze, state.cell, side)?);
            while let Some(cell) = ahead {
                event = event.max(state.enter(maze, cell));
                let slides = event < Event::Won && maze.pieces().is_ice(cell);
                ahead = if slides { state.passage(maze, cell, side) } else { None };
            }
        }
    }
    let mut cats_midway = state.cats;
    if event < Event::Won && !cats.is_empty() {
        let mouse = maze.grid().position(state.cell);
        for (index, cat) in cats.iter().enumerate() {
            let midway = state.chase(maze, state.cats[index], cat.first, mouse);
            let goes_on = cat.steps.get() == 2 && midway != state.cats[index];
            cats_midway[index] = midway;
            state.cats[index] =
                if goes_on { state.chase(maze, midway, cat.first, mouse) } else { midway };
        }
        event = if state.is_caught() { Event::Caught } else { event };
    }
    Some(Turn { state, event, cats_midway })
}

/// The turns that these moves make from the start, or `None` if the rules refuse one.
pub fn play(maze: &Maze, moves: &[Move]) -> Option<Vec<Turn>> {
    let mut state = State::start(maze);
    let turn = |&next: &Move| advance(maze, state, next).inspect(|turn| state = turn.state);
    moves.iter().map(turn).collect()
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::bfs;

    use super::*;
    use crate::maze::{CrumbCount, Layout, Percent, Settings, Shape, Sides, Size, Style};

    const EAST: Move = Move::Step(Side::EAST);
    const WEST: Move = Move::Step(Side::WEST);

    /// Four cells in a row: the start, an empty one, the cheese and a crumb.
    fn row() -> Maze {
        let grid = crate::maze::Grid::new(Shape::Square, Size::new(4, 1)).unwrap();
        let layout = Layout::closed(grid).without_walls();
        let maze = Maze::new(layout, Style::Corridors, Cell(0), vec![Cell(2)]).unwrap();
        maze.with_crumbs(vec![Cell(3)]).unwrap()
    }

    #[test]
    fn the_cheese_counts_once_the_crumb_is_collected() {
        let turns = play(&row(), &[EAST, EAST, EAST, WEST]).unwrap();
        let events: Vec<_> = turns.iter().map(|turn| turn.event).collect();
        assert_eq!(events, [Event::Stepped, Event::CameTooEarly, Event::FoundCrumb, Event::Won]);
    }

    #[test]
    fn there_is_no_turn_into_a_wall_or_after_the_win() {
        assert_eq!(play(&row(), &[WEST]), None);
        assert_eq!(play(&row(), &[EAST, EAST, EAST, WEST, WEST]), None);
    }

    #[test]
    fn a_search_by_the_rules_agrees_with_the_fast_solver() {
        for (&shape, crumbs) in Shape::ALL.iter().flat_map(|shape| [0, 3, 8].map(|n| (shape, n))) {
            let settings = Settings {
                shape,
                size: Some(Size::new(7, 7)),
                loops: Percent::clamped(40),
                crumbs: CrumbCount::clamped(crumbs),
                ..Settings::default()
            };
            let maze = &settings.generate().unwrap();
            let onward = |&state: &State| {
                Sides::ALL
                    .filter_map(move |side| Some(advance(maze, state, Move::Step(side))?.state))
            };
            let searched = bfs(&State::start(maze), onward, |state| state.is_won(maze)).unwrap();

            let route = maze.shortest_route().unwrap();
            let moves = route.windows(2).map(|step| Move::between(maze, step[0], step[1]).unwrap());
            let turns = play(maze, &moves.collect::<Vec<_>>()).unwrap();
            assert_eq!(turns.len(), searched.len() - 1, "{shape} with {crumbs} crumbs");
            assert_eq!(turns.last().unwrap().event, Event::Won);
        }
    }
}
