//! Choosing where a maze starts and ends.

use pathfinding::prelude::dijkstra_all;
use scurry::maze::{Algorithm, Bounded, Code, Ends, Outline, Position, Shape, Style};

use super::{Ask, can_be_won, ends_of, open_cells};
use crate::MAZE_STYLES;

#[test]
fn every_choice_suits_every_shape_outline_and_style_and_has_a_code() {
    let shapes = Shape::ALL.iter().map(|&shape| Ask::carved(Algorithm::Prim, shape, 15, 13));
    let kinds = shapes.flat_map(|ask| {
        let ring = ask.with(|settings| settings.mask = Some(Outline::Ring.into()));
        let storeyed = ask.with(|settings| {
            (settings.floors, settings.keys) = (Bounded::clamped(2), Bounded::clamped(1))
        });
        [ask, ring, storeyed]
    });
    let styles =
        MAZE_STYLES.iter().flat_map(|&style| [Ask::sized(style, 12, 9), Ask::classic(style)]);
    for ask in kinds.chain(styles) {
        for &ends in Ends::ALL {
            let maze = ask.with(|settings| settings.ends = Some(ends)).maze();
            assert!(can_be_won(&maze) && maze.shortest_route().is_some(), "{ends} {ask:?}");
            let code: Code = maze.code().unwrap().to_string().parse().unwrap();
            assert_eq!(code.build().unwrap(), maze, "{ends} {ask:?}");
        }
    }
}

#[test]
fn each_is_where_its_name_says() {
    let ask = Ask::sized(Style::Corridors, 9, 7);
    let placed = |ends| ends_of(&ask.with(|settings| settings.ends = Some(ends)).maze());
    let at = Position::new;
    assert_eq!(placed(Ends::Corners), (at(0, 0), at(8, 6)));
    assert_eq!(placed(Ends::Sides), (at(0, 3), at(8, 3)));
    assert_eq!(placed(Ends::Centre), (at(0, 0), at(4, 3)));
}

#[test]
fn no_two_cells_are_farther_apart_than_the_farthest() {
    for &shape in Shape::ALL {
        let ask = Ask::carved(Algorithm::Wilson, shape, 6, 5);
        let maze = ask.with(|settings| settings.ends = Some(Ends::Farthest)).maze();
        let steps_from =
            |from| dijkstra_all(&from, |&cell| maze.neighbours(cell).map(|next| (next, 1)));
        let longest = open_cells(&maze).flat_map(steps_from).map(|(_, (_, steps))| steps).max();
        assert_eq!(maze.figures().shortest, longest, "{shape}");
    }
}

#[test]
fn random_ends_follow_the_seed() {
    let ask =
        Ask::sized(Style::Corridors, 9, 7).with(|settings| settings.ends = Some(Ends::Random));
    let mut starts: Vec<_> = (0..12).map(|seed| ask.seed(seed).maze().start()).collect();
    starts.sort_unstable();
    starts.dedup();
    assert!(starts.len() > 8, "{starts:?}");
}

#[test]
fn a_puzzle_finds_its_own_ends() {
    let ask = Ask::sized(Style::Puzzle, 6, 6).with(|settings| settings.ends = Some(Ends::Sides));
    assert!(ask.refusal().starts_with("`ends` is only for"));
}
