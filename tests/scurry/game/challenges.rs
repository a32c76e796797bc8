//! A won run as a piece of text, and the ghost that it becomes.

use scurry::{
    harness::{Challenge, Ghost, LevelInfo, MazeRequest, RetryRequest, challenge_of},
    maze::Maze,
};

use super::{FORKS, Game, harness::square};

fn challenge_from(game: &Game) -> String {
    challenge_of(game.maze(), game.run()).unwrap().to_string()
}

/// Won with one detour, in two seconds.
fn sample() -> (Game, String) {
    let mut game = Game::drawn(FORKS);
    game.go("DU").wait(1.0).go("RRDD").wait(0.96).go("RR");
    let text = challenge_from(&game);
    (game, text)
}

fn pasted(text: impl ToString) -> Game {
    let mut game = Game::with(square(4));
    game.ask(MazeRequest::OpenCode(text.to_string()));
    game
}

fn is_refused(game: &Game) -> bool {
    game.maze() == &square(4).generate().unwrap() && game.told().len() == 1
}

#[test]
fn whoever_pastes_a_challenge_races_its_ghost() {
    let (winner, text) = sample();
    let mut friend = pasted(format!("Beat this! {text} I dare you"));
    assert_eq!(friend.maze().code(), winner.maze().code());
    assert!(!friend.run().is_first_attempt);
    let ghost = friend.player::<Ghost>().unwrap();
    assert_eq!(ghost.path(), winner.run().path());
    assert_eq!([500, 1_500, 2_500].map(|millis| ghost.steps_at(millis)), [2.0, 6.0, 8.0]);

    friend.go("R").ask(RetryRequest).go("R");
    assert_eq!(friend.restart().player::<Ghost>().unwrap().path(), winner.run().path());
}

#[test]
fn a_puzzles_challenge_holds_its_waits() {
    let mut winner = Game::puzzle("cat-wait");
    let text = challenge_from(winner.tap([bevy::prelude::KeyCode::Enter]).win());
    assert_eq!(pasted(text).player::<Ghost>().unwrap().path(), winner.run().path());
}

#[test]
fn a_challenge_as_it_was_first_written_still_opens() {
    let written = "2C51-G0H2-N6G1-E000-00ZJ+1228-408Q-R140-24Y0-00A7";
    assert_eq!(sample().1, written);
    let game = pasted(written);
    let challenge = game.get::<LevelInfo>().challenge.as_ref().unwrap();
    assert_eq!((challenge.moves().len(), challenge.time()), (8, 2_000));
}

#[test]
fn every_damaged_or_cut_challenge_is_refused() {
    let text = sample().1;
    let run = text.find('+').unwrap() + 1;
    for (at, letter) in text.char_indices().filter(|(_, letter)| letter.is_alphanumeric()) {
        let other = if letter == 'X' { 'Y' } else { 'X' };
        let changed = format!("{}{other}{}", &text[..at], &text[at + 1..]);
        assert!(changed.parse::<Challenge>().is_err(), "{changed}");
        assert!(text[..at].parse::<Challenge>().is_err(), "{at}");
    }
    let game = pasted(&text[..run + 6]);
    assert!(is_refused(&game) && game.told() == ["challenge-damaged"]);
}

#[test]
fn a_run_that_does_not_win_its_maze_is_refused() {
    let (winner, text) = sample();
    let (code, moves) = (winner.maze().code().unwrap(), winner.run().moves());
    let stops_short = Challenge::new(code, &moves.list()[..7], &moves.millis()[..7]).unwrap();
    let other: Maze = square(9).generate().unwrap();
    let through_walls = format!("{}+{}", other.code().unwrap(), text.split_once('+').unwrap().1);
    for impossible in [stops_short.to_string(), through_walls] {
        let game = pasted(impossible);
        assert!(is_refused(&game) && game.told() == ["challenge-impossible"], "{:?}", game.told());
    }
}

#[test]
fn solve_refuses_the_challenge_that_the_game_does() {
    let (game, _) = sample();
    let unfinished = &game.run().moves().list()[..3];
    let text =
        Challenge::new(game.maze().code().unwrap(), unfinished, &[0; 3]).unwrap().to_string();
    assert!(is_refused(&pasted(&text)));
    let solve =
        std::process::Command::new(env!("CARGO_BIN_EXE_scurry")).args(["solve", &text]).output();
    assert_eq!(solve.unwrap().status.code(), Some(2));
    assert!(scurry::formats::read(text.as_bytes(), None, None).is_err());
}
