//! Links: opening one, and making one.

use std::sync::Arc;

use bevy_egui::egui::OutputCommand;
use egui_kittest::kittest::Queryable;
use scurry::harness::{LinkOpened, Mode, ModeRequest, Pasted};
use tempfile::TempDir;

use super::{
    Game,
    harness::{level, square},
    window::Window,
};

fn code() -> String {
    square(7).generate().unwrap().code().unwrap().to_string()
}

fn opened(link: &str, home: Arc<TempDir>) -> Game {
    let mut game = Game::unstarted(None, home);
    game.send(LinkOpened(link.into())).frame().finish_work();
    game
}

fn take_a_step(game: &mut Game) {
    let route = game.maze().shortest_route().unwrap();
    game.walk(&route[..2]);
}

#[test]
fn a_link_opens_its_maze_and_no_other_and_then_goes_on_with_its_run() {
    let mut game = opened(&code(), TempDir::new().unwrap().into());
    assert_eq!(game.transcript().lines, [format!("started code={}", code())]);
    take_a_step(&mut game);
    game.ask(ModeRequest::Journey(None)).quit();
    let mut game = opened(&code(), game.home);
    assert_eq!((game.mode(), game.run().steps()), (Mode::Free, 1));
    assert_eq!(game.ask(LinkOpened(code())).run().steps(), 1);
    assert_eq!(game.ask(ModeRequest::Back).mode(), Mode::Journey(level(1)));
}

#[test]
fn a_bad_link_says_why_and_loses_nothing() {
    let mut game = Game::with(square(5));
    take_a_step(&mut game);
    game.quit();
    let game = opened(&code()[1..], game.home);
    assert_eq!((game.told(), game.run().steps()), (vec!["code-length"], 1));
}

#[test]
fn copy_gives_a_link_once_there_is_a_site_and_paste_opens_it() {
    let mut window = Window::on(Game::with(square(7)));
    window.click("Options").type_into("Address of the browser game", "example.org");
    assert!(window.shows("begins with https://") && !window.click("Share").shows("Copy link"));
    window
        .click("Options")
        .type_into("Address of the browser game", " https://example.org/mazes/#old ");
    window.click("Share").0.get_by_label("Copy link").click();
    window.0.step();
    let link = format!("https://example.org/mazes/#{}", code());
    assert_eq!(window.0.output().platform_output.commands, [OutputCommand::CopyText(link.clone())]);

    let mut game = Game::with(square(5));
    assert_eq!(game.ask(Pasted(link)).frame().maze(), window.game().maze());
}
