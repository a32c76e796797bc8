//! Bridges and floors, played through the real systems.

use bevy::{
    input::ButtonState::{Pressed, Released},
    prelude::KeyCode::*,
};
use scurry::{
    harness::{
        Ghost, Hints, LevelInfo, MazeRequest, MazeSpec, MazeView, Medal, Source, Subject, Tweak,
        Victory, Watch, WatchRequest, centre, has_layout,
    },
    maze::{Algorithm, Bounded, Position, Settings, Shape},
};

use super::{Game, harness::square};

/// A crossing: the mouse starts on the left, goes under to the right, and round to cross over.
const CROSSING: &str = r#"{"scurry":2,"shape":"square","width":3,"height":3,"start":3,"goals":[7],
    "passages":[[3,5],[5,2],[2,1],[1,4],[4,7]]}"#;
/// Three cells on each of two floors, with stairs in the middle.
const STAIRS: &str = r#"{"scurry":2,"shape":"square","width":3,"height":1,"floors":2,"start":0,"goals":[5],
    "passages":[[0,1],[1,2],[1,4],[3,4],[4,5]]}"#;

fn woven(shape: Shape) -> Settings {
    let bridges = Bounded::clamped(if shape == Shape::Square { 70 } else { 0 });
    with!(square(7), shape = shape, bridges = bridges, floors = Bounded::clamped(3))
}

#[test]
fn each_shape_is_won_across_its_floors_with_keys_crumbs_and_fog() {
    for &shape in Shape::ALL {
        let mut game = Game::with(with!(
            woven(shape),
            keys = Bounded::clamped(2),
            crumbs = Bounded::clamped(2),
            fog = true
        ));
        let route = game.get::<LevelInfo>().route.clone();
        game.walk(&route[..route.len() / 2]);
        let mut game = game.restart();
        let score =
            game.walk(&route[route.len() / 2 - 1..]).frame().player::<Victory>().unwrap().score;
        assert_eq!((score.steps, score.medal()), (route.len() - 1, Some(Medal::Gold)), "{shape}");
        game.wait(4.0).tap([KeyR]);
        assert_eq!(game.restart().player::<Ghost>().unwrap().path(), &route[..]);
    }
}

#[test]
fn the_way_under_is_one_step_and_there_is_no_turning_on_a_bridge() {
    let mut game = Game::drawn(CROSSING);
    assert_eq!(game.go("R").at(), (2, 1, 1));
    assert_eq!(game.go("ULDLR").at(), (1, 1, 4));
    assert!(game.go("D").run().is_won());
    assert!(game.tap([KeyR]).tap_with(ShiftLeft, ArrowRight).wait(2.0).run().is_won());
}

#[test]
fn stairs_are_taken_by_one_key_or_a_click_and_never_by_an_arrow_or_a_run() {
    let mut game = Game::drawn(STAIRS);
    let place = |game: &mut Game| (game.wait(1.0).run().cell().index(), game.run().steps());
    assert_eq!(place(game.tap([KeyF]).tap_with(ShiftLeft, ArrowRight)), (1, 1));
    assert_eq!(place(game.go("UD").tap([PageDown])), (1, 1));
    assert_eq!(place(game.tap([KeyF])), (4, 2));
    assert_eq!(place(game.tap([KeyF])), (1, 3));
    assert_eq!(place(game.point_to(1, 0).button(Pressed).button(Released)), (4, 4));
}

#[test]
fn the_view_holds_the_mouses_floor_alone() {
    let mut game = Game::drawn(STAIRS);
    let shows = |game: &mut Game| {
        let (region, grid) = (game.wait(1.0).get::<MazeView>().region, game.maze().grid());
        let cells = grid.cells().map(|cell| centre(grid, cell));
        cells.map(|at| region.contains([at.x, at.y].into())).collect::<Vec<_>>()
    };
    assert_eq!(shows(&mut game), [true, true, true, false, false, false]);
    assert_eq!(shows(game.go("R").tap([KeyF])), [false, false, false, true, true, true]);
}

#[test]
fn a_hint_leads_up_the_stairs() {
    let mut game = Game::drawn(STAIRS);
    let stretch = &game.tap([KeyH]).tap([KeyH]).frame().player::<Hints>().unwrap().shown.stretch;
    assert_eq!(Vec::from_iter(stretch.iter().map(|cell| cell.index())), [0, 1, 4, 5]);
}

#[test]
fn one_with_no_code_is_saved_whole() {
    let maze = woven(Shape::Square)
        .generate()
        .unwrap()
        .with_ends(Some(Position::new(1, 0)), None)
        .unwrap();
    let game = Game::on(MazeSpec::free(Source::Maze(maze.clone()), Settings::default()));
    assert_eq!(game.restart().maze(), &maze);
}

#[test]
fn watching_carves_every_floor_and_bridge() {
    let mut game = Game::with(with!(woven(Shape::Square), algorithm = Some(Algorithm::Wilson)));
    game.ask(WatchRequest::Start(Subject::Carving(Algorithm::Wilson))).wait(16.0);
    assert!(has_layout(game.maze(), &game.get::<Watch>().main.now.layout));
}

#[test]
fn bridges_give_way_to_another_shape_and_floors_stay() {
    let mut game = Game::with(woven(Shape::Square));
    game.ask(MazeRequest::Tweak(Tweak::Shape(Shape::Hex)));
    assert_eq!(
        (game.get::<LevelInfo>().settings.bridges.get(), game.maze().grid().floors()),
        (0, 3)
    );
}
