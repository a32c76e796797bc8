//! Mazes that are opened from pictures, and those that need the editor first.

use std::path::Path;

use bevy::input::ButtonState;
use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable;
use scurry::harness::{
    Editor, EditorRequest, HeatMapRequest, MazeRequest, MazeView, OpenQuestion, Pen, Screen,
    ShownOriginal, Tool, centre,
};

use super::{
    harness::{Game, square},
    window::Window,
};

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
fn the_unclear_ends_of_a_text_are_placed_with_two_clicks() {
    let mut game = Game::with(square(30));
    let path = game.file("three-gaps.txt");
    std::fs::write(&path, "## ####\n#      \n# ### #\n#     #\n#### ##\n").unwrap();
    game.ask(MazeRequest::OpenFile(path)).frame();
    assert_eq!((game.screen(), game.get::<Pen>().tool), (Screen::Editing, Tool::Start));

    let maze = game.get::<Editor>().draft().maze().clone();
    let route = maze.shortest_route().unwrap();
    let ends = [route[2], route[5]];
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

/// Taps the picture that is being asked about, at these shares of its width and height.
fn tap_picture(window: &mut Window, across: f32, down: f32) {
    let place = window.0.get_by_role_and_label(Role::Image, "The picture").rect();
    let pos = place.min + place.size() * vec2(across, down);
    window.0.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        window.0.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.settle();
}

#[test]
fn two_taps_on_a_doubtful_picture_start_play_on_a_desktop_and_a_phone() {
    for size in [[1280.0, 720.0], [360.0, 640.0], [640.0, 360.0]] {
        let mut window = Window::sized(open("doubtful/closed-ring-ends-in-pixels.png"), size);
        assert!(window.shows("Where is the start?") && window.is_greyed(Role::Button, "Play it"));
        tap_picture(&mut window, 0.25, 0.75);
        assert!(window.shows("Where is the goal?"));
        tap_picture(&mut window, 0.5, 0.5);
        let game = window.click("Play it").game().finish_work().frame();
        assert!(game.get::<OpenQuestion>().0.is_none());
        assert_eq!((game.screen(), shown(game)), (Screen::Playing, ShownOriginal::AsWalls));
        let (maze, grid) = (game.maze(), game.maze().grid());
        assert!(grid.position(maze.goals()[0]).x.abs_diff(grid.width() / 2) <= 1);
    }
}

#[test]
fn likely_ends_need_only_be_confirmed_and_the_same_spot_twice_is_asked_again() {
    let mut window = Window::on(open("doubtful/two-mazes.png"));
    assert!(window.shows("more than one maze") && window.shows("Is this right?"));
    assert_eq!(window.press(Key::Enter).game().finish_work().maze().figures().shortest, Some(26));

    let mut window = Window::on(open("doubtful/two-mazes.png"));
    tap_picture(&mut window, 0.75, 0.52);
    tap_picture(&mut window, 0.75, 0.52);
    window.click("Play it").game().finish_work();
    assert!(window.settle().shows("at the same spot"));
    assert!(!window.press(Key::Escape).shows("at the same spot"));
    assert_eq!(window.game().maze().grid().width(), 30);
}
