//! Fields and caves: exact counts, and always a route.

use scurry::maze::{Maze, Position, Size, Style};

use super::{Ask, can_be_won, ends_of, open_cells, positions, reachable};

fn is_inner(maze: &Maze, at: Position) -> bool {
    (1..maze.grid().width() - 1).contains(&at.x) && (1..maze.grid().height() - 1).contains(&at.y)
}

/// Checks that the maze can be won, and that its border is whole but for the start and the goal.
#[track_caller]
fn open_inner_tiles(maze: &Maze) -> u32 {
    assert!(can_be_won(maze), "{:?}", maze.code());
    let (inner, border): (Vec<_>, Vec<_>) =
        open_cells(maze).partition(|&cell| is_inner(maze, maze.grid().position(cell)));
    assert!(border.iter().all(|&cell| cell == maze.start() || cell == maze.goals()[0]));
    inner.len() as u32
}

fn classic(style: Style, width: u32, height: u32) -> Ask {
    Ask::classic(style).with(|settings| settings.size = Some(Size::new(width, height)))
}

fn obstacles(ask: &Ask, count: u32) -> Ask {
    ask.with(|settings| settings.obstacles = Some(count))
}

fn open(ask: &Ask, count: u32) -> Ask {
    ask.with(|settings| settings.open = Some(count))
}

#[test]
fn every_size_and_level_can_be_won() {
    for style in [Style::Field, Style::Cave] {
        for (width, height) in [(4, 3), (3, 4), (4, 4), (3, 40), (40, 3), (4, 25), (17, 9)] {
            for level in 1..=10 {
                assert!(
                    open_inner_tiles(&Ask::sized(style, width, height).level(level).maze()) >= 2
                );
            }
        }
    }
    assert_eq!(open_inner_tiles(&Ask::sized(Style::Cave, 3, 3).maze()), 1);
}

#[test]
fn a_classic_field_has_size_times_difficulty_over_ten_obstacles() {
    for (side, level) in (4..=10).flat_map(|side| (1..=10).map(move |level| (side, level))) {
        let inner = (side - 2) * (side - 2);
        for seed in 0..30 {
            let maze = classic(Style::Field, side, side).level(level).seed(seed).maze();
            assert_eq!(inner - open_inner_tiles(&maze), (side * level / 10).min(inner - 2));
        }
    }
}

#[test]
fn a_classic_field_is_from_four_to_ten_across() {
    assert!(classic(Style::Field, 3, 3).refusal().contains("leaves one free cell"));
    assert!(classic(Style::Field, 11, 11).refusal().contains("one number from 4 to 10"));
    assert!(classic(Style::Field, 6, 5).refusal().contains("one number from 4 to 10"));
}

#[test]
fn a_field_takes_every_count_that_leaves_two_tiles() {
    for (ask, inner) in [
        (Ask::classic(Style::Field), 64),
        (Ask::sized(Style::Field, 9, 6), 28),
        (Ask::sized(Style::Field, 3, 12), 10),
    ] {
        for count in 0..=inner - 2 {
            assert_eq!(open_inner_tiles(&obstacles(&ask, count).seed(count).maze()), inner - count);
        }
        assert_eq!(
            obstacles(&ask, inner - 1).refusal(),
            format!("`obstacles` {} does not fit this maze: use 0 to {}", inner - 1, inner - 2)
        );
    }
}

#[test]
fn the_classic_cave_has_its_fixed_form() {
    let maze = Ask::classic(Style::Cave).maze();
    assert_eq!(ends_of(&maze), (Position::new(1, 0), Position::new(13, 14)));
    assert_eq!(open_inner_tiles(&maze), 130);
}

#[test]
fn a_cave_takes_every_count_down_to_its_shortest_route() {
    for (ask, least, most) in
        [(Ask::classic(Style::Cave), 25, 169), (Ask::sized(Style::Cave, 10, 7), 12, 40)]
    {
        for count in least..=most {
            assert_eq!(open_inner_tiles(&open(&ask, count).seed(count).maze()), count);
        }
        for count in [0, least - 1, most + 1, u32::MAX] {
            assert_eq!(
                open(&ask, count).refusal(),
                format!("`open` {count} does not fit this maze: use {least} to {most}")
            );
        }
    }
}

#[test]
fn a_cave_that_is_not_classic_is_in_one_piece() {
    for level in 1..=10 {
        let maze = Ask::sized(Style::Cave, 31, 21).level(level).maze();
        assert_eq!(reachable(&maze).count(), open_cells(&maze).count());
    }
}

#[test]
fn a_fields_ends_can_be_on_any_inner_tiles_with_only_a_route_left() {
    let ask = classic(Style::Field, 6, 6);
    let inner = positions(4, 4).map(|at| Position::new(at.x + 1, at.y + 1));
    for from in inner.clone() {
        assert_eq!(ends_of(&obstacles(&ask, 14).ends(Some(from), None).maze()).0, from);
        assert_eq!(ends_of(&Ask::sized(Style::Field, 6, 6).ends(None, Some(from)).maze()).1, from);
        for to in inner.clone().filter(|&to| to != from) {
            let route = from.x.abs_diff(to.x) + from.y.abs_diff(to.y) + 1;
            let ask = ask.ends(Some(from), Some(to));
            let maze = obstacles(&ask, 16 - route).maze();
            assert_eq!((ends_of(&maze), open_inner_tiles(&maze)), ((from, to), route));
            assert!(
                obstacles(&ask, 17 - route).refusal().ends_with(&format!("0 to {}", 16 - route))
            );
        }
    }
    assert!(ask.ends(Some(Position::new(0, 2)), None).refusal().ends_with("use 1,1 to 4,4"));
}

#[test]
fn a_caves_ends_can_be_anywhere_but_its_corners() {
    let is_corner = |at: &Position| at.x.is_multiple_of(4) && at.y.is_multiple_of(3);
    let places = positions(5, 4).filter(|at| !is_corner(at));
    for ask in [classic(Style::Cave, 5, 4), Ask::sized(Style::Cave, 5, 4)] {
        for from in places.clone() {
            assert_eq!(ends_of(&ask.ends(Some(from), None).maze()).0, from);
            assert_eq!(ends_of(&ask.ends(None, Some(from)).maze()).1, from);
            for to in places.clone().filter(|&to| to != from) {
                let ask = ask.ends(Some(from), Some(to));
                let least = (0..=6).find(|&count| open(&ask, count).0.generate().is_ok()).unwrap();
                let maze = open(&ask, least).maze();
                assert_eq!((ends_of(&maze), open_inner_tiles(&maze)), ((from, to), least));
                // No smaller count could work, since the route needs every tile.
                assert_eq!(
                    maze.shortest_route().unwrap().len(),
                    open_cells(&maze).count(),
                    "{ask:?}"
                );
            }
        }
        for corner in positions(5, 4).filter(is_corner) {
            assert!(ask.ends(None, Some(corner)).refusal().contains("is a corner of the cave"));
        }
    }
}
