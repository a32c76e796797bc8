//! Bridges and floors.

use pathfinding::prelude::bfs;
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use scurry::{
    formats::{self, ExportOptions, Format},
    maze::{Algorithm, Bounded, Cell, Code, Maze, Outline, Position, Shape, Solver, Style},
};

use super::{Ask, carvings, explorers::median, open_cells, reachable};

fn woven(ask: &Ask, bridges: u32, floors: u32) -> Ask {
    ask.with(|settings| {
        (settings.bridges, settings.floors) = (Bounded::clamped(bridges), Bounded::clamped(floors))
    })
}

fn asks() -> impl Strategy<Value = Ask> {
    let extras = (0..=100_u32, 1..=8_u32, prop::bool::weighted(0.2));
    (select(Vec::from_iter(carvings())), 2..12_u32, 1..12_u32, any::<u16>(), extras).prop_map(
        |((algorithm, shape), width, height, seed, (bridges, floors, has_mask))| {
            let has_mask = has_mask && !algorithm.needs_full_square();
            let more = if has_mask { 12 } else { 0 };
            let ask = Ask::carved(algorithm, shape, width + more, height + more).seed(seed);
            let ask = ask.with(|settings| settings.mask = has_mask.then(|| Outline::Star.into()));
            woven(
                &ask,
                if shape == Shape::Square { bridges } else { 0 },
                floors.saturating_sub(bridges % 2 * 4),
            )
        },
    )
}

fn goes_under(maze: &Maze, step: &[Cell]) -> bool {
    let [from, to] = [step[0], step[1]].map(|cell| maze.grid().position(cell));
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y) == 2
}

fn json_of(maze: &Maze) -> String {
    let (mut options, mut json) = (ExportOptions::default(), Vec::new());
    options.format = Format::Json;
    formats::write(maze, &options, &mut json).unwrap();
    String::from_utf8(json).unwrap()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(200) })]

    #[test]
    fn with_no_loops_it_is_perfect_from_the_lowest_floor_to_the_highest(ask in asks()) {
        let maze = ask.maze();
        let (grid, cells) = (maze.grid(), open_cells(&maze).count());
        let passages = grid.cells().flat_map(|cell| maze.neighbours(cell)).count() / 2;
        prop_assert_eq!((reachable(&maze).count(), passages), (cells, cells - 1));
        prop_assert!(grid.cells().all(|cell| maze.neighbours(cell).all(|next| maze.neighbours(next).any(|back| back == cell))));
        prop_assert_eq!((grid.floor(maze.start()), grid.floor(maze.goals()[0]) + 1), (0, ask.0.floors.get()));
    }

    #[test]
    fn solvers_codes_and_json_agree_with_loops_too(ask in asks(), loops in select(&[0, 30, 100])) {
        let maze = ask.with(|settings| settings.loops = Bounded::clamped(loops)).maze();
        let fewest = bfs(&maze.start(), |&cell| maze.neighbours(cell), |cell| maze.goals().contains(cell)).unwrap().len();
        for (&solver, route) in Solver::ALL.iter().filter_map(|solver| Some((solver, solver.solve(&maze).route()?))) {
            prop_assert!(route.windows(2).all(|step| maze.neighbours(step[0]).any(|next| next == step[1])));
            prop_assert!(route.len() == fewest || matches!(solver, Solver::DepthFirst | Solver::WallFollower));
        }
        prop_assert_eq!(&maze.code().unwrap().to_string().parse::<Code>().unwrap().build().unwrap(), &maze);
        let spelled = json_of(&maze).replace(&format!("\"{}\"", maze.code().unwrap()), "null");
        let read = formats::read(spelled.as_bytes(), None, None).unwrap().maze;
        let code = read.code().map_or("null".into(), |code| format!("\"{code}\""));
        prop_assert_eq!(json_of(&read).replace(&code, "null"), spelled);
    }
}

