//! What a player has done on a maze belongs to the maze, and a maze has one level.

use bevy::prelude::KeyCode::*;
use chrono::{Days, NaiveDate};
use scurry::{
    harness::{
        Draft, Finding, JourneyLevel, LevelInfo, MazeRequest, Medal, Progress, Score, Series,
        Victory,
    },
    maze::Level,
};

use super::{FORKS, Game, harness::square};

fn score_of_win(game: &mut Game) -> Score {
    game.win().player::<Victory>().unwrap().score
}

#[test]
fn a_route_that_was_shown_costs_the_medal_for_a_week_whatever_is_retried_or_restarted() {
    let today = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();
    let mut game = Game::drawn(FORKS);
    game.on_day(today).tap([KeyH]).tap([KeyH]).frame().tap([KeyR]).finish_work();
    let score = score_of_win(&mut game);
    assert_eq!((score.medal(), score.points(), score.is_first_attempt), (None, 88, false));

    game.tap([KeyR]).finish_work();
    let mut game = game.restart();
    for (days, medal) in [(6, None), (7, Some(Medal::Gold))] {
        game.on_day(today + Days::new(days)).tap([KeyR]).finish_work();
        assert_eq!(score_of_win(&mut game).medal(), medal);
    }
}

#[test]
fn a_retry_does_not_refund_a_small_hint() {
    let mut game = Game::drawn(FORKS);
    let score = score_of_win(game.go("D").tap([KeyH]).frame().tap([KeyR]).finish_work());
    assert_eq!((score.medal(), score.points()), (Some(Medal::Gold), 98));
    assert_eq!(score_of_win(game.tap([KeyR]).finish_work()).points(), 100);
}

#[test]
fn the_editor_gives_each_journey_level_the_level_that_solve_does() {
    for level in JourneyLevel::of(Series::Road) {
        let maze = level.code().build().unwrap();
        let Ok(draft) = Draft::of(&maze) else { continue };
        let Finding::Winnable { difficulty, .. } = draft.verdict(&Progress::default()).finding
        else {
            panic!("level {} cannot be won", level.number());
        };
        assert_eq!(difficulty, maze.figures().difficulty, "level {}", level.number());
        assert!(level.number() != 2 || difficulty <= Some(Level::clamped(3)));
    }
}

#[test]
fn a_code_opens_at_its_mazes_own_level() {
    let mut game = Game::with(square(5));
    game.ask(MazeRequest::OpenCode("1Q38-8H2G-2RR2-SG00-00PT".into()));
    let (level, rating) = (game.get::<LevelInfo>(), game.maze().figures().difficulty);
    assert_eq!((level.settings.difficulty, level.rating), (rating, rating));
}
