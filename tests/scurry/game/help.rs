//! Fog, hints, the heat map, and watching algorithms.

use bevy::prelude::{KeyCode::*, *};
use scurry::{
    harness::{
        Fog, Grade, HeatMap, HeatMapRequest, Hints, LevelInfo, MazeSpec, Minimap, Records, Source,
        Victory, opened_up, with_fog,
    },
    maze::{Level, Maze, Settings},
};

use super::{FORKS, Game, harness::square};

fn playing(maze: Maze) -> Game {
    Game::on(MazeSpec::free(Source::Maze(maze), Settings::default()))
}

#[test]
fn in_fog_the_mouse_sees_along_corridors_and_remembers() {
    let mut game = playing(with_fog(Game::drawn(FORKS).maze().clone()));
    let sees = |game: &Game, x, y| !game.get::<Fog>().hides(game.cell(x, y));
    assert!(sees(&game, 4, 0) && sees(&game, 0, 2));
    assert!(!sees(&game, 1, 1) && !sees(&game, 2, 2) && !sees(&game, 3, 1));
    game.go("RR");
    assert!(sees(&game, 2, 2) && sees(&game, 0, 2) && !sees(&game, 4, 2));
    assert!(!sees(&game, 1, 1) && sees(game.go("DDRR"), 1, 1));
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
    // Neither has a recipe, so both are set in one place.
    let maze = opened_up(&square(60).generate().unwrap(), []).unwrap();
    let altered = opened_up(&maze, maze.grid().cell(15 * 60 + 15)).unwrap();

    let (clear, clear_altered) = (drawn(maze.clone()), drawn(altered.clone()));
    assert!(clear.0 != clear_altered.0 && clear.1 != clear_altered.1);
    assert!(drawn(with_fog(maze)) == drawn(with_fog(altered)));
}

#[test]
fn in_fog_par_is_an_explorers_result_and_best_stays_the_shortest() {
    let mut game = Game::with(with!(square(12), fog = true, difficulty = Some(Level::clamped(9))));
    let (par, shortest) = (game.get::<LevelInfo>().par, game.maze().figures().shortest.unwrap());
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
    assert_eq!(game.player::<Hints>().unwrap().shown.junction, Some(game.cell(2, 0)));
    assert!(!game.run().help.assisted);
    let stretch = game.tap([KeyH]).tap([KeyH]).player::<Hints>().unwrap().shown.stretch.clone();
    assert_eq!(stretch, game.get::<LevelInfo>().route[2..]);
    assert_eq!(game.told(), ["hint-wrong-branch", "hint-junction", "hint-route"]);

    let score = game.go("LLDDRR").player::<Victory>().unwrap().score;
    assert_eq!((score.points(), score.medal()), (60 - 17, None));
    assert_eq!(game.get::<Records>().best(&game.get::<LevelInfo>().name), None);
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
    game.tap([KeyH]).until(|game| !game.told().is_empty());
    assert_eq!(game.told(), ["hint-right-track"]);
}

#[test]
fn the_heat_map_assists_and_is_off_for_the_next_run() {
    let mut game = Game::drawn(FORKS);
    game.ask(HeatMapRequest(true));
    let warmth =
        [(4, 2), (2, 0), (1, 1)].map(|(x, y)| game.get::<HeatMap>().warmth(game.cell(x, y)));
    assert_eq!((warmth, game.run().help.assisted), ([Some(1.0), Some(0.6), Some(0.0)], true));
    game.tap([KeyR]);
    assert!(!game.get::<HeatMap>().is_on() && game.run().help.assisted);
}

#[test]
fn in_a_large_maze_a_hint_asked_again_after_a_step_arrives_and_only_it_is_charged() {
    let mut game = Game::with(square(1000));
    let route = game.get::<LevelInfo>().route.clone();
    game.tap([KeyH]).walk(&route[..2]).tap([KeyH]);
    game.until(|game| game.run().help.points > 0);
    // A machine that is quick enough also answers the first.
    let hints = game
        .until(|game| game.player::<Hints>().unwrap().next_grade(game.run()) == Some(Grade::Route))
        .told();
    assert_eq!(game.run().help.points as usize, 2 * hints.len());
}
