//! The journey, and the first journey that released saves have progress in.

use bevy::prelude::KeyCode::Enter;
use scurry::harness::{
    JourneyLevel, LevelInfo, MazeRequest, Medal, Mode, ModeRequest, Place, Records, RetryRequest,
    Series, Text,
};

use super::{
    FORKS, Game,
    harness::{home_with, level},
};

/// Each in turn, from the one that is being played.
fn win_all(game: &mut Game, levels: impl Iterator<Item = JourneyLevel>) {
    for level in levels {
        assert_eq!(game.mode(), Mode::Journey(level));
        level
            .prompt()
            .into_iter()
            .for_each(|(family, name)| _ = game.get::<Text>().name(family, name));
        game.win().tap([Enter]).finish_work();
    }
}

#[test]
fn gold_can_be_had_on_every_level() {
    let mut game = Game::drawn(FORKS);
    win_all(game.ask(ModeRequest::Journey(None)), JourneyLevel::of(Series::Road));
    assert_eq!((game.mode(), game.get::<Records>().medal_count(Medal::Gold)), (Mode::Free, 72));
}

#[test]
fn each_place_is_a_chapter_and_nearly_half_the_levels_are_puzzles() {
    assert!(Place::ALL.iter().all(|&place| JourneyLevel::in_chapter(Some(place)).count() == 8));
    assert!(JourneyLevel::of(Series::Road).is_sorted_by_key(JourneyLevel::chapter));
    let mazes: Vec<_> =
        JourneyLevel::of(Series::Road).map(|level| level.code().build().unwrap()).collect();
    assert!((32..=36).contains(&mazes.iter().filter(|maze| maze.is_puzzle()).count()));
    assert!(mazes[..10].iter().any(|maze| !maze.cats().is_empty()));
    assert!(
        mazes.iter().all(|maze| maze.figures().shortest < Some(80)),
        "none is there for its length"
    );
}

#[test]
fn released_saves_keep_their_medals_and_their_place() {
    let mut game = Game::launch(None, home_with("saves-v1"));
    let old = |number: usize| JourneyLevel::of(Series::FirstJourney).nth(number - 1).unwrap();
    let medals = JourneyLevel::of(Series::FirstJourney)
        .map(|level| game.get::<Records>().medal(level.name()));
    assert_eq!(medals.take_while(|&medal| medal == Some(Medal::Gold)).count(), 10);

    // Ten of forty is eighteen of seventy-two.
    let records = game.get::<Records>();
    assert_eq!(records.level_due(), Some(level(19)));
    assert!(records.is_open(level(21)) && !records.is_open(level(22)));

    // The run that was left in the first journey goes on, and that journey leads into this one.
    assert_eq!(
        (game.ask(ModeRequest::Journey(None)).mode(), game.run().steps()),
        (Mode::Journey(old(11)), 1)
    );
    win_all(game.ask(RetryRequest), JourneyLevel::of(Series::FirstJourney).skip(10));
    assert_eq!(
        (game.mode(), game.get::<Records>().medal_count(Medal::Gold)),
        (Mode::Journey(level(65)), 40)
    );
}

#[test]
fn a_level_is_saved_by_its_name() {
    let mut game = Game::drawn(FORKS);
    game.ask(ModeRequest::Journey(None)).let_it_save();
    let file = std::fs::read_to_string(game.file("run.json")).unwrap();
    assert!(file.contains(r#"{"journey":"first-steps"}"#), "{file}");
}

#[test]
fn levels_open_a_few_ahead_of_the_farthest_win() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.ask(ModeRequest::Journey(Some(level(4)))).told(), ["level-locked"]);
    game.ask(ModeRequest::Journey(Some(level(2)))).win();
    let mut game = game.restart();
    assert_eq!(game.mode(), Mode::Journey(level(3)));
    assert_eq!(game.ask(ModeRequest::Journey(Some(level(5)))).mode(), Mode::Journey(level(5)));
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
fn an_attempt_given_up_does_not_come_back_by_itself() {
    let mut game = Game::drawn(FORKS);
    game.ask(ModeRequest::Journey(None)).go("RD").ask(RetryRequest).win();
    assert_eq!(
        game.ask(ModeRequest::FreePlay).ask(ModeRequest::Journey(None)).mode(),
        Mode::Journey(level(2))
    );
    assert_eq!(game.ask(ModeRequest::Journey(Some(level(1)))).run().steps(), 0);
}

#[test]
fn winning_a_levels_code_in_free_play_opens_nothing() {
    let mut game = Game::drawn(FORKS);
    game.ask(MazeRequest::OpenCode(level(72).code().to_string())).win();
    let game = game.restart();
    let records = game.get::<Records>();
    assert_eq!((records.totals.wins, records.level_due()), (1, Some(level(1))));
    assert!(!records.is_open(level(4)) && records.journey_medal(level(72)).is_none());
}
