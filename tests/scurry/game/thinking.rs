//! The tools to think with in a puzzle: winding, the bookmark, looking ahead, and the later hints.

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
    window::WindowEvent,
};
use scurry::{
    harness::{
        EditorRequest, Help, Hints, LookAhead, MazeRequest, MazeView, Screen, Scrub, Victory,
        centre,
    },
    maze::Position,
};

use super::Game;

/// The best line of the worked case with a cat.
const LINE: &str = "URDRRRUUUULLLDR";

/// The mouse is at the top left and the cheese at the bottom right. A slow cat starts above that.
const ROOM: &str = r#"{"scurry":2,"shape":"square","width":6,"height":2,"start":0,"goals":[11],
    "passages":[[0,1],[1,2],[2,3],[3,4],[4,5],[0,6],[6,7],[7,8],[8,9],[9,10],[10,11]],
    "holes":[[0,6]],"cats":[{"cell":5,"steps":1,"first":"horizontal"}]}"#;

/// The columns of the mouse and the cat where the walk that is shown ends, and whether it is caught.
fn foreseen(game: &Game) -> Option<(u32, u32, bool)> {
    let end = game.get::<LookAhead>().walk.as_ref()?.end();
    let column = |cell| game.maze().grid().position(cell).x;
    Some((column(end.cell()), column(end.place(0)), end.is_caught()))
}

/// The idea that is shown: the key of its words, and its place.
/// A puzzle in which the cat must be lured out of the way.
fn lure() -> Game {
    let mut game = Game::drawn(ROOM);
    game.ask(MazeRequest::OpenCode("25AZ-NXNF-Y7VS-ZWS5-2R2G-G0PT".into()));
    game
}

fn idea(game: &Game) -> Option<(&'static str, Position)> {
    let hints = game.player::<Hints>()?;
    let cell = hints.shown.idea(game.maze(), game.run())?.cell;
    Some((hints.idea_in_words(game.maze(), game.run())?.key, game.maze().grid().position(cell)))
}

fn ask_for_hints(game: &mut Game, count: usize) -> &mut Game {
    for _ in 0..count {
        game.tap([KeyH]).frame().frame();
    }
    game
}

#[test]
fn a_tap_winds_one_turn_and_a_held_key_winds_to_either_end() {
    let mut game = Game::puzzle("cat");
    game.go(&LINE[..12]);
    assert_eq!(game.press(KeyU).wait(0.3).release(KeyU).wait(1.0).run().steps(), 11);
    assert_eq!(game.press(KeyU).wait(3.0).release(KeyU).frame().run().steps(), 0);
    assert_eq!(game.tap([KeyY]).wait(1.0).run().steps(), 1);
    assert_eq!(game.press(KeyY).wait(3.0).release(KeyY).frame().run().steps(), 12);
    assert_eq!(game.run().help, Help::default());
}

#[test]
fn the_bar_scrubs_through_the_attempt_until_another_move_is_made() {
    let mut game = Game::puzzle("cat");
    let at_nine = game.go(&LINE[..9]).run().state();
    assert_eq!(game.ask(Scrub(2)).run().steps(), 2);
    let mut game = game.restart();
    assert_eq!(game.ask(Scrub(99)).run().state(), at_nine);
    assert_eq!(game.ask(Scrub(0)).go(".").run().furthest_steps(), 1);
}

#[test]
fn the_bookmark_is_reached_from_another_line_after_a_retry_and_after_a_restart() {
    let mut game = Game::puzzle("cat");
    assert_eq!(game.tap([KeyJ]).frame().told(), ["no-bookmark"]);
    let marked = game.go(&LINE[..6]).tap([KeyK]).run().state();
    assert_eq!(game.tap([KeyU; 5]).go("..").tap([KeyJ]).run().state(), marked);
    game.tap([KeyR]).frame().go(".");

    let mut game = game.restart();
    assert_eq!(game.tap([KeyJ]).run().state(), marked);
    let score = game.go(&LINE[6..]).frame().player::<Victory>().unwrap().score;
    assert_eq!((score.steps, score.points(), score.is_first_attempt), (15, 100, false));
}

#[test]
fn pointing_shows_where_the_cat_would_be_and_a_click_walks_there() {
    let mut game = Game::drawn(ROOM);
    assert_eq!(foreseen(game.point_to(2, 0).frame()), Some((2, 3, false)));
    assert_eq!(foreseen(game.point_to(4, 0).frame()), Some((3, 3, true)));
    assert_eq!(foreseen(game.point_to(0, 0).frame()), Some((0, 4, false)));
    assert_eq!(foreseen(game.point_to(2, 1).frame()), Some((2, 2, false)));
    assert_eq!(game.run().steps(), 0);

    game.button(Pressed).button(Released).wait(2.0);
    assert_eq!((game.at(), foreseen(&game)), ((2, 1, 3), None));
}

