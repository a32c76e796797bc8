//! Other layouts, other systems' habits, and very quick fingers.

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
    window::WindowEvent,
    winit::RawWinitWindowEvent,
};
use scurry::{
    harness::{Action, Direction, MazeSpec, MazeView, Options, Source, guess_layout, opened_up},
    maze::Shape,
};
use winit::{keyboard::ModifiersState, window::WindowId};

use super::{FORKS, Game, harness::square};

/// Open hexagons, with the mouse two steps in from the corner, where it has all six ways.
fn among_hexagons() -> Game {
    let maze = with!(square(9), shape = Shape::Hex).generate().unwrap();
    let maze = opened_up(&maze, maze.grid().cells()).unwrap();
    let mut game = Game::on(MazeSpec::free(Source::Maze(maze), default()));
    assert_eq!(game.tap([KeyC, KeyC, KeyC, KeyC, KeyD, KeyD]).at(), (4, 4, 6));
    game
}

#[test]
fn two_arrows_together_take_one_diagonal_step() {
    for (arrows, letter) in [
        ([ArrowUp, ArrowLeft], KeyQ),
        ([ArrowRight, ArrowUp], KeyE),
        ([ArrowLeft, ArrowDown], KeyZ),
        ([ArrowDown, ArrowRight], KeyC),
    ] {
        let mut game = among_hexagons();
        game.press(arrows[0]).wait(0.06).press(arrows[1]).wait(0.1);
        game.release(arrows[0]).wait(0.12).release(arrows[1]).wait(0.5);
        assert_eq!(game.at(), among_hexagons().tap([letter]).at(), "{arrows:?}");
        assert!(game.told().is_empty());
    }
}

#[test]
fn two_held_arrows_keep_going_diagonally_and_one_alone_still_goes_straight() {
    let mut game = among_hexagons();
    assert_eq!(game.press(ArrowUp).press(ArrowRight).wait(0.44).at(), (6, 0, 10));
    let mut game = among_hexagons();
    assert_eq!(game.go("R").at(), (5, 4, 7));
    assert_eq!(game.press(ArrowLeft).wait(0.12).at(), (4, 4, 8));
}

#[test]
fn an_arrow_between_two_passages_says_how_to_choose() {
    assert_eq!(among_hexagons().go("U").told(), ["two-ways"]);
    assert!(Game::drawn(FORKS).go("U").told().is_empty());
}

#[test]
fn undo_goes_by_the_letter_or_in_another_alphabet_by_the_place() {
    for (place, letter, undoes) in [(KeyZ, "я", true), (KeyY, "z", true), (KeyZ, "y", false)] {
        let mut game = Game::drawn(FORKS);
        game.go("R").tap([KeyN]).press(ControlLeft).tap_typing(place, letter).frame();
        assert_eq!(game.run().steps() == 1, undoes, "{letter}");
    }
}

#[test]
fn plus_and_minus_zoom_wherever_they_are() {
    // German, and then Swedish.
    for (plus, minus) in [(BracketRight, Slash), (Minus, Slash)] {
        let mut game = Game::with(square(100));
        assert_eq!(game.tap_typing(plus, "+").wait(2.0).get::<MazeView>().scale, 40.0);
        assert_eq!(game.tap_typing(minus, "-").wait(2.0).get::<MazeView>().scale, 32.0);
    }
}

#[test]
fn key_names_follow_the_layout_from_the_locale_or_from_one_press() {
    let caps = |options: &Options| {
        [Direction::UpLeft, Direction::DownLeft].map(|way| Action::Move(way).key_cap(options))
    };
    for (locale, wanted) in [("fr-FR", ["A", "W"]), ("de-AT", ["Q", "Y"]), ("fr-CA", ["Q", "Z"])] {
        let mut options = Options::default();
        guess_layout(&mut options, locale);
        assert_eq!(caps(&options), wanted, "{locale}");
    }
    let mut game = Game::drawn(FORKS);
    game.tap_typing(KeyW, "z");
    let mut game = game.restart();
    assert_eq!(caps(game.options()), ["A", "W"]);
    assert_eq!(caps(game.tap_typing(KeyQ, "й").options()), ["A", "W"]);
    assert_eq!(caps(game.tap_typing(KeyQ, "q").options()), ["Q", "Z"]);
}

#[test]
fn shift_with_the_numpad_runs_although_windows_lets_go_of_shift() {
    let mut game = Game::drawn(FORKS);
    game.press(ShiftLeft).wait(0.2).release(ShiftLeft);
    game.key_as(Numpad6, Key::ArrowRight, Pressed).frame().key_as(
        Numpad6,
        Key::ArrowRight,
        Released,
    );
    assert_eq!(game.wait(1.0).at(), (2, 0, 2));
    assert_eq!(game.tap([Numpad6]).wait(1.0).at(), (3, 0, 3));
}

#[test]
fn a_modifier_whose_release_never_came_does_not_deaden_the_keys() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.press(SuperLeft).press(ShiftLeft).frame().go("R").at(), (0, 0, 0));
    let event = winit::event::WindowEvent::ModifiersChanged(ModifiersState::empty().into());
    game.send(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
    assert_eq!(game.go("R").wait(1.0).at(), (1, 0, 1));
}

#[test]
fn a_quick_click_or_shortcut_is_spread_over_frames() {
    let mut game = Game::drawn(FORKS);
    game.point_to(0, 0).button(Pressed).button(Released);
    game.press(ControlLeft).press(KeyA).release(KeyA).release(ControlLeft).press(KeyB);
    let frames = [(); 5].map(|()| {
        let events = game.frame().get::<Messages<WindowEvent>>().len();
        (events, game.get::<Messages<KeyboardInput>>().len())
    });
    assert_eq!(frames, [(2, 0), (1, 0), (3, 3), (2, 2), (0, 0)]);
}
