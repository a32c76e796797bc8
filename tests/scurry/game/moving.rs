//! Steps, bumps, held keys and the autopilot.

use bevy::prelude::KeyCode::*;
use scurry::{
    harness::{
        Direction, Effect, Glide, MazeSpec, Source, TurnEvent, direction_between, opened_up,
        with_crumb,
    },
    maze::{Bounded, Percent, Settings, Shape},
};

use super::{FORKS, Game, harness::square};

const STEPPED: Effect = Effect::Moved(TurnEvent::Stepped);

const HALL: &str = "\
+--+--+--+--+--+--+--+--+--+--+--+--+
|S                                  |
+--+--+--+--+--+--+  +--+--+--+--+--+
|                                 E |
+--+--+--+--+--+--+--+--+--+--+--+--+
";

#[test]
fn arrows_letters_digits_and_the_numpad_all_move() {
    for [up, down, left, right] in [
        [ArrowUp, ArrowDown, ArrowLeft, ArrowRight],
        [KeyW, KeyS, KeyA, KeyD],
        [Digit1, Digit2, Digit3, Digit4],
        [Numpad8, Numpad2, Numpad4, Numpad6],
    ] {
        let mut game = Game::drawn(FORKS);
        assert_eq!(game.tap([down]).at(), (0, 1, 1));
        assert_eq!(game.tap([up]).at(), (0, 0, 2));
        assert_eq!(game.tap([right]).at(), (1, 0, 3));
        assert_eq!(game.tap([left]).at(), (0, 0, 4));
    }
}

#[test]
fn taps_in_one_frame_all_count_and_the_picture_catches_up() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.go("RRDDR").at(), (3, 2, 5));
    assert!(game.player::<Glide>().unwrap().at < 2.0);
    assert_eq!(game.wait(0.4).player::<Glide>().unwrap().at, 5.0);
}

#[test]
fn a_wall_on_any_side_bumps_and_costs_no_step() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.go("UL").at(), (0, 0, 0));
    assert!(!game.clock().is_running());
    assert_eq!(game.go("RD").go("LDR").at(), (0, 1, 3));
    let mut bumps = game.effects();
    bumps.retain(|&effect| effect != STEPPED);
    assert_eq!(
        bumps,
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(Effect::Bumped)
    );
    assert!(game.player::<Glide>().unwrap().bump.is_some());
    assert!(game.wait(0.4).player::<Glide>().unwrap().bump.is_none());
}

#[test]
fn solid_tiles_stop_the_mouse_on_every_side() {
    let mut game = Game::drawn("#####\n#S  #\n# # #\n#  E#\n#####\n");
    assert_eq!(game.go("ULRDRDL").at(), (3, 2, 3));
    assert_eq!(game.go("RULLDR").at(), (1, 2, 7));
}

#[test]
fn a_held_key_waits_and_then_repeats_at_the_games_pace() {
    let mut game = Game::drawn(HALL);
    assert_eq!(game.press(ArrowRight).frame().wait(0.16).at(), (1, 0, 1));
    assert_eq!(game.wait(0.46).at(), (6, 0, 6));
    assert_eq!(game.release(ArrowRight).wait(1.0).at(), (6, 0, 6));
}

#[test]
fn the_pace_can_be_slow_enough_for_a_small_child() {
    let mut game = Game::drawn(HALL);
    game.set(|options| options.pace = Bounded::clamped(2));
    assert_eq!(game.press(ArrowRight).wait(1.2).at(), (3, 0, 3));
}

#[test]
fn a_slow_frame_does_not_turn_a_tap_into_a_hold() {
    let mut game = Game::drawn(HALL);
    game.press(ArrowRight).slow_frame(30.0).slow_frame(0.5).release(ArrowRight).frame();
    assert_eq!(game.at(), (1, 0, 1));
}

#[test]
fn a_turn_held_early_is_taken_at_the_next_opening() {
    let mut game = Game::drawn(HALL);
    game.press(ArrowRight).wait(0.34).press(ArrowDown).wait(0.7);
    let (x, y, steps) = game.at();
    assert!(x >= 6 && y == 1 && steps == x as usize + 1, "{:?}", game.at());
    assert!(game.effects().iter().all(|&effect| effect == STEPPED));
}

#[test]
fn the_newest_held_key_wins_and_opposites_do_not_rock() {
    let mut game = Game::drawn(HALL);
    let (x, _, steps) = game.press(ArrowRight).wait(0.44).at();
    assert_eq!(game.press(ArrowLeft).wait(2.0).at(), (0, 0, steps + x as usize));
}

