//! The journey, and the first journey that released saves have progress in.

use bevy::prelude::KeyCode::Enter;
use scurry::harness::{
    Chapter, JourneyLevel, LevelInfo, MazeName, MazeRequest, MazeSpec, Medal, Mode, ModeRequest,
    Place, Records, RetryRequest, Series, Text,
};
use scurry::maze::Code;

use super::{
    FORKS, Game,
    harness::{fixture, home_with, level},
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
    assert_eq!((game.mode(), game.get::<Records>().medal_count(Medal::Gold)), (Mode::Free, 90));
    for &place in Place::ALL {
        let hole = JourneyLevel::of(Series::MouseHole(place));
        win_all(game.ask(ModeRequest::Journey(hole.clone().next())), hole);
    }
    assert_eq!(game.get::<Records>().medal_count(Medal::Gold), 90 + 36);
}

#[test]
fn the_chapters_come_in_order_and_over_half_their_levels_are_puzzles() {
    let road = || JourneyLevel::of(Series::Road);
    assert!(road().filter_map(JourneyLevel::opens).eq(Chapter::ALL.iter().copied()));
    assert!(road().filter(|level| level.is_puzzle()).count() > 45);
    assert!(road().skip(16).take(24).filter(|level| level.is_puzzle()).count() >= 10);
    for level in road() {
        let figures = level.code().build().unwrap().figures();
        let par = figures.shortest.unwrap() as u64;
        assert!(par < 80, "no level is there for its length");
        let is_on_roof = level.chapter() == Some(Chapter::Rooftop);
        assert!(
            !is_on_roof || figures.effort.is_none_or(|effort| effort > 25 * par),
            "{}",
            level.number()
        );
    }
}

#[test]
fn each_place_has_four_hard_puzzles_that_its_medals_open_one_by_one() {
    for &place in Place::ALL {
        let levels = JourneyLevel::of(Series::MouseHole(place))
            .map(|level| level.code().build().unwrap().figures().difficulty.unwrap().get());
        assert_eq!(levels.filter(|&level| level >= 5).count(), 4, "{place}");
    }
    let (mut game, hole) = (Game::drawn(FORKS), JourneyLevel::of(Series::MouseHole(Place::Pantry)));
    game.ask(ModeRequest::Journey(None));
    let open_after_each_win = [(); 8].map(|()| {
        let records = game.win().tap([Enter]).finish_work().get::<Records>();
        hole.clone().filter(|&level| records.is_open(level)).count()
    });
    assert_eq!(open_after_each_win, [0, 0, 0, 1, 2, 3, 4, 4]);
}

#[test]
fn the_roof_can_be_reached_by_mazes_alone() {
    let mut game = Game::drawn(FORKS);
    game.ask(ModeRequest::Journey(None));
    for maze in JourneyLevel::of(Series::Road).filter(|level| !level.is_puzzle()) {
        if let Mode::Journey(level) = game.mode()
            && level.is_puzzle()
        {
            game.ask(ModeRequest::Journey(game.get::<Records>().maze_instead_of(level)));
        }
        win_all(&mut game, [maze].into_iter());
    }
    assert_eq!(game.get::<LevelInfo>().place, Place::Rooftop);
}

#[test]
fn every_released_level_keeps_its_medal_even_if_it_was_replaced() {
    let released = std::fs::read_to_string(fixture("released-journey.txt")).unwrap();
    for line in released.lines().filter(|line| !line.starts_with('#')) {
        let [_, name, code] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let level = JourneyLevel::all().find(|level| level.title() == Some(name)).unwrap();
        let spec = MazeSpec::from_code(code, &Default::default()).unwrap();
        assert!(level.mazes().contains(&MazeName::from(&code.parse::<Code>().unwrap())), "{name}");
        if level.mazes().len() > 1 {
            let mut game = Game::on(MazeSpec { mode: Mode::Journey(level), ..spec });
            game.win();
            let game = game.restart();
            let records = game.get::<Records>();
            assert!(records.journey_medal(level) == Some(Medal::Gold) && records.is_open(level));
        }
    }
}

#[test]
fn released_saves_keep_their_medals_and_their_place() {
    let mut game = Game::launch(None, home_with("saves-v1"));
    let old = |number: usize| JourneyLevel::of(Series::FirstJourney).nth(number - 1).unwrap();
    let medals = JourneyLevel::of(Series::FirstJourney)
        .map(|level| game.get::<Records>().journey_medal(level));
    assert_eq!(medals.take_while(|&medal| medal == Some(Medal::Gold)).count(), 10);

    // Ten of forty is twenty-two of ninety.
    let records = game.get::<Records>();
    assert_eq!(records.level_due(), Some(level(23)));
    assert!(records.is_open(level(25)) && !records.is_open(level(26)));

    // The run that was left in the first journey goes on, and that journey leads into this one.
    assert_eq!(
        (game.ask(ModeRequest::Journey(None)).mode(), game.run().steps()),
        (Mode::Journey(old(11)), 1)
    );
    win_all(game.ask(RetryRequest), JourneyLevel::of(Series::FirstJourney).skip(10));
    assert_eq!(
        (game.mode(), game.get::<Records>().medal_count(Medal::Gold)),
        (Mode::Journey(level(82)), 40)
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
    game.ask(MazeRequest::OpenCode(level(90).code().to_string())).win();
    let game = game.restart();
    let records = game.get::<Records>();
    assert_eq!((records.totals.wins, records.level_due()), (1, Some(level(1))));
    assert!(!records.is_open(level(4)) && records.journey_medal(level(90)).is_none());
}
