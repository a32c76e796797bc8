//! Two copies of the game, or two tabs, over one set of saves.

use bevy::prelude::KeyCode::*;
use scurry::harness::{LinkOpened, ModeRequest, Records, Theme, TransferRequest, Victory};

use super::{FORKS, Game, harness::square};

/// The first copy has made 2 steps of a run, and the second has gone on to 20.
fn behind_and_ahead() -> (Game, Game) {
    let mut behind = Game::with(square(20));
    let mut ahead = behind.take_steps(2).second_copy();
    ahead.take_steps(18).leave();
    (behind, ahead)
}

#[test]
fn a_glance_at_an_idle_copy_brings_it_up_to_date() {
    let (mut behind, ahead) = behind_and_ahead();
    assert_eq!(behind.gain_focus().finish_work().run().steps(), 20);
    assert_eq!(behind.told(), ["run-caught-up"]);
    behind.leave();
    drop(ahead);
    assert_eq!(behind.reload().run().steps(), 20);
}

#[test]
fn an_idle_copy_that_ends_last_does_not_put_the_run_back() {
    let (mut behind, ahead) = behind_and_ahead();
    drop(ahead);
    behind.lose_focus().let_it_save();
    assert_eq!(behind.restart().run().steps(), 20);
}

#[test]
fn a_run_that_was_won_in_the_other_copy_cannot_be_won_again() {
    let (mut behind, mut ahead) = behind_and_ahead();
    let left = ahead.get::<scurry::harness::LevelInfo>().fewest_steps() - 20;
    ahead.take_steps(left).frame().switch_to(&mut behind);
    assert_eq!((behind.run().steps(), behind.get::<Records>().totals.wins), (0, 1));
}

#[test]
fn each_keeps_the_options_that_the_other_chose() {
    let mut one = Game::drawn(FORKS);
    let mut two = one.second_copy();
    two.set(|options| options.theme = Theme::Dark).leave();
    one.set(|options| options.muted = true).let_it_save().frame();
    let choices = |game: &Game| (game.options().theme, game.options().muted);
    assert_eq!(choices(&one), (Theme::Dark, true));
    assert_eq!(choices(two.gain_focus()), (Theme::Dark, true));
}

#[test]
fn a_progress_file_has_the_other_copys_wins() {
    let mut one = Game::drawn(FORKS);
    one.second_copy().win().leave();
    let file = one.file("progress.json");
    one.ask(TransferRequest::Save(file.clone()));
    let mut elsewhere = Game::with(square(4));
    assert_eq!(elsewhere.ask(TransferRequest::Load(file)).get::<Records>().totals.wins, 1);
}

#[test]
fn a_daily_that_was_won_with_help_in_one_is_assisted_in_the_other() {
    let mut one = Game::drawn(FORKS);
    let mut two = one.ask(ModeRequest::Daily).second_copy();
    two.tap([KeyH]).tap([KeyH]).frame().win().switch_to(&mut one);
    let score = one.win().player::<Victory>().unwrap().score;
    assert_eq!((score.medal(), score.is_first_attempt), (None, false));
}

#[test]
fn a_link_in_a_second_tab_leaves_the_first_tabs_reload_alone() {
    let mut one = Game::drawn(FORKS);
    let mut two = one.go("RR").second_copy();
    let code = square(7).generate().unwrap().code().unwrap().to_string();
    two.ask(LinkOpened(code)).take_steps(3).leave();
    assert_eq!(one.reload().at(), (2, 0, 2));
    assert_eq!(two.reload().run().steps(), 3);
}

#[test]
fn a_kept_maze_that_is_open_in_both_follows_the_one_that_changed_it() {
    let mut one = Game::editing(scurry::maze::Shape::Square, 6, 5);
    let mut two = one.keep_as("Den").second_copy();
    two.wait(1.0).stroke(&[(3.0, 0.5)]).keep_as("Den").switch_to(&mut one);
    assert_eq!(one.draft(), two.draft());
}
