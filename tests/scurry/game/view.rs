//! The camera, the blocks that follow it, and sleeping.

use std::time::Duration;

use bevy::{
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
    window::{WindowEvent, WindowResized},
};
use scurry::{
    harness::{
        Block, Glide, LevelInfo, MazeArea, MazeView, NextFrame, NoWindow, Point, Wall, centre,
        extent, fitted_window,
    },
    maze::Shape,
};

use super::{FORKS, Game, harness::square};

fn is_in_view(game: &Game, point: Point) -> bool {
    game.get::<MazeArea>().clear.contains(game.get::<MazeView>().to_window(point))
}

#[test]
fn a_readable_maze_is_fitted_beside_the_panel() {
    let game = Game::with(square(30));
    assert!(is_in_view(&game, Point::default()) && is_in_view(&game, extent(game.maze().grid())));
    assert!(game.get::<MazeView>().scale >= 20.0);
}

#[test]
fn a_large_maze_is_followed_and_only_blocks_in_view_exist() {
    let mut game = Game::with(square(300));
    let route = game.get::<LevelInfo>().route.clone();
    for stretch in route[..route.len() - 1].windows(101).step_by(100) {
        game.walk(stretch).wait(1.2);
        assert!(is_in_view(&game, centre(game.maze().grid(), game.run().cell())));
        assert!((9..=30).contains(&game.count::<Wall>()));
    }
}

#[test]
fn blocks_hold_every_cell_once_and_at_most_eight_by_eight() {
    for &shape in Shape::ALL {
        let mut game = Game::with(with!(square(14), shape = shape));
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
    assert!(game.tap([Equal]).wait(1.0).get::<MazeView>().scale > 32.0);
    game.tap([Minus; 12]).wait(1.0);
    assert!(game.get::<MazeView>().shows_everything && game.count::<Wall>() == 0);
    assert!(game.tap([Equal]).wait(1.0).count::<Wall>() > 0);
    assert_eq!(game.tap([Digit0]).wait(1.5).get::<MazeView>().scale, 32.0);
}

#[test]
fn a_window_with_no_room_breaks_nothing() {
    let mut game = Game::with(square(300));
    let area = *game.get::<MazeArea>();
    game.app.insert_resource(MazeArea::default());
    game.tap([Minus, Equal, Digit0]).wait(1.0).app.insert_resource(area);
    assert!(is_in_view(game.wait(2.0), Point::new(0.5, 0.5)));
}

#[test]
fn every_animation_settles_so_that_the_game_can_sleep() {
    let mut game = Game::drawn(FORKS);
    let next_frame = |game: &mut Game| {
        game.wait(4.0).let_it_save().wait(0.08).get::<NextFrame>().take();
        game.frame().get::<NextFrame>().take()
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
        assert_eq!(game.player::<Glide>().unwrap().at, 6.0);
        game.frame();
    }
}

#[test]
fn cells_are_an_even_number_of_pixels_when_fitted_and_when_zoomed() {
    for side in 12..16 {
        let mut game = Game::with(square(side));
        let fitted = game.get::<MazeView>().scale;
        let zoomed = game.tap([Equal]).wait(2.0).get::<MazeView>().scale;
        assert!(zoomed > fitted);
        assert_eq!((fitted % 2.0, zoomed % 2.0), (0.0, 0.0), "{side}");
    }
}

#[test]
fn on_a_dense_screen_cells_are_an_even_number_of_its_own_pixels_and_the_wheel_is_no_faster() {
    let scales = [1.0, 1.25, 1.5, 2.0].map(|density| {
        let mut game = Game::with(square(13));
        game.app.world_mut().resource_mut::<MazeArea>().density = density;
        let pixels = game.wait(2.0).get::<MazeView>().scale * density;
        assert!((pixels / 2.0 - (pixels / 2.0).round()).abs() < 1e-4, "{pixels} at {density}");
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: 120.0 * density,
            window: Entity::PLACEHOLDER,
            phase: TouchPhase::Moved,
        };
        game.point_to(1, 1).send(WindowEvent::MouseWheel(wheel)).wait(2.0).get::<MazeView>().scale
    });
    assert!(scales.iter().all(|scale| (80.0..85.0).contains(scale)), "{scales:?}");
}

#[test]
fn a_resized_window_is_drawn_until_it_has_settled() {
    let mut game = Game::drawn(FORKS);
    game.let_it_save().get::<NextFrame>().take();
    let resized = WindowResized { window: Entity::PLACEHOLDER, width: 900.0, height: 500.0 };
    game.send(WindowEvent::WindowResized(resized));
    let wishes = [(); 4].map(|()| game.frame().get::<NextFrame>().take());
    assert_eq!(wishes, [Some(Duration::ZERO), Some(Duration::ZERO), Some(Duration::ZERO), None]);
}

#[test]
fn a_window_too_large_for_the_screen_is_cut_down_and_maximised() {
    let usual = Vec2::new(1280.0, 720.0);
    assert_eq!(fitted_window(usual, Vec2::new(1920.0, 1080.0)), (usual, false));
    // 1080p at 150%, and a small laptop.
    assert_eq!(fitted_window(usual, usual), (usual, true));
    assert_eq!(fitted_window(usual, Vec2::new(1024.0, 768.0)), (Vec2::new(1024.0, 720.0), true));
}

#[test]
fn a_window_that_cannot_open_names_the_library_that_is_missing() {
    let said = |panic| NoWindow::from_panic(panic, false).to_string();
    assert_eq!(
        said("Library libxkbcommon-x11.so could not be loaded."),
        "the window needs libxkbcommon-x11.so, which is not installed"
    );
    let from_winit =
        |error| format!("Failed: Os(OsError {{ line: 7, file: \"/a/lib/b.rs\", error: {error} }})");
    let cursor =
        from_winit("XNotSupported(LibraryOpenError(\"failed (libXcursor.so.1: no file)\"))");
    assert_eq!(said(&cursor), "the window needs libXcursor.so.1, which is not installed");
    let display = from_winit("XNotSupported(XOpenDisplayFailed)");
    assert_eq!(said(&display), "no display could be opened (XNotSupported(XOpenDisplayFailed))");
}
