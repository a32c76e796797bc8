//! The journey and the daily maze.

use bevy::prelude::KeyCode::Enter;
use chrono::NaiveDate;
use scurry::harness::{
    Calendar, JourneyLevel, LevelInfo, MazeRequest, Medal, Mode, ModeRequest, Records, Text,
    Victory, daily_result,
};

use super::{FORKS, Game};

fn mode(game: &Game) -> Mode {
    game.get::<LevelInfo>().mode
}

fn level(number: usize) -> JourneyLevel {
    number.try_into().unwrap()
}

#[test]
fn gold_can_be_had_on_all_forty_levels() {
    let mut game = Game::drawn(FORKS);
    game.ask(ModeRequest::Journey(None));
    for number in 1..=40 {
        assert_eq!(mode(&game), Mode::Journey(level(number)));
        level(number)
            .prompt()
            .into_iter()
            .for_each(|prompt| _ = game.get::<Text>().name("prompt", prompt));
        game.win().tap([Enter]);
    }
    assert_eq!((mode(&game), game.get::<Records>().medal_count(Medal::Gold)), (Mode::Free, 40));
}

#[test]
fn levels_open_a_few_ahead_of_the_farthest_win() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.ask(ModeRequest::Journey(Some(level(4)))).told(), ["level-locked"]);
    game.ask(ModeRequest::Journey(Some(level(2)))).win();
    let mut game = game.restart();
    assert_eq!(mode(&game), Mode::Journey(level(3)));
    assert_eq!(mode(game.ask(ModeRequest::Journey(Some(level(5))))), Mode::Journey(level(5)));
}

#[test]
fn each_mode_keeps_its_run_while_another_is_played() {
    let mut game = Game::drawn(FORKS);
    game.go("RR");
    let mut left_at = vec![(ModeRequest::FreePlay, game.at())];
    for request in [ModeRequest::Journey(None), ModeRequest::Daily] {
        let route = game.ask(request).get::<LevelInfo>().route.clone();
        left_at.push((request, game.walk(&route[..3]).at()));
    }
    for (request, at) in left_at {
        assert_eq!(game.ask(request).at(), at);
    }
}

#[test]
fn the_daily_maze_follows_the_date_and_its_result_gives_nothing_away() {
    let daily_on = |day| {
        let mut game = Game::drawn(FORKS);
        game.app.insert_resource(Calendar(NaiveDate::from_ymd_opt(2027, 3, day)));
        game.ask(ModeRequest::Daily);
        game
    };
    let mut game = daily_on(14);
    assert_eq!(game.maze(), daily_on(14).maze());
    assert_ne!(game.maze(), daily_on(21).maze());

    let score = game.win().player::<Victory>().unwrap().score;
    let Mode::Daily(date) = mode(&game) else { panic!("not the daily maze") };
    assert_eq!(
        daily_result(game.get(), date, score, game.options()),
        "Scurry 2027-03-14 · score 100 · 0:00 · Gold · First attempt"
    );
}

#[test]
fn an_attempt_given_up_does_not_come_back_by_itself() {
    let mut game = Game::drawn(FORKS);
    game.ask(ModeRequest::Journey(None)).go("RD").ask(MazeRequest::Retry).win();
    assert_eq!(
        mode(game.ask(ModeRequest::FreePlay).ask(ModeRequest::Journey(None))),
        Mode::Journey(level(2))
    );
    assert_eq!(game.ask(ModeRequest::Journey(Some(level(1)))).run().steps(), 0);
}
