//! Two players: their keys and gamepads, the head start and the tally.

use bevy::prelude::{KeyCode::*, *};
use scurry::{
    harness::{
        HeadStart, MazeRequest, ModeRequest, Player, Race, RaceRequest, Records, RoundResult, Run,
        Screen, Seat, Tweak,
    },
    maze::{Bounded, Style},
};

use super::{FORKS, Game, harness::square};

const LETTERS_TO_WIN: [KeyCode; 6] = [KeyD, KeyD, KeyS, KeyS, KeyD, KeyD];

fn race(drawing: &str) -> Game {
    let mut game = Game::drawn(drawing);
    game.ask(RaceRequest::Switch(true));
    game
}

fn run_of(game: &Game, seat: Seat) -> &Run {
    let world = game.app.world();
    let mut racers = world.try_query::<(&Seat, &Run)>().unwrap();
    racers.iter(world).find(|racer| *racer.0 == seat).unwrap().1
}

/// The number of each mouse's cell.
fn places(game: &Game) -> [usize; 2] {
    Seat::BOTH.map(|seat| run_of(game, seat).cell().index())
}

#[test]
fn letters_move_one_mouse_and_arrows_the_other_through_the_same_cells() {
    let mut game = race(FORKS);
    assert_eq!(places(game.tap([KeyD, ArrowRight, ArrowRight]).frame()), [1, 2]);
    assert_eq!(places(game.tap([KeyD, KeyD])), [3, 2]);
}

#[test]
fn neither_loses_a_held_key_or_a_shift_to_the_other() {
    let mut game = race(FORKS);
    game.press(KeyD).frame().press(ArrowDown).frame().release(ArrowDown).wait(1.5).release(KeyD);
    assert_eq!(places(&game), [4, 5]);

    game.tap([KeyR])
        .finish_work()
        .press(ShiftLeft)
        .tap([ArrowRight, KeyS])
        .release(ShiftLeft)
        .wait(2.0);
    assert_eq!(places(&game), [6, 1]);
}

#[test]
fn each_collects_its_own_crumbs_and_keys() {
    let mut game = race(&FORKS.replace("|S    ", "|S  C "));
    game.tap([KeyD]);
    let crumb = game.maze().crumbs()[0];
    assert_eq!(Seat::BOTH.map(|seat| run_of(&game, seat).path().contains(&crumb)), [true, false]);

    let mut game =
        Game::with(with!(square(7), keys = Bounded::clamped(1), crumbs = Bounded::clamped(2)));
    game.ask(RaceRequest::Switch(true)).tap([Enter]).win();
    assert_eq!(game.get::<Race>().result, Some(RoundResult::Won(Seat::Two)));
    assert_eq!(run_of(&game, Seat::One).state(), Run::new(game.maze()).state());
}

#[test]
fn rounds_are_tallied_and_set_no_records() {
    let mut game = race(FORKS);
    assert_eq!(game.tap(LETTERS_TO_WIN).frame().screen(), Screen::Playing);
    assert_eq!(game.win().screen(), Screen::Reviewing);
    assert_eq!(game.get::<Race>().tally, [1, 0]);
    let finished = game.transcript().lines.iter().filter(|line| line.starts_with("finished"));
    assert!(finished.map(|line| line.rsplit(' ').next().unwrap()).eq(["player=1", "player=2"]));

    game.tap([KeyR]).finish_work().win();
    assert_eq!(game.get::<Race>().tally, [1, 1]);
    assert_eq!(game.tap([Enter]).finish_work().get::<Race>().result, None);
    assert_eq!((game.get::<Records>().totals.wins, game.maze().code().is_some()), (0, true));
    assert_eq!(game.ask(RaceRequest::ClearTally).get::<Race>().tally, [0, 0]);
}

#[test]
fn within_one_frame_the_first_key_wins() {
    for (keys, winner) in [([KeyD, ArrowRight], Seat::One), ([ArrowRight, KeyD], Seat::Two)] {
        let mut game = race(FORKS);
        game.tap(LETTERS_TO_WIN[..5].to_vec()).go("RRDDR").tap(keys).wait(0.1);
        assert_eq!(game.get::<Race>().result, Some(RoundResult::Won(winner)));
        assert_eq!(game.screen(), Screen::Reviewing);
    }
}

#[test]
fn a_key_and_a_gamepad_within_one_frame_tie() {
    let mut game = race("+--+--+--+--+\n|S        E |\n+--+--+--+--+\n");
    let pad = game.plug_in_gamepad();
    game.tap([KeyD, KeyD]).go("RR").press(KeyD).push(pad, GamepadButton::DPadRight).frame();
    let race = game.get::<Race>();
    assert_eq!((race.result, race.tally), (Some(RoundResult::Tie), [0, 0]));
}

#[test]
fn a_head_start_counts_from_the_first_step() {
    let mut game = race(FORKS);
    game.ask(RaceRequest::HeadStart(HeadStart { seat: Seat::Two, seconds: Bounded::clamped(3) }));
    assert_eq!(places(game.wait(5.0).tap([KeyD])), [0, 0]);
    assert_eq!(places(game.go("R").wait(2.8).tap([KeyD])), [0, 1]);
    assert_eq!(places(game.wait(0.3).tap([KeyD])), [1, 1]);
}

#[test]
fn one_gamepad_is_player_twos_and_with_two_each_has_one() {
    let mut game = race(FORKS);
    let first = game.plug_in_gamepad();
    assert_eq!(places(game.push(first, GamepadButton::DPadRight)), [0, 1]);
    let second = game.plug_in_gamepad();
    game.push(first, GamepadButton::DPadDown).push(second, GamepadButton::DPadRight);
    assert_eq!(places(&game), [5, 2]);
}

#[test]
fn what_cannot_be_raced_says_why() {
    let reason = |mut game: Game| {
        assert_eq!(game.ask(RaceRequest::Switch(true)).count::<Player>(), 1);
        game.told().pop()
    };
    assert_eq!(reason(Game::puzzle("cat")), Some("race-not-cats"));
    assert_eq!(reason(Game::with(square(101))), Some("race-too-large"));
    assert_eq!(
        reason(Game::with(with!(square(5), floors = Bounded::clamped(2)))),
        Some("race-not-floors")
    );

    let mut game = race(FORKS);
    assert_eq!(game.tap([KeyH]).frame().told(), ["race-no-hints"]);
    game.ask(MazeRequest::Tweak(Tweak::Style(Style::Puzzle)));
    assert!(game.told().contains(&"race-not-cats") && !game.get::<Race>().is_on);
    assert_eq!(race(FORKS).ask(ModeRequest::Daily).told().pop(), Some("race-solo"));
}

#[test]
fn a_run_begun_alone_comes_back_after_a_race() {
    let mut game = Game::drawn(FORKS);
    game.go("RR").ask(RaceRequest::Switch(true)).tap([KeyS]).ask(ModeRequest::Back);
    assert_eq!((game.at(), game.get::<Race>().is_on), ((2, 0, 2), false));
}

#[test]
fn an_arrow_that_ends_a_pause_is_still_player_twos() {
    let mut game = race(FORKS);
    assert_eq!(game.tap([KeyD]).tap([Escape]).frame().screen(), Screen::Paused);
    assert_eq!(places(game.press(ArrowRight).wait(1.5)), [1, 4]);
}

#[test]
fn a_run_alone_after_a_race_is_no_first_attempt() {
    let mut game = race(FORKS);
    assert!(!game.win().ask(RaceRequest::Switch(false)).run().is_first_attempt);
}
