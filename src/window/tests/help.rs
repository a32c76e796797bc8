//! Fog, hints, the heat map, and watching algorithms.

use bevy::prelude::{KeyCode::*, *};

use super::{FORKS, Game, stagehand::square};
use crate::{
    game::{
        course::Course,
        goal::Victory,
        heat_map::HeatMap,
        hints::Hints,
        order::{Order, Source},
        records::Records,
        replay::Playback,
        request::Request,
        watch::{Subject, Watch},
    },
    maze::{Algorithm, Maze, Percent, Settings, Shape, Side, Solution, Solver},
    window::scene::overview::Minimap,
};

fn playing(maze: Maze) -> Game {
    Game::on(Order::free(Source::Maze(maze), Settings::default()))
}

#[test]
fn in_fog_the_mouse_sees_along_corridors_and_remembers() {
    let mut game = playing(Game::drawn(FORKS).maze().clone().with_fog(true));
    let sees = |game: &Game, x, y| game.run().fog().unwrap().contains(game.cell(x, y));
    assert!(sees(&game, 4, 0) && sees(&game, 0, 2));
    assert!(!sees(&game, 1, 1) && !sees(&game, 2, 2) && !sees(&game, 3, 1));
    game.go("RR");
    assert!(sees(&game, 2, 2) && sees(&game, 0, 2) && !sees(&game, 4, 2));
    assert!(game.go("DDRR").run().fog().is_none());
}

#[test]
fn nothing_unseen_reaches_the_meshes_or_the_minimap() {
    let drawn = |maze: Maze| {
        let mut game = playing(maze);
        game.wait(0.2);
        let minimap = game
            .get::<Assets<Image>>()
            .get(&game.get::<Minimap>().0.image)
            .unwrap()
            .data
            .clone()
            .unwrap();
        let meshes = game
            .get::<Assets<Mesh>>()
            .iter()
            .map(|(_, mesh)| mesh.create_packed_vertex_buffer_data());
        let mut meshes: Vec<_> = meshes.collect();
        meshes.sort();
        (minimap, meshes)
    };
    let maze = square(60).generate().unwrap();
    let mut altered = maze.layout().clone();
    let unseen = maze.grid().cell(15 * 60 + 15).unwrap();
    [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST]
        .into_iter()
        .for_each(|side| _ = altered.link(unseen, side));
    let altered = Maze::new(altered, maze.style(), maze.start(), maze.goals().to_vec())
        .unwrap()
        .with_doors_at_ends();

    let (clear, clear_altered) = (drawn(maze.clone()), drawn(altered.clone()));
    assert!(clear.0 != clear_altered.0 && clear.1 != clear_altered.1);
    assert!(drawn(maze.with_fog(true)) == drawn(altered.with_fog(true)));
}

#[test]
fn in_fog_par_is_an_explorers_result_and_best_stays_the_shortest() {
    let mut game = Game::with(Settings {
        fog: true,
        difficulty: Some(crate::maze::Level::clamped(9)),
        ..square(12)
    });
    let (par, shortest) = (game.get::<Course>().par, game.maze().figures().shortest.unwrap());
    assert!(par > shortest);
    assert!(
        game.win().transcript().lines[1]
            .contains(&format!("steps={shortest} best={shortest} score=100"))
    );
}

#[test]
fn hints_come_in_three_grades_that_cost_points() {
    let mut game = Game::drawn(FORKS);
    game.go("RRRR");
    assert_eq!(game.tap([KeyH]).run().help.points, 2);
    game.tap([KeyH]);
    assert_eq!(game.player::<Hints>().unwrap().junction, Some(game.cell(2, 0)));
    assert!(!game.run().help.assisted);
    let stretch = game.tap([KeyH]).tap([KeyH]).player::<Hints>().unwrap().stretch.clone();
    assert_eq!(stretch, game.get::<Course>().route[2..]);
    assert_eq!(game.told(), ["hint-wrong-branch", "hint-junction", "hint-route"]);

    let score = game.go("LLDDRR").player::<Victory>().unwrap().score;
    assert_eq!((score.points(), score.medal()), (60 - 17, None));
    assert_eq!(game.get::<Records>().best(&game.get::<Course>().name), None);
}

#[test]
fn on_the_right_track_there_is_nowhere_to_go_back_to_and_a_step_starts_over() {
    let mut game = Game::drawn(FORKS);
    game.go("R").tap([KeyH]).go("R").tap([KeyH]).tap([KeyH]);
    assert_eq!(game.told(), ["hint-right-track", "hint-right-track", "hint-route"]);
    assert_eq!(game.run().help.points, 14);
}

#[test]
fn a_hint_in_a_large_maze_arrives_from_another_thread() {
    let mut game = Game::with(square(300));
    game.tap([KeyH]);
    while game.told().is_empty() {
        game.frame();
    }
    assert_eq!(game.told(), ["hint-right-track"]);
}

#[test]
fn the_heat_map_assists_this_run_only() {
    let mut game = Game::drawn(FORKS);
    game.ask(Request::HeatMap(true));
    let warmth =
        [(4, 2), (2, 0), (1, 1)].map(|(x, y)| game.get::<HeatMap>().warmth(game.cell(x, y)));
    assert_eq!((warmth, game.run().help.assisted), ([Some(1.0), Some(0.6), Some(0.0)], true));
    game.tap([KeyR]);
    assert!(
        !game.get::<HeatMap>().is_on() && !game.run().help.assisted && !game.run().is_first_attempt
    );
}

fn watch_to_the_end(game: &mut Game, subject: Subject) -> &Watch {
    game.ask(Request::Watch(Some(subject))).ask(Request::Playback(Playback::Seek(f32::MAX))).get()
}

#[test]
fn watching_a_mazes_own_algorithm_carves_that_very_maze() {
    for &algorithm in Algorithm::ALL {
        let mut game = Game::with(Settings {
            algorithm: Some(algorithm),
            loops: Percent::clamped(30),
            ..square(7)
        });
        let maze = game.maze().clone();
        assert_eq!(
            &watch_to_the_end(&mut game, Subject::Carving(algorithm)).layout,
            maze.layout(),
            "{algorithm}"
        );
        assert_ne!(
            &game.ask(Request::Playback(Playback::Seek(2.0))).get::<Watch>().layout,
            maze.layout()
        );
        assert_eq!(game.tap([KeyH]).run().help, default());
    }
}

#[test]
fn watching_a_solver_holds_the_run_and_marks_it_assisted() {
    for &solver in Solver::ALL {
        let mut game = Game::drawn(FORKS);
        let route = game.go("D").get::<Course>().route.to_vec();
        assert_eq!(
            watch_to_the_end(&mut game, Subject::Solving(solver)).solution(),
            Some(&Solution::Route(route))
        );
        assert_eq!((game.go("D").at(), game.clock().is_running()), ((0, 1, 1), false));
        assert_eq!((game.tap([Escape]).go("D").at(), game.run().help.assisted), ((0, 2, 2), true));
    }
}

#[test]
fn an_algorithm_that_does_not_suit_the_shape_is_refused() {
    let mut game = Game::with(Settings { shape: Shape::Hex, ..square(6) });
    assert_eq!(
        game.ask(Request::Watch(Some(Subject::Carving(Algorithm::Eller)))).told(),
        ["watch-unsuited"]
    );
}
