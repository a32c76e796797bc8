//! Corridor mazes of every algorithm, shape, size and outline.

use scurry::maze::{Algorithm, CrumbCount, Maze, Outline, Percent, Position, Shape, Style};

use super::{Ask, carvings, ends_of, open_cells, positions, reachable};

const SIZES: [(u32, u32); 9] =
    [(2, 1), (1, 2), (2, 2), (3, 3), (1, 40), (40, 1), (2, 31), (31, 2), (13, 7)];

/// How many passages there are beyond those of a tree. Every open cell must be reachable.
#[track_caller]
fn loops_in(maze: &Maze) -> usize {
    let cells = open_cells(maze).count();
    assert_eq!(reachable(maze).count(), cells, "{:?}", maze.code());
    let mut ways = 0;
    for cell in open_cells(maze) {
        for next in maze.neighbours(cell) {
            assert!(maze.neighbours(next).any(|back| back == cell), "{:?}", maze.code());
            ways += 1;
        }
    }
    ways / 2 - (cells - 1)
}

fn looped(ask: &Ask, percent: u32) -> Maze {
    ask.with(|settings| settings.loops = Percent::clamped(percent)).maze()
}

#[test]
fn every_algorithm_carves_a_tree_at_every_size() {
    for (algorithm, shape) in carvings() {
        let fits =
            |&(width, _): &(u32, u32)| width > 1 || matches!(shape, Shape::Square | Shape::Hex);
        for (width, height) in SIZES.into_iter().filter(fits) {
            for seed in 0..3 {
                let maze = Ask::carved(algorithm, shape, width, height).seed(seed).maze();
                assert_eq!(open_cells(&maze).count(), maze.grid().cell_count());
                assert_eq!(loops_in(&maze), 0, "{algorithm} {shape} {width}x{height}");
            }
        }
    }
}

#[test]
fn every_level_gives_a_tree_at_every_size() {
    for ((width, height), level) in
        SIZES.into_iter().flat_map(|size| [1, 5, 10].map(|level| (size, level)))
    {
        assert_eq!(loops_in(&Ask::sized(Style::Corridors, width, height).level(level).maze()), 0);
    }
}

#[test]
fn every_outline_is_filled_in_one_piece_with_or_without_loops() {
    for (algorithm, shape) in carvings().filter(|(algorithm, _)| !algorithm.needs_full_square()) {
        for (&outline, side) in
            Outline::ALL.iter().flat_map(|outline| [(outline, 11), (outline, 20)])
        {
            let ask = Ask::carved(algorithm, shape, side, side)
                .with(|settings| settings.mask = Some(outline.into()));
            let tree = ask.maze();
            assert!(open_cells(&tree).count() < tree.grid().cell_count() * 9 / 10);
            assert_eq!(loops_in(&tree), 0, "{ask:?}");
            assert!(loops_in(&looped(&ask, 100)) > 0, "{ask:?}");
        }
    }
}

#[test]
fn outlines_are_symmetric() {
    for (&outline, side) in Outline::ALL.iter().flat_map(|outline| [(outline, 20), (outline, 29)]) {
        let maze = Ask::carved(Algorithm::Prim, Shape::Square, side, side)
            .with(|settings| settings.mask = Some(outline.into()))
            .maze();
        let solid: Vec<_> = maze.grid().cells().map(|cell| maze.is_solid(cell)).collect();
        assert!(
            solid.chunks(side as usize).all(|row| row.iter().eq(row.iter().rev())),
            "{outline}"
        );
    }
}

#[test]
fn loops_open_their_share_of_the_dead_ends() {
    for (algorithm, shape) in carvings() {
        let ask = Ask::carved(algorithm, shape, 15, 15);
        let before = ask.maze().figures().dead_ends;
        for percent in [10, 50, 80] {
            let maze = looped(&ask, percent);
            let opened = before - maze.figures().dead_ends;
            let wanted = (before * percent as usize).div_ceil(100);
            // One wall can open two dead ends, and a corner triangle has no wall to open.
            assert!(opened.abs_diff(wanted) <= 2, "{ask:?}: {opened} of {before} at {percent}");
            assert!(loops_in(&maze) > 0);
        }
    }
}

#[test]
fn all_loops_leave_no_dead_end_that_has_a_wall_to_open() {
    for (algorithm, shape) in carvings() {
        for seed in 0..5 {
            // At this size, only the two bottom corners of a triangle grid have one neighbour.
            let maze = looped(&Ask::carved(algorithm, shape, 9, 7).seed(seed), 100);
            let forced = if shape == Shape::Triangle { 2 } else { 0 };
            assert_eq!(maze.figures().dead_ends, forced, "{algorithm} {shape}");
        }
    }
}

