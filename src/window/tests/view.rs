//! The camera, the blocks that follow it, and sleeping.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, *};

use super::{FORKS, Game, stagehand::square};
use crate::{
    game::{
        course::Course,
        wake::Wake,
        walls_and_floors::{Block, Wall},
    },
    maze::{Point, Settings, Shape},
    window::lens::{Lens, Stage},
};

fn is_on_stage(game: &Game, point: Point) -> bool {
    game.get::<Stage>().clear.contains(game.get::<Lens>().to_window(point))
}

#[test]
fn a_readable_maze_is_fitted_beside_the_panel() {
    let game = Game::with(square(30));
    assert!(
        is_on_stage(&game, Point::default()) && is_on_stage(&game, game.maze().grid().extent())
    );
    assert!(game.get::<Lens>().scale >= 20.0);
}

#[test]
fn a_large_maze_is_followed_and_only_blocks_in_view_exist() {
    let mut game = Game::with(square(300));
    let route = game.get::<Course>().route.clone();
    for stretch in route[..route.len() - 1].windows(101).step_by(100) {
        game.walk(stretch).wait(1.2);
        assert!(is_on_stage(&game, game.maze().grid().centre(game.run().cell())));
        assert!((9..=30).contains(&game.count::<Wall>()));
    }
}

#[test]
fn blocks_hold_every_cell_once_and_at_most_eight_by_eight() {
    for &shape in Shape::ALL {
        let mut game = Game::with(Settings { shape, ..square(14) });
        let world = game.app.world_mut();
        let blocks: Vec<_> = world
            .query_filtered::<&Block, With<Wall>>()
            .iter(world)
            .map(|block| block.cells.clone())
            .collect();
        assert!(blocks.iter().all(|cells| cells.len() <= 64), "{shape}");
        let mut cells = blocks.concat();
        cells.sort();
        assert!(cells.into_iter().eq(game.maze().grid().cells()), "{shape}");
    }
}

#[test]
fn zooming_right_out_swaps_blocks_for_a_picture_and_back() {
    let mut game = Game::with(square(300));
    assert!(game.tap([Equal]).wait(1.0).get::<Lens>().scale > 32.0);
    game.tap([Minus; 12]).wait(1.0);
    assert!(game.get::<Lens>().shows_everything && game.count::<Wall>() == 0);
    assert!(game.tap([Equal]).wait(1.0).count::<Wall>() > 0);
    assert_eq!(game.tap([Digit0]).wait(1.5).get::<Lens>().scale, 32.0);
}

#[test]
fn a_window_with_no_room_breaks_nothing() {
    let mut game = Game::with(square(300));
    let stage = *game.get::<Stage>();
    game.app.insert_resource(Stage::default());
    game.tap([Minus, Equal, Digit0]).wait(1.0).app.insert_resource(stage);
    assert!(is_on_stage(game.wait(2.0), Point::new(0.5, 0.5)));
}

#[test]
fn every_animation_settles_so_that_the_game_can_sleep() {
    let mut game = Game::drawn(FORKS);
    let next_frame = |game: &mut Game| {
        game.wait(6.0).get::<Wake>().take();
        game.frame().get::<Wake>().take()
    };
    assert_eq!(next_frame(game.go("U")), None, "waiting for the first move");
    let until_tick = next_frame(game.go("RR")).unwrap();
    assert_eq!(
        Duration::from_millis(game.clock().millis().into()) + until_tick,
        Duration::from_secs(7)
    );
    assert_eq!(next_frame(game.tap([KeyP])), None, "paused");
    assert_eq!(next_frame(game.tap([KeyP]).lose_focus()), None, "unfocused");
    assert_eq!(next_frame(game.go("DDRR")), None, "after the replay");
}

#[test]
fn with_reduced_motion_nothing_glides_and_no_replay_starts_itself() {
    let mut game = Game::drawn(FORKS);
    game.set(|options| options.reduced_motion = true).go("RRDDRR");
    for _ in 0..200 {
        assert_eq!(game.player::<crate::window::glide::Glide>().unwrap().at, 6.0);
        game.frame();
    }
}

#[test]
fn cells_are_an_even_number_of_pixels_when_fitted_and_when_zoomed() {
    for side in 12..16 {
        let mut game = Game::with(square(side));
        let fitted = game.get::<Lens>().scale;
        let zoomed = game.tap([Equal]).wait(2.0).get::<Lens>().scale;
        assert!(zoomed > fitted);
        assert_eq!((fitted % 2.0, zoomed % 2.0), (0.0, 0.0), "{side}");
    }
}
