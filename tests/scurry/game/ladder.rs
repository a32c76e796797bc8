//! The ladder of puzzles that follows the player, and making the next puzzle ahead of time.

use bevy::prelude::KeyCode::*;
use scurry::{
    harness::{LevelInfo, MazeLoader, MazeRequest, Mode, ModeRequest, Records},
    maze::{Bounded, Settings, Style},
};

use super::Game;

fn puzzle_of_level(level: u32) -> Game {
    let difficulty = Some(Bounded::clamped(level));
    Game::with(with!(Settings::default(), style = Style::Puzzle, difficulty = difficulty))
}

/// The rung's number, its puzzle's level, and the rating.
fn place(game: &Game) -> (u32, u32, u32) {
    let Mode::Ladder(rung) = game.mode() else { panic!("{:?} is not the ladder", game.mode()) };
    (
        rung.number,
        game.get::<LevelInfo>().rating.unwrap().get(),
        game.get::<Records>().ladder.rating,
    )
}

fn go_on(game: &mut Game) -> &mut Game {
    game.tap([Enter]).finish_work()
}

#[test]
fn it_follows_a_puzzle_rises_with_each_win_and_eases_after_a_hint() {
    let mut game = puzzle_of_level(2);
    assert_eq!(place(go_on(game.win())), (0, 2, 0));
    assert_eq!(place(go_on(game.win())), (1, 2, 100));
    assert_eq!(place(go_on(game.win())), (2, 3, 166));

    game.tap([KeyH]).frame().tap([KeyH]).until(|game| game.run().help.points > 0);
    assert_eq!(place(go_on(game.win())), (3, 2, 166));
    assert_eq!(game.get::<Records>().ladder.solved, 2);
}

#[test]
fn a_rung_counts_once_and_is_kept_through_other_modes_and_restarts() {
    let mut game = puzzle_of_level(1);
    let first = game.ask(ModeRequest::Ladder).take_steps(2).maze().clone();
    game.ask(ModeRequest::Daily);
    let mut game = game.restart();
    assert_eq!((game.ask(ModeRequest::Ladder).run().steps(), game.maze()), (2, &first));

    let rating = game.tap([KeyR]).frame().win().get::<Records>().ladder.rating;
    assert_eq!(place(game.tap([KeyR]).finish_work().win()), (0, 1, rating));
    assert_eq!(place(&game.restart()), (1, 1, rating));
}

#[test]
fn giving_a_puzzle_up_brings_an_easier_one_and_costs_no_rating() {
    let mut game = puzzle_of_level(3);
    go_on(go_on(game.win()).win());
    let (_, level, rating) = place(&game);
    assert_eq!(place(game.tap([KeyN]).finish_work()), (2, level - 1, rating));
}

#[test]
fn two_copies_climb_one_ladder() {
    let mut game = puzzle_of_level(1);
    game.ask(ModeRequest::Ladder);
    let mut other = game.second_copy();
    go_on(other.win()).win();
    other.switch_to(&mut game).win();
    let ladder = game.restart().get::<Records>().ladder;
    assert_eq!((ladder.rung.number, ladder.solved), (2, 2));
}

#[test]
fn the_next_puzzle_is_made_while_this_one_is_played() {
    let mut game = puzzle_of_level(3);
    let first = game.maze().clone();
    game.until(|game| game.get::<MazeLoader>().has_prepared());
    // A search takes far longer than the one frame that is run here.
    assert_ne!(game.send(MazeRequest::New).frame().maze(), &first);

    game.ask(ModeRequest::Ladder).until(|game| game.get::<MazeLoader>().has_prepared());
    assert_eq!(place(game.win().send(ModeRequest::Next).frame()).0, 1);
}
