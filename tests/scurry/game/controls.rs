//! The pointer, gamepads, rebinding, the clock and pausing.

use bevy::{
    camera::visibility::RenderLayers,
    input::{
        ButtonState::{Pressed, Released},
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent},
    },
    prelude::{KeyCode::*, *},
};
use scurry::{
    harness::{Action, Direction, KeyList, LevelInfo, MazeView, Point, Screen},
    maze::Shape,
};

use super::{FORKS, Game, harness::square};

fn click(game: &mut Game, x: u32, y: u32) -> (u32, u32, usize) {
    game.point_to(x, y).button(Pressed).button(Released).wait(1.0).at()
}

#[test]
fn dragging_wins_a_maze_of_each_shape_in_the_fewest_steps() {
    for &shape in Shape::ALL {
        let mut game = Game::with(with!(square(7), shape = shape));
        let route = game.get::<LevelInfo>().route.clone();
        game.point_at(route[0]).button(Pressed);
        route.iter().for_each(|&cell| _ = game.point_at(cell).frame());
        assert!(game.run().is_won(), "{shape}");
        assert_eq!(game.run().steps(), route.len() - 1, "{shape}");
    }
}

#[test]
fn a_drag_forgives_a_poor_aim_and_a_cut_corner() {
    let mut game = Game::drawn(FORKS);
    let beside_the_wall = game.get::<MazeView>().to_window(Point::new(1.6, -0.3));
    assert_eq!(
        game.point_to(0, 0).button(Pressed).move_pointer(beside_the_wall).wait(0.5).at(),
        (1, 0, 1)
    );
    assert_eq!(game.point_to(2, 1).wait(0.5).at(), (2, 1, 3));
}

#[test]
fn a_drag_does_not_find_the_way_round_a_wall() {
    let mut game = Game::drawn(FORKS);
    game.go("RRRRDL").point_to(3, 1).button(Pressed).point_to(3, 2).wait(2.0);
    assert_eq!(game.at(), (3, 1, 6));
}

#[test]
fn a_click_walks_only_to_visited_or_adjoining_cells() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(click(&mut game, 4, 2), (0, 0, 0));
    assert_eq!(click(&mut game, 0, 1), (0, 1, 1));
    game.go("URRR");
    assert_eq!(click(&mut game, 0, 1), (0, 1, 9));
}

#[test]
fn a_gamepad_moves_pauses_retries_and_goes_on() {
    let mut game = Game::drawn(FORKS);
    let gamepad = game.plug_in_gamepad();
    game.push(gamepad, GamepadButton::DPadDown);
    assert_eq!(game.at(), (0, 1, 1));
    game.push(gamepad, GamepadButton::Start);
    assert!(game.screen() == Screen::Paused);
    game.push(gamepad, GamepadButton::North);
    assert_eq!(game.at(), (0, 0, 0));

    let tilt =
        |axis, value| RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(gamepad, axis, value));
    assert_eq!(game.send(tilt(GamepadAxis::LeftStickX, 0.2)).wait(0.5).at(), (0, 0, 0));
    game.send(tilt(GamepadAxis::LeftStickX, 0.9)).send(tilt(GamepadAxis::LeftStickY, -0.3));
    assert_eq!(game.wait(1.0).at(), (4, 0, 4));
    game.send(tilt(GamepadAxis::LeftStickX, 0.0)).frame().go("LLDDRR");
    game.push(gamepad, GamepadButton::South);
    assert!(game.maze().code().is_some());
}

#[test]
fn a_gamepad_dismisses_a_rule_waits_and_takes_back() {
    let mut game = Game::puzzle("cat-wait");
    let gamepad = game.plug_in_gamepad();
    let steps =
        [GamepadButton::South, GamepadButton::DPadLeft, GamepadButton::South, GamepadButton::East]
            .map(|button| {
                game.push(gamepad, button);
                game.frame().run().steps()
            });
    assert_eq!(steps, [0, 1, 2, 1]);
}

#[test]
fn a_rebound_key_does_its_new_job_only_and_is_kept() {
    let mut game = Game::drawn(FORKS);
    game.app.world_mut().resource_mut::<KeyList>().rebinding = Some(Action::Move(Direction::Right));
    game.tap([KeyN]);
    let mut game = game.restart();
    assert_eq!(game.tap([KeyN, KeyN, ArrowRight]).frame().at(), (2, 0, 2));
}

#[test]
fn the_clock_starts_at_the_first_move_and_counts_a_slow_frame_but_not_a_suspended_machine() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.wait(1.0).slow_frame(60.0).go("R").clock().millis(), 0);
    assert_eq!(game.slow_frame(2.0).wait(1.0).clock().millis(), 3_000);
    assert_eq!(game.slow_frame(3600.0).wait(1.0).clock().millis(), 4_000);
}

#[test]
fn losing_focus_stops_the_clock_until_any_move() {
    let mut game = Game::drawn(FORKS);
    let stopped_at = game.go("R").wait(1.0).lose_focus().clock().millis();
    assert_eq!(game.wait(5.0).clock().millis(), stopped_at);
    assert_eq!(game.go("R").wait(1.0).clock().millis(), stopped_at + 1000);
}

#[test]
fn focus_that_comes_straight_back_does_not_stop_the_clock() {
    let mut game = Game::drawn(FORKS);
    for focused in [false, true] {
        game.send(bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused });
    }
    assert!(game.go("R").clock().is_running());
}

#[test]
fn pausing_hides_the_maze_and_a_move_only_ends_it() {
    let mut game = Game::drawn(FORKS);
    let shows_maze = |game: &mut Game| {
        let world = game.app.world_mut();
        *world.query_filtered::<&RenderLayers, With<Camera>>().single(world).unwrap()
            == RenderLayers::default()
    };
    let paused_at = game.go("R").tap([KeyP]).clock().millis();
    assert!(!shows_maze(&mut game));
    assert_eq!(game.wait(3.0).clock().millis(), paused_at);
    assert_eq!(game.go("R").at(), (1, 0, 1));
    assert!(shows_maze(&mut game) && game.clock().is_running());
}

#[test]
fn a_pause_holds_against_a_held_key_and_keeps_the_step_before_it() {
    let mut game = Game::drawn(FORKS);
    game.press(ArrowRight).tap([Space]).wait(1.0);
    assert_eq!((game.at(), game.screen() == Screen::Paused), ((1, 0, 1), true));
}

#[test]
fn gamepad_presses_made_for_another_window_are_not_obeyed() {
    let mut game = Game::drawn(FORKS);
    let gamepad = game.plug_in_gamepad();
    game.lose_focus().push(gamepad, GamepadButton::DPadDown);
    // Those made while the game slept arrive with the focus.
    game.send(bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: true });
    game.push(gamepad, GamepadButton::DPadDown);
    assert_eq!(game.at(), (0, 0, 0));
    game.gain_focus().push(gamepad, GamepadButton::DPadDown);
    assert_eq!(game.at(), (0, 1, 1));
}
