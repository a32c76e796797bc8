//! Runs that were left are kept: in every mode, by two copies at once, and however the game ends.

use std::fs;

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowCloseRequested,
};
use scurry::{
    harness::{
        HeatMapRequest, Hints, MazeRequest, MazeSpec, ModeRequest, Source, Subject, Tweak, Victory,
        WatchRequest, with_fog,
    },
    maze::{Bounded, Settings, Solver},
};

use super::{
    FORKS, Game,
    harness::{self, square},
};

fn close_window(game: &mut Game) -> Option<AppExit> {
    game.send(WindowCloseRequested { window: Entity::PLACEHOLDER }).frame().app.should_exit()
}

/// The steps of the runs that undo can reach, fewest first.
fn steps_kept(game: &mut Game) -> Vec<usize> {
    let mut steps: Vec<_> = (0..12).map(|_| game.ask(ModeRequest::Back).run().steps()).collect();
    steps.sort_unstable();
    steps.dedup();
    steps.retain(|&steps| steps > 0);
    steps
}

#[test]
fn no_amount_of_other_play_pushes_out_a_modes_run() {
    let mut game = Game::with(square(4));
    game.ask(ModeRequest::Daily).take_steps(5);
    game.ask(ModeRequest::Journey(Some(harness::level(2)))).take_steps(3);
    game.ask(ModeRequest::Journey(Some(harness::level(1))));
    (0..35).for_each(|_| _ = game.take_steps(1).wait(0.1).tap([KeyR]).go("RD").tap([KeyR]));
    (0..35).for_each(|_| _ = game.tap([KeyN]).take_steps(1));

    let mut game = game.restart();
    assert_eq!(game.ask(ModeRequest::Daily).run().steps(), 5);
    assert_eq!(game.ask(ModeRequest::Journey(Some(harness::level(2)))).run().steps(), 3);
}

#[test]
fn two_copies_on_different_mazes_both_keep_their_runs_and_only_the_latest_state_of_each() {
    let mut first = Game::with(square(9));
    first.take_steps(1).let_it_save();
    let mut second =
        Game::launch(Some(MazeSpec::free(Source::Settings, square(10))), first.home.clone());
    for _ in 0..3 {
        first.take_steps(1).let_it_save();
        second.take_steps(2).let_it_save();
    }
    drop(first);
    second.take_steps(1);
    assert_eq!(steps_kept(&mut second.restart()), [4, 7]);
}

#[test]
fn a_game_that_ends_with_no_last_frame_has_saved_everything() {
    let mut game = Game::drawn(FORKS);
    game.let_it_save().go("R").let_it_save().go("RD").set(|options| options.muted = true).wait(0.2);
    let (home, millis) = (game.home.clone(), game.clock().millis());
    // All that Bevy does on Cmd+Q, and after a graphics error.
    game.app.world_mut().clear_all();

    let game = Game::launch(None, home);
    assert_eq!((game.at(), game.clock().millis(), game.options().muted), ((2, 1, 3), millis, true));
}

#[test]
fn closing_the_window_while_saving_fails_warns_once_for_each_spell() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(close_window(game.go("R")), Some(AppExit::Success));

    let mut game = game.restart();
    game.let_it_save();
    fs::remove_file(game.file("lock")).unwrap();
    fs::create_dir(game.file("lock")).unwrap();
    assert_eq!(close_window(game.go("R")), None);
    assert!(game.frame().told().contains(&"quit-unsaved"));

    fs::remove_dir(game.file("lock")).unwrap();
    game.go("D").let_it_save().let_it_save();
    fs::remove_file(game.file("lock")).unwrap();
    fs::create_dir(game.file("lock")).unwrap();
    assert_eq!(close_window(game.go("D")), None);
    assert_eq!(close_window(&mut game), Some(AppExit::Success));
}

/// A game on a maze with no code, which is too large to keep inside a run.
fn on_a_large_file() -> Game {
    let maze = square(120).generate().unwrap().with_ends(None, "100,100".parse().ok()).unwrap();
    Game::on(MazeSpec::free(Source::Maze(maze), Settings::default()))
}

fn maze_files(game: &Game) -> Vec<std::path::PathBuf> {
    let files = game.home.path().read_dir().unwrap().map(|file| file.unwrap());
    let mazes = files.filter(|file| file.file_name().to_string_lossy().starts_with("maze-"));
    mazes.map(|file| file.path()).collect()
}

#[test]
fn a_large_maze_is_stored_once_however_often_it_is_retried() {
    let mut game = on_a_large_file();
    let maze = game.maze().clone();
    (1..=10).for_each(|steps| _ = game.take_steps(steps).tap([KeyR]));
    game.tap([KeyN]).quit();
    assert_eq!(maze_files(&game).len(), 1);
    let history = fs::read_to_string(game.file("history.json")).unwrap();
    assert!(history.len() < 120 * 120);

    let mut game = game.restart();
    assert_eq!(game.ask(ModeRequest::Back).maze(), &maze);
    assert_eq!(steps_kept(&mut game), Vec::from_iter(1..=10));
}

#[test]
fn a_large_mazes_file_goes_with_its_last_run_and_its_loss_costs_only_its_runs() {
    let mut game = on_a_large_file();
    (0..7).for_each(|_| _ = game.tap([KeyN]).let_it_save());
    assert!(maze_files(&game).is_empty());

    let mut game = on_a_large_file();
    game.take_steps(1).ask(ModeRequest::Daily).take_steps(2).tap([KeyN]).quit();
    fs::remove_file(&maze_files(&game)[0]).unwrap();
    let mut game = Game::launch(None, game.home.clone());
    assert_eq!((game.told(), steps_kept(&mut game)), (vec!["run-unusable"], vec![2]));
}