#[test]
fn held_keys_are_let_go_by_a_new_maze_or_a_loss_of_focus() {
    let mut game = Game::drawn(HALL);
    assert_eq!(game.press(ArrowRight).wait(0.3).tap([KeyR]).wait(1.0).at(), (0, 0, 0));
    assert_eq!(game.press(KeyD).frame().lose_focus().wait(1.0).at(), (1, 0, 1));
}

#[test]
fn every_passage_of_every_shape_can_be_taken() {
    for &shape in Shape::ALL {
        for loops in [0, 100] {
            let mut game = Game::with(with!(
                square(13),
                shape = shape,
                loops = Percent::clamped(loops),
                crumbs = Bounded::clamped(1)
            ));
            let maze = game.maze().clone();
            // With every wall gone a passage has the most rivals that it can have.
            let open = opened_up(&maze, maze.grid().cells()).unwrap();
            for maze in [&maze, &open] {
                for cell in maze.grid().cells() {
                    let is_taken = |next| direction_between(maze, cell, next).is_some();
                    assert!(maze.neighbours(cell).all(is_taken), "{shape} {cell:?}");
                }
            }
            assert!(game.win().run().is_won(), "{shape}");
        }
    }
}

#[test]
fn a_direction_between_two_passages_bumps_and_beside_one_takes_it() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.tap([KeyC]).at(), (0, 0, 0));
    assert_eq!(game.tap([KeyE]).at(), (1, 0, 1));
}

#[test]
fn the_trail_tells_the_live_route_from_branches_given_up() {
    let mut game = Game::drawn(FORKS);
    game.go("DUR");
    let (trail, given_up) = (game.run().trail(), game.cell(0, 1));
    assert_eq!(trail.live_route(), [game.cell(0, 0), game.cell(1, 0)]);
    assert!(trail.has_visited(given_up) && !trail.is_live(given_up));
    let sides = trail.sides(game.cell(0, 0));
    assert_eq!((sides.walked.count(), sides.on_route().count()), (2, 1));
}

#[test]
fn shift_runs_round_bends_to_the_next_junction_or_dead_end() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.tap_with(ShiftLeft, ArrowRight).wait(1.0).at(), (2, 0, 2));
    game.set(|options| options.always_run = true);
    assert_eq!(game.go("R").wait(1.0).at(), (3, 1, 6));
    assert_eq!(game.tap_with(ShiftLeft, ArrowRight).wait(1.0).at(), (4, 1, 7));
}

#[test]
fn a_run_stops_at_a_crumb_and_for_any_other_key() {
    let maze = Game::drawn(HALL).maze().clone();
    let crumb = maze.grid().cell(3).unwrap();
    let source = Source::Maze(with_crumb(maze, crumb).unwrap());
    let mut game = Game::on(MazeSpec::free(source, Settings::default()));
    assert_eq!(game.tap_with(ShiftLeft, ArrowRight).wait(1.0).at(), (3, 0, 3));
    assert_eq!(game.tap_with(ShiftLeft, ArrowRight).go("U").wait(1.0).at(), (4, 0, 4));
}

#[test]
fn back_walks_to_the_last_untried_branch_and_the_steps_count() {
    let mut game = Game::drawn(FORKS);
    assert_eq!(game.go("RRRRDL").tap([KeyB]).wait(1.0).at(), (2, 0, 10));
    assert_eq!(game.tap([Backspace]).wait(1.0).at(), (0, 0, 12));
}

#[test]
fn a_held_key_goes_on_after_a_tap_the_other_way() {
    let mut game = Game::drawn(HALL);
    assert_eq!(game.press(ArrowRight).wait(0.44).go("L").wait(2.0).at(), (11, 0, 13));
}

#[test]
fn a_detour_for_a_crumb_stays_on_the_route_and_one_for_nothing_does_not() {
    let drawn = Game::drawn(FORKS);
    let maze = with_crumb(drawn.maze().clone(), drawn.cell(0, 2)).unwrap();
    let mut game = Game::on(MazeSpec::free(Source::Maze(maze), Settings::default()));
    game.go("DDRLUURRRL");
    let on_route = [(0, 1), (0, 2), (1, 2), (2, 0), (3, 0)]
        .map(|(x, y)| game.run().trail().is_on_route(game.cell(x, y)));
    assert_eq!(on_route, [true, true, false, true, false]);
}