#[test]
fn pointing_at_the_cheese_does_not_solve_the_puzzle() {
    let mut game = lure();
    let cheese = game.maze().goals()[0];
    assert!(foreseen(game.point_at(cheese).frame()).unwrap().2);
}

#[test]
fn keys_steer_a_cursor_in_place_of_the_mouse() {
    let mut game = Game::drawn(ROOM);
    assert_eq!(foreseen(game.tap([KeyL]).go("URRRR")), Some((3, 3, true)));
    assert_eq!(game.tap([Enter]).frame().told(), ["no-safe-walk"]);
    assert_eq!((game.tap([Escape]).screen(), foreseen(&game)), (Screen::Playing, None));
    assert_eq!(game.tap([KeyL]).go("RD").tap([Enter]).wait(1.0).at(), (1, 1, 2));
    assert_eq!(game.go("R").at(), (2, 1, 3));
}

#[test]
fn a_finger_looks_with_one_tap_and_walks_with_a_second() {
    let mut game = Game::drawn(ROOM);
    game.tap([KeyL]);
    let position = game.get::<MazeView>().to_window(centre(game.maze().grid(), game.cell(2, 1)));
    let tap = |game: &mut Game| {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            let touch =
                TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id: 0 };
            game.send(WindowEvent::TouchInput(touch));
        }
        (game.wait(1.0).run().steps(), foreseen(game))
    };
    assert_eq!([tap(&mut game), tap(&mut game)], [(0, Some((2, 2, false))), (3, None)]);
}

#[test]
fn a_gamepad_has_every_tool() {
    use GamepadButton::*;
    let mut game = Game::drawn(ROOM);
    let pad = game.plug_in_gamepad();
    game.go("DR").push(pad, LeftThumb).go("R");
    assert_eq!(game.push(pad, LeftTrigger2).push(pad, LeftTrigger2).run().steps(), 1);
    assert_eq!(game.push(pad, RightTrigger2).push(pad, RightTrigger2).run().steps(), 3);
    assert_eq!(game.push(pad, RightThumb).run().steps(), 2);

    for value in [1.0, 0.0, 1.0, 0.0] {
        let push = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickX, value);
        game.send(RawGamepadEvent::Axis(push)).frame();
    }
    assert_eq!(foreseen(&game), Some((3, 3, false)));
    assert_eq!(game.push(pad, South).wait(1.0).at(), (3, 1, 4));
}

#[test]
fn an_idea_says_where_to_lure_the_cat() {
    assert_eq!(idea(ask_for_hints(&mut lure(), 2)).unwrap().0, "hint-idea-lure");
}

#[test]
fn an_idea_names_what_has_to_happen_and_stays_until_it_has() {
    for (name, line, words) in [
        ("cat", LINE, "hint-idea-reach"),
        ("crate-ice", "LDLURURULLDDLUL", "hint-idea-push"),
        ("switch", "RUURUULDURDDDDLLUUUL", "hint-idea-press"),
        ("ice-crumbs", "ULLRRDDLDLDLDLUDRRURULULLDL", "hint-idea-fetch"),
        ("ice", "RRURURDDRDLDLLUURUUR", "hint-idea-reach"),
    ] {
        let mut game = Game::puzzle(name);
        let given = idea(ask_for_hints(&mut game, 2)).unwrap();
        assert_eq!((given.0, game.run().help), (words, Help { points: 5, assisted: false }));

        let mut game = game.restart();
        let turns =
            (0..line.len()).take_while(|&turn| idea(game.go(&line[turn..=turn])).is_some()).count();
        assert!((2..line.len() - 1).contains(&turns), "{name}: {turns}");
        assert_eq!(idea(game.tap([KeyU])), Some(given));
    }
}

#[test]
fn the_last_hint_plays_the_whole_solution_from_a_lost_place_unless_the_player_takes_over() {
    let mut game = Game::puzzle("cat");
    ask_for_hints(&mut game, 4).wait(2.5);
    let taken_over_at = game.tap([KeyU]).run().steps();
    assert!(taken_over_at > 0 && game.wait(5.0).run().steps() == taken_over_at);

    let mut game = Game::drawn(ROOM);
    assert!(game.go("RRR").run().is_caught());
    let score = ask_for_hints(&mut game, 5).wait(10.0).player::<Victory>().unwrap().score;
    assert_eq!((score.help, score.medal()), (Help { points: 30, assisted: true }, None));
}

#[test]
fn the_editor_plays_a_drawings_solution() {
    let mut game = Game::puzzle("crate-cat");
    game.ask(EditorRequest::OpenThisMaze).tap([KeyH]).finish_work().wait(20.0);
    let score = game.player::<Victory>().unwrap().score;
    assert_eq!((score.steps, score.help.assisted), (21, true));
    assert_eq!(game.ask(EditorRequest::Open).ask(EditorRequest::Play).wait(3.0).run().steps(), 0);
}
