//! Ctrl+Z and Ctrl+Y: turns in a puzzle, and elsewhere the history of mazes.

use bevy::prelude::KeyCode::*;
use scurry::harness::{Hints, LevelInfo, Records};

use super::{FORKS, Game};

fn undo(game: &mut Game) -> &mut Game {
    game.tap_with(ControlLeft, KeyZ).finish_work()
}

fn redo(game: &mut Game) -> &mut Game {
    game.tap_with(ControlLeft, KeyY).finish_work()
}

#[test]
fn in_a_puzzle_turns_and_retries_are_undone_and_redone_and_the_puzzle_is_never_left() {
    let mut game = Game::puzzle("cat");
    let maze = game.maze().clone();
    game.tap([KeyN]).finish_work().tap([BracketLeft]).finish_work();
    game.take_steps(3).tap([KeyR]).frame().take_steps(1);

    let steps: Vec<_> = (0..7).map(|_| undo(&mut game).run().steps()).collect();
    assert_eq!((steps, game.maze()), (vec![0, 3, 2, 1, 0, 0, 0], &maze));
    let mut game = game.restart();
    let steps: Vec<_> = (0..4).map(|_| redo(&mut game).run().steps()).collect();
    assert_eq!(steps, [1, 2, 3, 0]);
    game.press(ShiftLeft).tap_with(ControlLeft, KeyZ).release(ShiftLeft).frame();
    assert_eq!((redo(&mut game).run().steps(), game.maze()), (1, &maze));
}

#[test]
fn the_history_of_mazes_leads_back_and_forward_again() {
    let mut game = Game::drawn(FORKS);
    game.go("R").tap([KeyN]).finish_work().take_steps(2).tap([KeyN]).finish_work();
    let last = game.maze().clone();
    assert_eq!([undo(&mut game).run().steps(), undo(&mut game).run().steps()], [2, 1]);
    assert_eq!(redo(&mut game).run().steps(), 2);
    assert_eq!(game.tap([BracketRight]).finish_work().maze(), &last);
    assert_eq!(redo(&mut game).told(), ["no-later-maze"]);
}

#[test]
fn a_retry_that_is_undone_is_no_try_and_brings_its_hint_back() {
    let mut game = Game::puzzle("cat");
    game.take_steps(3).tap([KeyH]).frame().tap([KeyR]).frame();
    assert_eq!(undo(&mut game).player::<Hints>().unwrap().is_on_track(), Some(true));
    let story = game.get::<Records>().story(&game.get::<LevelInfo>().name);
    assert_eq!((story.tries, story.hint_points), (1, 2));
}
