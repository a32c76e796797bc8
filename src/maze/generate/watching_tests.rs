//! Generators and solvers show true steps, report their progress, and stop when they are told to.

use crate::maze::{
    Algorithm, Bounded, Cancelled, Layout, Percent, Progress, Recipe, Settings, SettingsError,
    Size, Solver, Step, Style,
};

/// Every algorithm, with loops, and then a field and a cave.
fn recipes(side: u32) -> impl Iterator<Item = Recipe> {
    let size = Some(Size::new(side, side));
    let carved = Algorithm::ALL.iter().map(move |&algorithm| Settings {
        algorithm: Some(algorithm),
        loops: Percent::clamped(20),
        size,
        ..Settings::default()
    });
    let tiles =
        [Style::Field, Style::Cave].map(|style| Settings { style, size, ..Settings::default() });
    carved.chain(tiles).map(|settings| settings.first_candidate().unwrap())
}

#[test]
fn replaying_the_steps_carves_the_maze_that_nobody_watched() {
    let woven = [Algorithm::Prim, Algorithm::Division].map(|algorithm| {
        let (bridges, floors, keys) =
            (Percent::clamped(80), Bounded::clamped(3), Bounded::clamped(2));
        Settings { algorithm: Some(algorithm), bridges, floors, keys, ..Settings::default() }
            .recipe()
            .unwrap()
    });
    for recipe in recipes(9).filter(|recipe| recipe.design.algorithm().is_some()).chain(woven) {
        let mut steps = Vec::new();
        recipe.build_watched(&mut steps).unwrap();
        let mut layout = Layout::closed(recipe.grid);
        if recipe.design.algorithm() == Some(Algorithm::Division) {
            layout = layout.without_walls();
        }
        for step in steps {
            match step {
                Step::Link(cell, side) => assert!(layout.link(cell, side)),
                Step::LinkUnder(cell, side) => assert!(layout.link_under(cell, side)),
                Step::Wall(cell, side) => layout.unlink(cell, side),
                _ => {}
            }
        }
        assert_eq!(&layout, recipe.build().unwrap().layout(), "{recipe:?}");
    }
}

#[test]
fn every_generator_reports_progress_and_can_be_cancelled() {
    for recipe in recipes(200) {
        let progress = Progress::default();
        progress.begin(recipe.grid.cell_count() as u64);
        recipe.build_watched(&mut progress.counter()).unwrap();
        assert!(progress.share() > 0.3, "{recipe:?}");
        progress.cancel();
        assert_eq!(recipe.build_watched(&mut progress.counter()), Err(SettingsError::Cancelled));
    }
}

#[test]
fn measuring_distances_and_ordering_crumbs_can_be_cancelled() {
    let maze = recipes(200).next().unwrap().build().unwrap();
    let progress = Progress::default();
    progress.cancel();
    let steps = crate::maze::distances(maze.layout(), maze.start(), &mut progress.counter());
    assert_eq!(steps, Err(Cancelled));
    // The crumb is a step away, and so is the way back: only their ordering takes long.
    let goal = maze.goals()[0];
    let crumb = maze.neighbours(goal).next().unwrap();
    let solution = Solver::BreadthFirst.solve_from(&maze, goal, &[crumb], &mut progress.counter());
    assert_eq!(solution, Err(Cancelled));
}

#[test]
fn solvers_show_their_route_and_filling_shows_all_the_rest() {
    let maze = Settings::default().generate().unwrap();
    for &solver in Solver::ALL {
        let mut steps = Vec::new();
        let route =
            solver.solve_from(&maze, maze.start(), &[], &mut steps).unwrap().route().unwrap();
        if solver == Solver::DeadEndFilling {
            let is_filled = |cell| steps.contains(&Step::Drop(cell));
            assert!(maze.grid().cells().all(|cell| is_filled(cell) != route.contains(&cell)));
        } else {
            assert!(route[1..].iter().all(|&cell| steps.contains(&Step::Queue(cell))), "{solver}");
        }
    }
}
