//! A first launch, and playing by pointer alone.

use bevy::prelude::KeyCode::KeyH;
use scurry::harness::{Device, Effect, Glide, Hints, LevelInfo, MazeSpec, ScreenShape};
use tempfile::TempDir;

use super::{FORKS, Game};

#[test]
fn the_first_maze_is_small_and_takes_keys_at_once() {
    let mut game = Game::launch(None, TempDir::new().unwrap().into());
    assert!(game.get::<LevelInfo>().is_welcome() && game.maze().grid().cell_count() <= 35);
    assert!(game.win().run().is_won());
}

#[test]
fn the_first_maze_has_the_level_that_the_panel_shows_on_either_shape_of_screen() {
    for shape in [ScreenShape::Wide, ScreenShape::Tall] {
        let game = Game::on(MazeSpec::welcome(shape));
        let level = game.get::<LevelInfo>();
        assert_eq!(level.rating, level.settings.difficulty);
    }
}

#[test]
fn a_click_walks_along_an_open_corridor_round_its_bends_and_straight_through_forks() {
    assert_eq!(Game::drawn(FORKS).click(3, 1).at(), (3, 1, 6));
    assert_eq!(Game::drawn(FORKS).click(1, 1).at(), (1, 1, 4));
    assert_eq!(Game::drawn(FORKS).click(2, 1).at(), (2, 1, 3));
}

#[test]
fn a_click_never_solves_the_maze_and_shows_why_it_did_nothing() {
    let mut game = Game::drawn(FORKS);
    let cheese = game.cell(4, 2);
    assert_eq!((game.click(4, 2).at(), game.told()), ((0, 0, 0), vec!["out-of-reach"]));
    assert_eq!(
        (game.effects(), game.player::<Glide>().unwrap().missed),
        (vec![Effect::OutOfReach(cheese)], Some(cheese))
    );
    assert_eq!(game.go("R").player::<Glide>().unwrap().missed, None);
}

#[test]
fn the_first_hint_has_a_mark_for_the_maze_until_the_next_step() {
    let mut game = Game::drawn(FORKS);
    let mark = |game: &Game| game.player::<Hints>().unwrap().is_on_track();
    assert_eq!(mark(game.go("D").tap([KeyH]).frame()), Some(false));
    assert_eq!(mark(game.go("UR")), None);
    assert_eq!(mark(game.tap([KeyH]).frame()), Some(true));
}

#[test]
fn prompts_follow_the_device_that_was_pressed_last() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(*game.get::<Device>(), Device::Any);
    assert_eq!(*game.click(1, 0).get::<Device>(), Device::Pointer);
    assert_eq!(*game.go("R").get::<Device>(), Device::Keyboard);
}
