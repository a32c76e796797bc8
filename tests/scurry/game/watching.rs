//! Watching generators and solvers, with their explanations and counts.

use bevy::prelude::{KeyCode::*, default};
use scurry::{
    harness::{
        HeatMapRequest, Language, LevelInfo, Line, MazeView, Playback, Subject, Text, Wall, Watch,
        WatchRequest, has_layout,
    },
    maze::{Algorithm, Bounded, Percent, Shape, Solution, Solver},
};

use super::{FORKS, Game, harness::square, window::Window};

fn watch_to_the_end(game: &mut Game, subject: Subject) -> &Watch {
    game.ask(WatchRequest::Start(subject)).ask(Playback::Seek(f32::MAX)).get()
}

#[test]
fn watching_a_mazes_own_algorithm_carves_that_very_maze() {
    for &algorithm in Algorithm::ALL {
        let mut game =
            Game::with(with!(square(7), algorithm = Some(algorithm), loops = Percent::clamped(30)));
        let maze = game.maze().clone();
        let carved = watch_to_the_end(&mut game, Subject::Carving(algorithm));
        assert!(has_layout(&maze, &carved.main.now.layout), "{algorithm}");
        assert!(!has_layout(&maze, &game.ask(Playback::Seek(2.0)).get::<Watch>().main.now.layout));
        assert_eq!(game.tap([KeyH]).run().help, default());
    }
}

#[test]
fn watching_a_solver_holds_the_run_and_marks_it_assisted() {
    for &solver in Solver::ALL {
        let mut game = Game::drawn(FORKS);
        let route = game.go("D").get::<LevelInfo>().route.to_vec();
        assert_eq!(
            watch_to_the_end(&mut game, Subject::Solving(solver)).main.solution(),
            Some(&Solution::Route(route))
        );
        assert_eq!((game.go("D").at(), game.clock().is_running()), ((0, 1, 1), false));
        assert_eq!((game.tap([Escape]).go("D").at(), game.run().help.assisted), ((0, 2, 2), true));
    }
}

#[test]
fn an_algorithm_that_does_not_suit_the_shape_is_refused() {
    let mut game = Game::with(with!(square(6), shape = Shape::Hex));
    assert_eq!(
        game.ask(WatchRequest::Start(Subject::Carving(Algorithm::Eller))).told(),
        ["watch-unsuited"]
    );
}

#[test]
fn each_step_lights_a_line_that_is_there_and_the_lines_take_turns() {
    let carvers =
        Algorithm::ALL.iter().map(|&algorithm| (Subject::Carving(algorithm), algorithm.name()));
    let solvers = Solver::ALL.iter().map(|&solver| (Subject::Solving(solver), solver.name()));
    let (mut game, texts) =
        (Game::with(square(6)), [Language::English, Language::Chinese].map(Text::new));
    for (subject, name) in carvers.chain(solvers) {
        let mut lit = Vec::new();
        let steps = watch_to_the_end(&mut game, subject).playhead.length;
        for step in (1..60_u8).map(|share| steps * f32::from(share) / 60.0) {
            if let Some(Line::Number(line)) =
                game.ask(Playback::Seek(step)).get::<Watch>().main.line()
            {
                lit.push(usize::from(line));
            }
        }
        let [english, chinese] =
            texts.each_ref().map(|text| text.name("how", name).lines().count());
        assert!(english == chinese && lit.iter().all(|&line| line < english), "{name}");
        assert!(lit.iter().any(|&line| line != lit[0]), "{name}");
    }
}

#[test]
fn loops_are_no_part_of_the_algorithm() {
    let mut game = Game::with(with!(square(6), loops = Percent::clamped(100)));
    let steps = watch_to_the_end(&mut game, Subject::Carving(Algorithm::Prim)).playhead.length;
    assert_eq!(
        game.ask(Playback::Seek(steps - 1.0)).get::<Watch>().main.line(),
        Some(Line::Extras)
    );
}

#[test]
fn the_counts_follow_the_search_forward_and_back() {
    let mut game = Game::drawn(FORKS);
    game.ask(WatchRequest::Start(Subject::Solving(Solver::BreadthFirst)));
    let mut counts_at = |step| {
        let search = &game.ask(Playback::Seek(step)).get::<Watch>().main;
        (search.now.visited, search.now.waiting, search.route_length())
    };
    // It sets off, takes the start, notes both its neighbours, and takes the first.
    assert_eq!([counts_at(4.0), counts_at(5.0)], [(1, 2, Some(0)), (2, 1, Some(1))]);
    assert_eq!([counts_at(f32::MAX).2, counts_at(0.0).2], [Some(6), None]);
}

#[test]
fn the_route_being_tried_ends_as_the_one_that_is_found() {
    let mut game =
        Game::with(with!(square(7), crumbs = Bounded::clamped(2), keys = Bounded::clamped(1)));
    for solver in [Solver::BreadthFirst, Solver::AStar, Solver::DepthFirst, Solver::WallFollower] {
        let watch = watch_to_the_end(&mut game, Subject::Solving(solver));
        let (found, last) = (watch.main.route_length().unwrap(), watch.playhead.length - 1.0);
        let tried = game.ask(Playback::Seek(last)).get::<Watch>().main.route_length().unwrap();
        assert!(tried.abs_diff(found) <= 1, "{solver}: {tried} and then {found}");
    }
}

#[test]
fn two_solvers_race_in_a_maze_each() {
    let mut window = Window::sized(Game::with(square(12)), [1280.0, 1000.0]);
    let walls = window.game().count::<Wall>();
    window
        .click("Watch it happen")
        .choose("Racing against", "Dead-end filling")
        .click("Watch them race");
    assert!(window.shows("Who finds the cheese first?") && window.game().run().help.assisted);
    assert_eq!(window.game().wait(1.0).count::<Wall>(), 2 * walls);
    assert!(window.game().get::<MazeView>().shows_everything);

    let watch = window.slide("Timeline", 1.0).game().get::<Watch>();
    let [first, second] = [&watch.main, watch.rival.as_ref().unwrap()];
    assert_eq!(first.solution(), second.solution());
    let winner =
        if first.step_count() < second.step_count() { "Breadth first" } else { "Dead-end filling" };
    assert!(window.shows(&format!("{winner} wins!")));
    assert_eq!(window.click("Back to the game").game().wait(1.0).count::<Wall>(), walls);
}

#[test]
fn every_colour_has_its_legend() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().ask(HeatMapRequest(true));
    assert!(window.shows("Farthest: 10 steps"));
    window.click("Watch it happen").click("Watch it search");
    for words in ["Visited: ", "Frontier: ", "Route: ", "It is here", "1. Take the frontier cell"] {
        assert!(window.shows(words), "{words}");
    }
}