#[test]
fn a_large_maze_inside_a_file_of_version_1_opens_and_moves_out() {
    let mut game = on_a_large_file();
    game.take_steps(3).tap([KeyR]);
    game.take_steps(2).quit();
    let json =
        |path| serde_json::from_slice::<serde_json::Value>(&fs::read(path).unwrap()).unwrap();
    let (mut run, mut history) = (json(game.file("run.json")), json(game.file("history.json")));
    let maze = json(maze_files(&game).remove(0))["data"].take();
    (run["scurry"], run["data"]["maze"]) = (1.into(), maze.clone());
    (history["scurry"], history["data"][0]["maze"]) = (1.into(), maze);
    fs::write(game.file("run.json"), run.to_string()).unwrap();
    fs::write(game.file("history.json"), history.to_string()).unwrap();
    fs::remove_file(&maze_files(&game)[0]).unwrap();

    let mut game = Game::launch(None, game.home.clone()).restart();
    assert_eq!((game.run().steps(), maze_files(&game).len()), (2, 1));
    assert_eq!(steps_kept(&mut game), [2, 3]);
}

#[test]
fn help_in_a_retry_counts_against_the_run_that_undo_brings_back() {
    let helps: [fn(&mut Game) -> &mut Game; 5] = [
        |game| {
            game.ask(MazeRequest::Tweak(Tweak::Crumbs(Bounded::clamped(1))))
                .ask(HeatMapRequest(true))
        },
        |game| game.ask(WatchRequest::Start(Subject::Solving(Solver::AStar))),
        |game| game.ask(HeatMapRequest(true)),
        |game| game.tap([KeyH]).tap([KeyH]).frame(),
        |game| game.ask(MazeRequest::Tweak(Tweak::Fog(false))).ask(ModeRequest::Back),
    ];
    for (number, help) in helps.into_iter().enumerate() {
        let mut game = Game::on(MazeSpec::free(
            Source::Maze(with_fog(Game::drawn(FORKS).maze().clone())),
            default(),
        ));
        help(game.go("R").tap([KeyR]));
        let mut game = game.restart();
        assert!(
            (0..3)
                .any(|_| game.run().steps() == 1 || game.ask(ModeRequest::Back).run().steps() == 1)
        );
        let score = game.go("RDDRR").player::<Victory>().unwrap().score;
        assert_eq!((score.medal(), score.is_first_attempt), (None, false), "{number}");
    }
}

#[test]
fn after_a_win_an_earlier_run_is_no_first_attempt() {
    let mut game = Game::drawn(FORKS);
    let run = game.go("R").tap([KeyR]).win().ask(ModeRequest::Back).run();
    assert_eq!((run.steps(), run.help.assisted), (1, false));
    assert!(!game.go("RDDRR").player::<Victory>().unwrap().score.is_first_attempt);
}

#[test]
fn files_of_version_2_open_whole() {
    let home = tempfile::tempdir().unwrap();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves-v2");
    for file in fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    let mut game = Game::launch(None, home.into());
    assert_eq!((game.told(), game.at(), game.clock().millis()), (vec![], (0, 2, 2), 2003));
    assert_eq!((game.maze().grid().cell_count(), steps_kept(&mut game)), (10_100, vec![2, 3]));
}

#[test]
fn a_restart_after_a_win_takes_up_the_next_levels_run() {
    let level = |number| ModeRequest::Journey(Some(harness::level(number)));
    let mut game = Game::with(square(4));
    game.ask(level(2)).take_steps(3).ask(level(1)).win();
    assert_eq!(game.restart().run().steps(), 3);
}

#[test]
fn a_run_in_a_pictures_shape_is_stored_once() {
    let mut game = Game::with(square(20));
    let picture = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/icon.png");
    game.ask(MazeRequest::OpenMask(picture.into())).take_steps(1).let_it_save();
    game.take_steps(1).ask(ModeRequest::Daily).let_it_save();
    game.ask(ModeRequest::FreePlay).take_steps(1).let_it_save();
    assert_eq!(game.run().steps(), 3);
    assert!(!fs::read_to_string(game.file("history.json")).unwrap().contains(r#""cells""#));
}

#[test]
fn after_a_daily_win_the_next_start_takes_up_the_free_run() {
    let mut game = Game::drawn(FORKS);
    game.go("RR").ask(ModeRequest::Daily).win();
    assert_eq!(game.restart().at(), (2, 0, 2));
}

#[test]
fn paid_hints_are_still_shown_after_a_restart() {
    let mut game = Game::drawn(FORKS);
    game.go("RRRR").tap([KeyH]).tap([KeyH]).tap([KeyH]).frame();
    let shown = game.player::<Hints>().unwrap().shown.clone();
    assert!(shown.junction.is_some() && !shown.stretch.is_empty());
    let mut game = game.restart();
    assert_eq!(game.player::<Hints>().unwrap().shown, shown);
    assert_eq!(game.tap([KeyH]).frame().run().help.points, 17);

    let mut game = Game::puzzle("cat");
    game.tap([KeyH]).tap([KeyH]).tap([KeyH]).frame();
    let moves = |game: &Game| game.player::<Hints>().unwrap().moves_in_words(game.run().state());
    let before = moves(&game).unwrap();
    assert_eq!(moves(&game.restart()), Some(before));
}
