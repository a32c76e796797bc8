//! The mouse's view, played through the real systems.

use bevy::{
    input::ButtonState::{Pressed, Released},
    prelude::{KeyCode::*, *},
};
use scurry::{
    harness::{
        Facing, Floor, Fog, Gaze, LevelInfo, MazeSpec, MazeView, NextFrame, Source, Victory,
        centre, with_fog,
    },
    maze::{Bounded, Cell, Settings, Shape, Style},
};

use super::{FORKS, Game, harness::square};

fn in_first_person(mut game: Game) -> Game {
    game.tap([KeyV]).frame();
    game
}

fn heading(game: &Game) -> Vec2 {
    let heading = game.player::<Facing>().unwrap().heading(game.maze(), game.run());
    Vec2::new(heading.x, heading.y)
}

/// Turns until it faces the next cell, as a player would, and steps.
fn step_to(game: &mut Game, next: Cell) {
    let (grid, here) = (game.maze().grid(), game.run().cell());
    if grid.floor(next) != grid.floor(here) {
        game.tap([KeyF]);
    } else {
        let way = centre(grid, next) - centre(grid, here);
        let fits: Vec<_> =
            (0..6).map(|_| heading(game.go("R")).dot(Vec2::new(way.x, way.y))).collect();
        let best = fits.into_iter().fold(f32::MIN, f32::max);
        assert!((0..6).any(|_| heading(game.go("L")).dot(Vec2::new(way.x, way.y)) == best));
        game.go("U");
    }
    assert_eq!(game.run().cell(), next);
}

#[test]
fn every_shape_and_style_is_won_and_scored_as_in_fog() {
    let shapes = Shape::ALL
        .iter()
        .map(|&shape| with!(square(5), shape = shape, floors = Bounded::clamped(2)));
    let others = [
        with!(square(9), style = Style::Field),
        with!(square(11), style = Style::Cave),
        with!(
            square(9),
            bridges = Bounded::clamped(100),
            keys = Bounded::clamped(1),
            crumbs = Bounded::clamped(1)
        ),
    ];
    for settings in shapes.chain(others) {
        let mut game = in_first_person(Game::with(settings));
        let route = game.get::<LevelInfo>().route.clone();
        route[1..].iter().for_each(|&next| step_to(&mut game, next));
        let fogged = Game::on(MazeSpec::free(
            Source::Maze(with_fog(game.maze().clone())),
            Settings::default(),
        ));
        let score = game.frame().player::<Victory>().unwrap().score;
        assert_eq!((score.steps, score.par), (route.len() - 1, fogged.get::<LevelInfo>().par));
        assert!(
            game.get::<MazeView>().is_first_person
                && !game.wait(2.5).get::<MazeView>().is_first_person
        );
    }
}

#[test]
fn it_starts_facing_a_passage_and_a_step_back_undoes_a_step() {
    for (&shape, seed) in
        Shape::ALL.iter().flat_map(|shape| ["a", "b", "c"].map(|seed| (shape, seed)))
    {
        let mut game =
            in_first_person(Game::with(with!(square(6), shape = shape, seed = seed.into())));
        let (start, ahead) = (game.run().cell(), heading(&game));
        assert_eq!(game.go("U").run().steps(), 1);
        assert_eq!((game.go("D").run().cell(), heading(&game)), (start, ahead), "{shape} {seed}");
    }
}

#[test]
fn turns_are_free_and_do_not_repeat_and_a_held_key_walks_to_the_wall() {
    let mut game = in_first_person(Game::drawn(FORKS));
    assert_eq!(heading(&game), Vec2::Y);
    assert_eq!(
        (heading(game.press(ArrowLeft).wait(1.0).release(ArrowLeft)), game.at()),
        (Vec2::X, (0, 0, 0))
    );
    assert_eq!(game.press(ArrowUp).wait(3.0).release(ArrowUp).at(), (4, 0, 4));
    assert_eq!((game.go("DD").at(), heading(&game)), ((2, 0, 6), Vec2::X));
}

#[test]
fn clicks_turn_and_walk() {
    let mut game = in_first_person(Game::drawn(FORKS));
    let mut click =
        |x, y| game.move_pointer(Vec2::new(x, y)).button(Pressed).button(Released).wait(0.2).at();
    assert_eq!(
        [click(350.0, 300.0), click(800.0, 300.0), click(800.0, 700.0)],
        [(0, 0, 0), (1, 0, 1), (0, 0, 2)]
    );
}

#[test]
fn a_turn_glides_unless_motion_is_reduced_and_then_the_game_sleeps() {
    let mut game = in_first_person(Game::drawn(FORKS));
    let is_there =
        |game: &mut Game| game.player::<Gaze>().unwrap().heading().distance(heading(game)) < 1e-4;
    assert!(!is_there(game.go("L").frame()) && is_there(game.wait(0.6)));
    game.let_it_save().let_it_save().get::<NextFrame>().take();
    assert_eq!(game.frame().get::<NextFrame>().take(), None);
    assert!(is_there(game.set(|options| options.reduced_motion = true).go("L")));
}

#[test]
fn one_look_from_above_ends_its_par_and_a_restart_does_not() {
    let mut game = in_first_person(Game::drawn(FORKS));
    game.go("U");
    let mut game = game.restart();
    assert!(game.run().is_first_person && game.get::<MazeView>().is_first_person);
    assert!(!game.tap([KeyV]).frame().tap([KeyV]).frame().run().is_first_person);
    assert!(game.tap([KeyR]).frame().run().is_first_person);
}

#[test]
fn its_cost_follows_the_view_and_its_map_knows_only_what_was_seen() {
    let [small, large] = [20, 300].map(|side| {
        let mut game = in_first_person(Game::with(square(side)));
        assert!(game.get::<Fog>().hides(game.maze().goals()[0]));
        (game.count::<Floor>(), game.census())
    });
    let [(floors, (entities, meshes)), large] = [small, large];
    assert!(floors == 0 && large.0 == 0 && large.1.0 == entities && large.1.1 <= meshes);
}

#[test]
fn a_puzzle_says_why_not_and_is_played_from_above() {
    let game = in_first_person(Game::puzzle("cat"));
    assert_eq!(
        (game.told(), game.get::<MazeView>().is_first_person),
        (vec!["view-not-puzzles"], false)
    );
}
