//! The board has the screen: how large it is, that it stays put, and what may lie over it.

use bevy::prelude::{KeyCode::*, Rect};
use bevy_egui::egui::Key;
use scurry::{
    harness::{
        MazeArea, MazeSpec, MazeView, Mode, ModeRequest, Point, Screen, Theme, WallStyle, extent,
    },
    maze::{Bounded, Settings},
};

use super::{
    FORKS, Game,
    harness::{level, square},
    window::Window,
};

fn on_level(number: usize, size: [f32; 2]) -> Window {
    Window::sized(
        Game::on(MazeSpec::for_mode(Mode::Journey(level(number)), Settings::default())),
        size,
    )
}

/// Where the board is in the window, once the view has settled.
fn board(window: &mut Window) -> Rect {
    let game = window.settle().game().wait(1.5);
    let view = game.get::<MazeView>();
    Rect::from_corners(view.to_window(Point::default()), view.to_window(extent(game.maze().grid())))
}

#[test]
fn a_puzzles_board_takes_seven_tenths_of_the_height() {
    // These are 4, 5, 6, 7 and 8 cells a side.
    for number in [8, 9, 11, 16, 86] {
        // The test's window has a margin of 8 points.
        let mut window = on_level(number, [1296.0, 736.0]);
        let outer_walls = 0.35 * window.game().wait(1.5).get::<MazeView>().scale;
        assert!(board(&mut window).height() + outer_walls >= 504.0, "level {number}");
    }
}

#[test]
fn nothing_shifts_the_board_from_a_lesson_to_the_replay() {
    for size in [[1280.0, 720.0], [800.0, 600.0], [390.0, 844.0]] {
        for number in [2, 9, 54] {
            let mut window = on_level(number, size);
            let first = board(&mut window);
            window.game().tap([Enter]).tap([KeyH]).frame().tap([KeyH]);
            assert_eq!(board(&mut window), first, "level {number} in {size:?}");
            window.game().win().wait(3.0);
            assert_eq!(board(&mut window), first, "level {number} won in {size:?}");
        }
    }
}

#[test]
fn the_board_stays_large_at_the_largest_interface() {
    let mut window = on_level(9, [1280.0, 720.0]);
    window.game().set(|options| options.scale = Bounded::clamped(200));
    assert!(board(window.settle()).height() >= 450.0);
}

#[test]
fn the_panel_folds_by_itself_outside_free_play_and_one_button_brings_it_back() {
    let mut window = Window::sized(Game::drawn(FORKS), [1280.0, 720.0]);
    let has_panel =
        |window: &mut Window| window.settle().game().get::<MazeArea>().whole.min.x > 100.0;
    for request in [ModeRequest::Journey(None), ModeRequest::Daily, ModeRequest::Ladder] {
        window.game().ask(request);
        assert!(!has_panel(&mut window) && has_panel(window.unfold()), "{request:?}");
    }
    window.game().tap([F2]);
    assert!(!has_panel(&mut window));
    window.game().ask(ModeRequest::FreePlay);
    assert!(has_panel(&mut window));
}

#[test]
fn a_chapters_scene_goes_at_the_first_move_which_still_counts() {
    let mut window = Window::sized(Game::drawn(FORKS), [1280.0, 720.0]);
    assert!(window.click("Journey").shows("The pantry"));
    assert_eq!(window.game().take_steps(1).run().steps(), 1);
    assert!(!window.shows("The pantry"));
}

#[test]
fn a_puzzle_of_the_journey_offers_a_maze_instead() {
    let mut window = Window::sized(Game::drawn(FORKS), [1280.0, 720.0]);
    for number in [3, 6, 7] {
        window.game().ask(ModeRequest::Journey(Some(level(number)))).win();
    }
    window.game().tap([Enter]).finish_work().wait(1.0);
    assert_eq!(window.settle().click("Skip to a maze").game().mode(), Mode::Journey(level(17)));
}

#[test]
fn walls_fall_back_to_lines_in_small_cells_and_in_high_contrast() {
    let style = |game: &mut Game| *game.wait(2.0).get::<WallStyle>();
    let mut game = Game::with(square(60));
    assert_eq!(
        [style(&mut Game::with(square(8))), style(&mut Game::with(square(26)))],
        [WallStyle::Built, WallStyle::Slabs]
    );
    assert_eq!(style(game.tap([Minus; 4])), WallStyle::Lines);
    assert_eq!(
        style(Game::with(square(8)).set(|options| options.theme = Theme::HighContrast)),
        WallStyle::Lines
    );
}

#[test]
fn a_puzzles_clock_waits_for_its_scene_which_escape_skips() {
    let mut window = on_level(9, [1280.0, 720.0]);
    let before = window.settle().game().clock().millis();
    assert_eq!(window.game().wait(2.0).clock().millis(), before);
    window.game().tap([Escape]);
    assert!(!window.press(Key::Escape).shows("The cat’s parlour"));
    assert!(window.game().screen() == Screen::Playing && window.game().clock().is_running());
}

#[test]
fn the_calendar_is_one_click_away_while_the_daily_has_folded_the_panel() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().ask(ModeRequest::Daily);
    assert!(!window.shows("Earlier month"));
    assert!(window.click("Daily").shows("Earlier month"));
}
