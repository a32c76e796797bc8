//! Keys and gates in corridors.

use pathfinding::prelude::bfs;
use scurry::maze::{Algorithm, Bounded, Cell, Code, Maze, Shape, Solver, Style};

use super::{Ask, carvings};

/// Where the mouse is, with a bit for each key and then for each crumb.
type Place = (Cell, u32);

fn step(maze: &Maze, (from, found): Place, to: Cell) -> Option<Place> {
    let mut gates = maze.gates().iter().enumerate();
    let is_shut = gates.any(|(bit, gate)| {
        found >> bit & 1 == 0 && [[from, to], [to, from]].contains(&gate.between)
    });
    let things = maze.gates().iter().map(|gate| gate.key).chain(maze.crumbs().iter().copied());
    let found =
        things.enumerate().fold(found, |found, (bit, thing)| found | u32::from(thing == to) << bit);
    (!is_shut && maze.neighbours(from).any(|next| next == to)).then_some((to, found))
}

fn wins(maze: &Maze, (cell, found): Place) -> bool {
    maze.goals().contains(&cell)
        && (found >> maze.gates().len()).count_ones() as usize == maze.crumbs().len()
}

/// By a search over every state, which shares nothing with the library's.
fn fewest_steps(maze: &Maze, keys: u32) -> usize {
    let onward =
        |&place: &Place| maze.neighbours(place.0).filter_map(move |to| step(maze, place, to));
    bfs(&(maze.start(), keys), onward, |&place| wins(maze, place)).unwrap().len() - 1
}

#[test]
fn every_key_is_needed_and_the_route_is_a_shortest_one() {
    for (seed, (algorithm, shape)) in (0..).zip(carvings()) {
        let (keys, side) = (1 + seed % 4, if shape == Shape::Circle { 9 } else { 16 });
        let maze = Ask::carved(algorithm, shape, side, side).seed(seed).with(|settings| {
            settings.keys = Bounded::clamped(keys);
            settings.loops = Bounded::clamped([0, 30, 100][seed as usize % 3]);
            settings.floors = Bounded::clamped(seed % 7 / 2);
            settings.bridges =
                Bounded::clamped(if shape == Shape::Square { seed % 3 * 40 } else { 0 });
            settings.crumbs = Bounded::clamped(seed % 5 / 2);
        });
        let maze = maze.level(5).maze();
        let par = fewest_steps(&maze, 0);
        assert_eq!((maze.gates().len(), maze.figures().shortest), (keys as usize, Some(par)));
        if maze.crumbs().is_empty() {
            assert!(
                (0..keys).all(|key| fewest_steps(&maze, 1 << key) < par),
                "{algorithm} {shape}"
            );
        }
        for route in Solver::ALL.iter().filter_map(|solver| solver.solve(&maze).route()) {
            let end =
                route[1..].iter().try_fold((maze.start(), 0), |place, &to| step(&maze, place, to));
            assert!(end.is_some_and(|end| wins(&maze, end)), "{algorithm} {shape}");
        }
        let code = maze.code().unwrap().to_string();
        assert_eq!((&code[..1], code.parse::<Code>().unwrap().build().unwrap()), ("2", maze));
    }
}

#[test]
fn keys_that_cannot_fit_are_refused() {
    let keyed = |ask: Ask| ask.with(|settings| settings.keys = Bounded::clamped(2)).refusal();
    assert!(keyed(Ask::sized(Style::Corridors, 9, 1)).contains("`keys` 2 does not fit"));
    assert!(keyed(Ask::sized(Style::Cave, 9, 9)).starts_with("`keys` is only for"));
    assert!(keyed(Ask::classic(Style::Corridors)).starts_with("`keys` is only for"));
    assert!(keyed(Ask::carved(Algorithm::Eller, Shape::Square, 5000, 5000)).contains("too large"));
}

#[test]
fn a_seed_with_too_few_branches_gives_way_to_another() {
    let ask = Ask::carved(Algorithm::Backtracker, Shape::Square, 8, 8);
    let ask = ask.with(|settings| settings.keys = Bounded::clamped(4));
    assert!((0..30).all(|seed| ask.seed(seed).maze().gates().len() == 4));
}
