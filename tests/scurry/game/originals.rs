//! Mazes that are opened from pictures, and those that need the editor first.

use std::path::Path;

use bevy::input::ButtonState;
use scurry::harness::{
    Editor, EditorRequest, HeatMapRequest, MazeRequest, MazeView, Pen, Screen, ShownOriginal, Tool,
    centre,
};

use super::harness::{Game, square};

fn open(name: &str) -> Game {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let mut game = Game::with(square(30));
    game.ask(MazeRequest::OpenFile(path)).frame();
    game
}

fn shown(game: &Game) -> ShownOriginal {
    *game.get()
}

#[test]
fn a_photograph_lies_under_its_maze_also_after_a_restart_and_under_no_other() {
    let mut game = open("kinds/photo-steep-angle.jpg");
    assert_eq!(shown(&game), ShownOriginal::UnderWalls);
    assert_eq!(shown(game.ask(HeatMapRequest(true))), ShownOriginal::Hidden);

    let mut game = game.restart();
    assert_eq!(shown(game.frame()), ShownOriginal::UnderWalls);
    assert_eq!(shown(game.ask(EditorRequest::OpenThisMaze)), ShownOriginal::UnderWalls);
    assert_eq!(shown(game.ask(MazeRequest::New)), ShownOriginal::Hidden);
}

#[test]
fn a_traced_maze_is_won_by_dragging_over_its_picture() {
    let mut game = open("kinds/picture-round.png");
    assert_eq!(shown(&game), ShownOriginal::AsWalls);
    assert!(game.told().contains(&"read-traced"));

    let route = game.maze().shortest_route().unwrap();
    game.wait(1.0).point_at(route[0]).button(ButtonState::Pressed);
    route.iter().step_by(2).chain(route.last()).for_each(|&cell| _ = game.point_at(cell).wait(0.1));
    assert_eq!(game.wait(2.0).screen(), Screen::Reviewing);
}

#[test]
fn unclear_ends_are_placed_with_two_clicks() {
    let mut game = open("kinds/picture-two-green-marks.png");
    assert_eq!((game.screen(), game.get::<Pen>().tool), (Screen::Editing, Tool::Start));

    let maze = game.get::<Editor>().draft().maze().clone();
    let route = maze.shortest_route().unwrap();
    let ends = [route[2], route[7]];
    for cell in ends {
        let place = game.wait(1.0).get::<MazeView>().to_window(centre(maze.grid(), cell));
        game.move_pointer(place).button(ButtonState::Pressed).button(ButtonState::Released).frame();
    }
    game.ask(EditorRequest::Play);
    assert_eq!([game.maze().start(), game.maze().goals()[0]], ends);
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn a_maze_with_no_route_opens_in_the_editor_and_the_run_waits() {
    let mut game = open("drawn/no-route.txt");
    assert_eq!((game.screen(), game.get::<Pen>().tool), (Screen::Editing, Tool::Eraser));
    assert!(game.told().contains(&"read-mend"));
    assert_eq!(game.ask(EditorRequest::Close).maze().grid().width(), 30);
}
