//! Drafts outlive the game, and "My mazes" keeps them by name.

use bevy::prelude::KeyCode::*;
use scurry::{
    harness::{
        DraftRequest, Editor, EditorRequest, Library, LibraryRequest, PieceKind, Screen, Tool,
    },
    maze::{Shape, Style},
};

use super::{Game, harness::home_with};

fn names(game: &Game) -> Vec<&str> {
    game.get::<Library>().mazes().map(|maze| maze.name.as_str()).collect()
}

impl Game {
    pub fn keep_as(&mut self, name: &str) -> &mut Self {
        self.ask(DraftRequest::Name(name.into())).ask(LibraryRequest::Keep)
    }
}

#[test]
fn the_draft_survives_a_crash_with_its_route_and_pieces() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    game.stroke(&[(3.0, 0.0), (3.0, 3.0)])
        .with_tool(Tool::Piece(PieceKind::Cat))
        .stroke(&[(4.5, 1.5)]);
    game.with_tool(Tool::Route).stroke(&[(0.5, 0.5), (0.5, 4.5)]).let_it_save();
    let after = Game::launch(None, game.home.clone());
    assert_eq!(after.get::<Editor>().drawing(), game.get::<Editor>().drawing());
    assert_eq!((after.get::<Editor>().draft().route().count(), after.draft().cats().len()), (4, 1));
}

#[test]
fn a_maze_is_replaced_only_by_its_own_later_draft() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    game.stroke(&[(3.0, 0.5)]).keep_as(" 奶酪 ").stroke(&[(3.0, 1.5)]).keep_as("奶酪");
    let kept = game.draft().clone();
    assert_eq!(names(&game), ["奶酪"]);

    game.tap([Escape]).frame().tap([KeyT]).frame().keep_as("奶酪");
    game.stroke(&[(1.0, 0.5)]).keep_as("");
    assert_eq!(names(&game), ["My maze", "奶酪 2", "奶酪"]);
    let mut game = game.restart();
    assert_eq!(
        game.ask(EditorRequest::Open).ask(LibraryRequest::Open("奶酪".into())).draft(),
        &kept
    );
}

#[test]
fn a_deletion_is_undone_even_after_a_restart() {
    let mut game = Game::editing(Shape::Hex, 6, 5);
    game.keep_as("One")
        .stroke(&[(3.0, 0.5)])
        .keep_as("Two")
        .ask(LibraryRequest::Delete("One".into()));
    let mut game = game.restart();
    assert_eq!(names(&game), ["Two"]);
    assert_eq!(
        names(game.ask(EditorRequest::Open).ask(LibraryRequest::Restore(0))),
        ["One", "Two"]
    );
}

#[test]
fn a_drawing_that_another_would_replace_is_kept_first() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    let drawn = game.stroke(&[(3.0, 0.5)]).draft().clone();
    game.tap([Escape]).frame().tap([KeyT]).frame();
    assert_eq!((game.told(), game.draft().grid().width()), (vec!["draft-kept-for-you"], 5));
    assert_eq!(game.ask(LibraryRequest::Open("My maze".into())).draft(), &drawn);
}

#[test]
fn two_copies_of_the_game_keep_each_others_mazes_and_drafts() {
    let mut one = Game::editing(Shape::Square, 6, 5);
    let mut two = Game::launch(None, one.home.clone());
    one.stroke(&[(3.0, 0.5)]).keep_as("One").stroke(&[(3.0, 1.5)]).quit();
    two.ask(EditorRequest::Open).wait(1.0).stroke(&[(2.0, 2.5)]).keep_as("Two").quit();

    let after = Game::launch(None, one.home.clone());
    assert!(["One", "Two"].iter().all(|name| names(&after).contains(name)));
    assert_eq!(after.draft(), two.draft());
    assert!(after.get::<Library>().has(one.get::<Editor>().draft()));
}

#[test]
fn stored_drafts_open_whole() {
    let game = Game::launch(None, home_with("saves-editor"));
    let (draft, library) = (game.draft(), game.get::<Library>());
    assert_eq!((draft.style(), draft.cats().len(), draft.gates().len()), (Style::Puzzle, 1, 1));
    assert_eq!(names(&game), ["蜂巢"]);
    assert_eq!(library.deleted().next().unwrap().name, "Rings");
    assert!(game.told().is_empty());
}

#[test]
fn a_cleared_drawing_can_be_brought_back_after_a_restart() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    let drawn = game.stroke(&[(3.0, 0.5)]).draft().clone();
    game.ask(EditorRequest::Blank(Shape::Hex));
    let mut game = game.restart();
    assert!(names(&game).is_empty());
    game.ask(EditorRequest::Open).ask(LibraryRequest::Restore(0));
    assert_eq!(game.ask(LibraryRequest::Open("My maze".into())).draft(), &drawn);
}

#[test]
fn a_deleted_maze_does_not_come_back_by_itself() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    game.keep_as("One").stroke(&[(3.0, 0.5)]).keep_as("Two");
    game.ask(LibraryRequest::Delete("Two".into())).ask(LibraryRequest::Open("One".into()));
    assert_eq!(names(&game), ["One"]);
}

#[test]
fn a_name_that_was_only_typed_stays_with_its_drawing_and_a_restart_opens_the_editor() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    game.keep_as("One")
        .ask(EditorRequest::Blank(Shape::Hex))
        .ask(DraftRequest::Name("Bees".into()));
    let mut game = game.restart();
    let name = |game: &Game| game.get::<Editor>().drawing().name.clone();
    assert_eq!((game.screen(), name(&game)), (Screen::Editing, "Bees".into()));
    assert_eq!(name(game.ask(LibraryRequest::Open("One".into()))), "One");

    game.ask(EditorRequest::Close);
    assert_eq!(game.restart().screen(), Screen::Playing);
}

#[test]
fn the_earlier_version_of_a_maze_that_was_kept_again_can_be_brought_back() {
    let mut game = Game::editing(Shape::Square, 6, 5);
    let earlier = game.stroke(&[(3.0, 0.5)]).keep_as("Den").draft().clone();
    game.stroke(&[(3.0, 1.5)]).keep_as("Den");
    let mut game = game.restart();
    assert_eq!(names(game.ask(LibraryRequest::Restore(0))), ["Den 2", "Den"]);
    assert_eq!(game.ask(LibraryRequest::Open("Den 2".into())).draft(), &earlier);
}

#[test]
fn a_maze_is_renamed_in_the_list_or_by_keeping_it_and_never_takes_anothers_name() {
    let rename = |old: &str, new: &str| LibraryRequest::Rename { old: old.into(), new: new.into() };
    let mut game = Game::editing(Shape::Square, 6, 5);
    game.keep_as("One").stroke(&[(3.0, 0.5)]).keep_as("Tow").keep_as("Two");
    assert_eq!(names(&game), ["Two", "One"]);
    game.ask(rename("One", " Two ")).ask(rename("Two", ""));
    assert_eq!(names(&game.restart()), ["Two", "Two 2"]);
}