#[test]
fn a_route_goes_under_three_bridges_or_more_on_average() {
    let ask = woven(&Ask::sized(Style::Corridors, 20, 20), 60, 1);
    let under = |maze: Maze| {
        maze.shortest_route().unwrap().windows(2).filter(|step| goes_under(&maze, step)).count()
    };
    for ask in [ask.clone(), ask.with(|settings| settings.algorithm = Some(Algorithm::Prim))] {
        assert!((0..20).map(|seed| under(ask.seed(seed).maze())).sum::<usize>() >= 3 * 20);
    }
}

#[test]
fn the_way_up_comes_back_down() {
    for floors in [2, 3, 8] {
        let ask = woven(&Ask::sized(Style::Corridors, 8, 8), 0, floors);
        assert!((0..10).all(|seed| ask.seed(seed).maze().best_moves().unwrap().contains('>')));
    }
}

#[test]
fn levels_rise() {
    for ask in [
        woven(&Ask::sized(Style::Corridors, 16, 16), 60, 1),
        woven(&Ask::sized(Style::Corridors, 9, 9), 0, 3),
    ] {
        let steps = [1, 4, 7, 10].map(|level| {
            median(
                (0..11)
                    .map(|seed| {
                        ask.level(level).seed(seed).maze().figures().explorer_steps.unwrap()
                    })
                    .collect(),
            )
        });
        assert!(
            steps.is_sorted_by(|easier, harder| easier < harder) && steps[3] > 2 * steps[0],
            "{steps:?}"
        );
    }
}

#[test]
fn placed_ends_are_on_the_lowest_floor_and_the_highest() {
    let at = Some(Position::new(2, 2));
    let maze = woven(&Ask::sized(Style::Corridors, 5, 5), 0, 3).ends(at, at).maze();
    assert_eq!((maze.start().index(), maze.goals()[0].index()), (12, 62));
    assert_eq!(maze.with_ends(None, Some(Position::new(0, 0))).unwrap().goals()[0].index(), 50);
}

#[test]
fn a_file_may_stack_stairs_and_a_bad_way_is_named() {
    let read = |version: u32, rest: &str| {
        let json = format!(
            r#"{{"scurry":{version},"shape":"square","width":3,"height":3,"start":3,{rest}}}"#
        );
        let maze =
            formats::read(json.as_bytes(), None, None).map_err(|error| error.to_string())?.maze;
        Ok::<_, String>(maze.best_moves().unwrap())
    };
    assert_eq!(
        read(2, r#""floors":3,"goals":[23],"passages":[[3,12],[21,12],[21,23]]"#).unwrap(),
        "<<R"
    );
    for (version, rest, cause) in [
        (1, r#""goals":[5],"passages":[[3,5]]"#, "[3, 5]"),
        (2, r#""goals":[5],"passages":[[3,4],[3,5]]"#, "[3, 5]"),
        (2, r#""goals":[5],"passages":[[3,5],[4,5]]"#, "[4, 5]"),
        (2, r#""goals":[5],"passages":[[2,4]]"#, "[2, 4]"),
        (2, r#""floors":3,"goals":[5],"passages":[[3,21]]"#, "[3, 21]"),
        (2, r#""floors":9,"goals":[5],"passages":[]"#, r#""floors" has 9"#),
        (2, r#""goals":[5],"passages":[[3,5]],"ice":[0]"#, "no bridges"),
    ] {
        assert!(read(version, rest).unwrap_err().contains(cause), "{rest}");
    }
}

#[test]
fn only_corridors_have_them() {
    let hexagons = Ask::carved(Algorithm::Prim, Shape::Hex, 9, 9);
    assert!(woven(&hexagons, 50, 1).refusal().contains("`bridges` is only for `shape` square"));
    assert!(woven(&Ask::sized(Style::Cave, 9, 9), 0, 2).refusal().contains("`floors` is only for"));
    assert!(
        woven(&Ask::sized(Style::Puzzle, 9, 9), 9, 1).refusal().contains("`bridges` is only for")
    );
    assert!(woven(&Ask::sized(Style::Corridors, 9000, 9000), 0, 8).refusal().contains("too large"));
}
