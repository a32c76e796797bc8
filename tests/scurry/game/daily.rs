//! The daily maze and puzzle, their calendar, and best times.

use bevy::prelude::KeyCode::{Enter, KeyH, KeyR, KeyU};
use chrono::NaiveDate;
use scurry::harness::{
    DailyResult, Dice, Ghost, Help, LevelInfo, MazeSpec, Medal, Mode, ModeRequest, Records, Score,
    Source, Victory,
};

use super::{FORKS, Game, monkey::any};

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 3, day).unwrap()
}

fn daily_on(day: u32) -> Game {
    let mut game = Game::drawn(FORKS);
    game.on_day(march(day)).ask(ModeRequest::Daily);
    game
}

fn shared_text(game: &Game) -> String {
    let result = DailyResult::find(game.get(), game.get(), game.get()).unwrap();
    result.in_words(game.mode(), game.get(), game.options()).unwrap()
}

#[test]
fn the_daily_maze_follows_the_date_and_its_result_gives_nothing_away() {
    let mut game = daily_on(14);
    assert_eq!(game.maze(), daily_on(14).maze());
    assert_ne!(game.maze(), daily_on(21).maze());
    assert_eq!(
        shared_text(game.win()),
        "Scurry 2027-03-14 · score 100 · 0:00.0 · Gold\nFirst attempt\n🐭🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🧀"
    );
}

#[test]
fn the_shared_picture_shows_when_the_mouse_strayed() {
    let mut game = daily_on(15);
    let (route, maze) = (game.get::<LevelInfo>().route.clone(), game.maze().clone());
    let branch = |step: usize| {
        Some((step, maze.neighbours(route[step]).find(|next| !route.contains(next))?))
    };
    let (fork, stray) = (0..route.len()).find_map(branch).unwrap();
    game.walk(&route[..=fork])
        .walk(&[route[fork], stray, route[fork]])
        .walk(&route[fork..])
        .frame();
    let text = shared_text(&game);
    assert!(text.contains('🟨') && text.ends_with("🟩🧀"), "{text}");
}

#[test]
fn the_puzzle_follows_the_maze_and_both_go_on_the_calendar() {
    let mut game = daily_on(15);
    game.win().tap([Enter]).finish_work();
    assert_eq!((game.mode(), game.maze().is_puzzle()), (Mode::DailyPuzzle(march(15)), true));
    assert!(shared_text(game.win()).starts_with("Scurry puzzle 2027-03-15"));
    let game = game.restart();
    let won = |day| game.get::<Records>().wins_on(march(day)).map(|name| name.is_some());
    assert_eq!([won(14), won(15)], [[false; 2], [true; 2]]);
}

#[test]
fn the_streak_counts_the_days_on_which_a_daily_was_won() {
    let mut game = daily_on(17);
    let streak = |game: &Game, day| game.get::<Records>().streak(march(day));
    game.win().ask(ModeRequest::Day(Mode::Daily(march(16)))).win();
    assert_eq!([17, 18, 19].map(|day| streak(&game, day)), [1, 1, 0]);
    game.on_day(march(18)).ask(ModeRequest::Day(Mode::DailyPuzzle(march(15)))).win();
    assert_eq!(streak(&game, 18), 2);
    assert_eq!(game.ask(ModeRequest::Day(Mode::Daily(march(19)))).told(), ["day-to-come"]);
}

#[test]
fn a_win_after_seeing_the_route_and_a_retry_is_shared_as_that() {
    let mut game = daily_on(14);
    game.take_steps(1).tap([KeyH]).tap([KeyH]).frame().tap([KeyR]).finish_work().win();
    let text = shared_text(&game);
    assert!(text.contains("score 88") && text.contains("With help\n2 tries · 2 hints\n"), "{text}");

    let mut game = game.restart();
    game.on_day(march(14)).ask(ModeRequest::Daily);
    assert_eq!(shared_text(&game), text);
    assert_eq!(shared_text(game.win()), text);
}

#[test]
fn walking_back_along_the_route_is_not_green() {
    let mut game = daily_on(14);
    let route = game.get::<LevelInfo>().route.clone();
    let back: Vec<_> = route[..=30].iter().rev().copied().collect();
    game.take_steps(30).walk(&back).walk(&route).frame();
    assert!(shared_text(&game).contains("⬜⬜"), "{}", shared_text(&game));
}

#[test]
fn a_puzzles_result_tells_of_its_catches_and_take_backs() {
    let mut game = daily_on(15);
    game.ask(ModeRequest::Day(Mode::DailyPuzzle(march(15))));
    let mut dice = Dice::new(1);
    for _ in 0..2_000 {
        game.go(any(&mut dice, &["U", "R", "D", "L"]));
        if game.run().is_caught() {
            break;
        }
    }
    assert!(game.run().is_caught());
    let turns = game.run().steps();
    let text = shared_text(game.tap(vec![KeyU; turns]).win());
    assert!(text.contains(&format!("\n1 catch · {turns} take-back")), "{text}");
    assert!(text.contains('🟥') && !text.contains("First attempt"), "{text}");
}

#[test]
fn the_best_time_is_kept_beside_the_best_steps_and_is_the_one_to_race() {
    let mut game = Game::drawn(FORKS);
    game.go("R").wait(5.0).go("RDDRR").frame().tap([KeyR]).frame();
    game.go("DU").wait(1.0).go("RRDDRR").frame();
    let victory = game.player::<Victory>().unwrap();
    assert!(victory.is_new_fastest && !victory.is_new_best);

    let name = game.get::<LevelInfo>().name.clone();
    assert_eq!(game.tap([KeyR]).frame().player::<Ghost>().unwrap().path().len(), 9);
    let game = game.restart();
    let records = game.get::<Records>();
    assert_eq!(
        [records.best(&name), records.fastest(&name)].map(|run| run.unwrap().score.steps),
        [6, 8]
    );
}

#[test]
fn in_fog_every_better_run_scores_more() {
    let points = |steps| {
        Score {
            steps,
            par: 980,
            fewest: Some(216),
            millis: 0,
            help: Help::default(),
            is_first_attempt: true,
        }
        .points()
    };
    assert_eq!([216, 220, 598, 980, 1960].map(points), [100, 99, 90, 80, 40]);
}

#[test]
fn a_days_puzzle_that_was_won_or_begun_stays_that_days() {
    // As in the first releases, whose search gave puzzles that the list does not have.
    let old_daily = |name, day| {
        let source = Source::Maze(Game::puzzle(name).maze().code().unwrap().build().unwrap());
        MazeSpec {
            mode: Mode::DailyPuzzle(march(day)),
            ..MazeSpec::free(source, Default::default())
        }
    };
    let mut game = Game::on(old_daily("cat", 1));
    let won = game.win().maze().clone();
    game.quit();
    let mut game = Game::launch(Some(old_daily("cat-wait", 2)), game.home);
    let begun = game.take_steps(2).maze().clone();
    game.ask(ModeRequest::FreePlay);

    let mut game = game.restart();
    let mut open = |day| {
        game.on_day(march(9)).ask(ModeRequest::Day(Mode::DailyPuzzle(march(day)))).maze().clone()
    };
    assert_eq!((open(1), open(2)), (won, begun));
    let [_, Some(name)] = game.get::<Records>().wins_on(march(1)) else {
        panic!("the win is lost")
    };
    assert_eq!((game.get::<Records>().medal(&name), game.run().steps()), (Some(Medal::Gold), 2));
}
