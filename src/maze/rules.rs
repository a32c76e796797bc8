//! The rules of a turn. Play, saves, ghosts and the autopilot all go through [`advance`].

use super::{Cell, Maze, Side};

/// All that the rules need to know of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    cell: Cell,
    /// One bit for each of the maze's crumbs, of which there are at most eight.
    collected: u8,
}

/// What a mouse may try in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Out of its cell by this side.
    Step(Side),
}

/// What happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing but the step.
    Stepped,
    /// The step picked up a crumb.
    FoundCrumb,
    /// It reached the cheese with crumbs still to collect.
    CameTooEarly,
    /// It reached the cheese with every crumb.
    Won,
}

/// A move that the rules allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The state after it.
    pub state: State,
    /// What happened.
    pub event: Event,
}

impl State {
    /// Before the first move.
    pub fn start(maze: &Maze) -> Self {
        Self { cell: maze.start(), collected: 0 }
    }

    /// Where the mouse stands.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The crumbs that are still to collect.
    pub fn crumbs_left(self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let is_left = move |&(bit, _): &(usize, Cell)| self.collected >> bit & 1 == 0;
        maze.crumbs().iter().copied().enumerate().filter(is_left).map(|(_, crumb)| crumb)
    }

    /// Whether the run is over, and won.
    pub fn is_won(self, maze: &Maze) -> bool {
        maze.is_goal(self.cell) && self.crumbs_left(maze).next().is_none()
    }
}

impl Move {
    /// The step from one cell to a neighbour, whether or not a wall is in the way.
    pub fn between(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        maze.grid().side_toward(from, to).map(Self::Step)
    }
}

/// Plays one move. `None` is no turn: a wall is in the way, or the run is over.
pub fn advance(maze: &Maze, state: State, Move::Step(side): Move) -> Option<Turn> {
    if state.is_won(maze) || !maze.layout().open_sides(state.cell).contains(side) {
        return None;
    }
    let cell = maze.grid().step(state.cell, side);
    let crumb = maze.crumbs().iter().position(|&crumb| crumb == cell).map_or(0, |bit| 1 << bit);
    let next = State { cell, collected: state.collected | crumb };
    let event = if next.is_won(maze) {
        Event::Won
    } else if maze.is_goal(cell) {
        Event::CameTooEarly
    } else if next.collected != state.collected {
        Event::FoundCrumb
    } else {
        Event::Stepped
    };
    Some(Turn { state: next, event })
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