#[test]
fn ends_can_be_placed_anywhere() {
    let asks = Algorithm::ALL.iter().map(|&algorithm| Ask::carved(algorithm, Shape::Square, 4, 3));
    let classic = Ask::sized(Style::Corridors, 4, 3).with(|settings| settings.classic = true);
    for ask in asks.chain([classic]) {
        for from in positions(4, 3) {
            assert_eq!(ends_of(&ask.ends(Some(from), None).maze()).0, from);
            assert_eq!(ends_of(&ask.ends(None, Some(from)).maze()).1, from);
            for to in positions(4, 3).filter(|&to| to != from) {
                let maze = ask.ends(Some(from), Some(to)).maze();
                assert_eq!((ends_of(&maze), loops_in(&maze)), ((from, to), 0));
            }
        }
    }
}

#[test]
fn a_circle_runs_from_its_rim_to_its_centre() {
    let (start, goal) = ends_of(&Ask::carved(Algorithm::Wilson, Shape::Circle, 8, 8).maze());
    assert_eq!((start.y, goal.y), (7, 0));
}

#[test]
fn the_classic_form_runs_from_corner_to_corner() {
    let maze = Ask::classic(Style::Corridors).maze();
    assert_eq!(ends_of(&maze), (Position::new(0, 0), Position::new(19, 9)));
    assert_eq!(loops_in(&maze), 0);
}

#[test]
fn crumbs_prefer_dead_ends_and_then_fill_the_rest() {
    let crumbs =
        |ask: Ask, count| ask.with(|settings| settings.crumbs = CrumbCount::clamped(count));
    let roomy = crumbs(Ask::carved(Algorithm::Prim, Shape::Hex, 9, 9), 8).maze();
    assert!(roomy.crumbs().iter().all(|&crumb| roomy.neighbours(crumb).count() == 1));

    let row = Ask::carved(Algorithm::Prim, Shape::Square, 6, 1);
    assert_eq!(crumbs(row.clone(), 4).maze().crumbs().len(), 4);
    assert_eq!(crumbs(row, 5).refusal(), "`crumbs` 5 does not fit this maze: use 0 to 4");
}

#[test]
fn the_seed_decides_the_maze() {
    let ask = Ask::default();
    assert_eq!(ask.seed("奶酪").maze(), ask.seed("奶酪").maze());
    assert_ne!(ask.seed("brie").maze().code(), ask.seed("Brie").maze().code());
}

#[test]
fn impossible_settings_name_their_setting() {
    let (at, heart) = (Position::new, Some(Outline::Heart.into()));
    let square = |width, height| Ask::sized(Style::Corridors, width, height);
    let masked = square(20, 20).with(|settings| settings.mask.clone_from(&heart));
    let cases = [
        (square(0, 5), "`size` 0x5 is out of range: each side is from 1 to 10000"),
        (square(u32::MAX, u32::MAX), "each side is from 1 to 10000"),
        (square(1, 1), "`size` 1x1 leaves one free cell"),
        (
            Ask::carved(Algorithm::Wilson, Shape::Square, 5000, 5000),
            "wilson makes at most 16000000",
        ),
        (Ask::carved(Algorithm::Prim, Shape::Circle, 1, 1), "its rings, from 2 to 2000"),
        (Ask::carved(Algorithm::Prim, Shape::Triangle, 1, 9), "needs a width of 2"),
        (Ask::carved(Algorithm::Eller, Shape::Hex, 5, 5), "`algorithm` eller works in whole rows"),
        (masked.with(|settings| settings.algorithm = Some(Algorithm::Division)), "no `mask`"),
        (masked.ends(Some(at(0, 19)), None), "`from` 0,19 is inside a wall"),
        (square(1, 2).with(|settings| settings.mask = Some(Outline::Star.into())), "`mask` covers"),
        (square(5, 4).ends(None, Some(at(5, 0))), "`to` 5,0 is outside the maze: use 0,0 to 4,3"),
        (square(5, 4).ends(Some(at(2, 2)), Some(at(2, 2))), "`from` and `to` must differ"),
        (Ask::carved(Algorithm::Prim, Shape::Hex, 5, 5).ends(Some(at(1, 1)), None), "square grid"),
        (Ask::classic(Style::Corridors).level(3), "`difficulty` is only for"),
        (Ask::classic(Style::Cave).level(3), "`difficulty` is only for"),
        (square(5, 5).with(|settings| settings.open = Some(3)), "`open` is only for `style` cave"),
    ];
    for (ask, expected) in cases {
        assert!(ask.refusal().contains(expected), "{:?} lacks {expected:?}", ask.refusal());
    }
}
