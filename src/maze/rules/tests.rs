//! The rules of a turn, played through and checked against the solvers.

use pathfinding::prelude::bfs;

use super::*;
use crate::maze::{
    Cell, CrumbCount, Layout, Maze, Percent, Settings, Shape, Side, Sides, Size, Style,
};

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
            Sides::ALL.filter_map(move |side| Some(advance(maze, state, Move::Step(side))?.state))
        };
        let searched = bfs(&State::start(maze), onward, |state| state.is_won(maze)).unwrap();

        let route = maze.shortest_route().unwrap();
        let moves = route.windows(2).map(|step| Move::between(maze, step[0], step[1]).unwrap());
        let turns = play(maze, &moves.collect::<Vec<_>>()).unwrap();
        assert_eq!(turns.len(), searched.len() - 1, "{shape} with {crumbs} crumbs");
        assert_eq!(turns.last().unwrap().event, Event::Won);
    }
}
