//! Taking progress to another device.

use std::{fs, path::Path};

use scurry::harness::{
    EditorRequest, Library, LibraryRequest, Mode, ModeRequest, Records, TransferRequest,
};

use super::{
    FORKS, Game,
    harness::{level, square},
};

/// Level 1 is won, level 2 is begun, and there is a drawing.
fn assert_has_it_all(game: &mut Game) {
    assert!(game.get::<Records>().medal(level(1).name()).is_some());
    let names: Vec<_> = game.get::<Library>().mazes().map(|maze| maze.name.clone()).collect();
    assert_eq!(names, ["迷宫"]);
    game.ask(ModeRequest::Journey(None));
    assert_eq!((game.mode(), game.run().steps()), (Mode::Journey(level(2)), 2));
}

#[test]
fn loading_adds_to_what_is_there_once_and_is_saved() {
    let mut first = Game::drawn(FORKS);
    first
        .ask(EditorRequest::OpenThisMaze)
        .ask(LibraryRequest::Keep("迷宫".into()))
        .ask(EditorRequest::Close);
    first.ask(ModeRequest::Journey(None)).win().ask(ModeRequest::Next);
    let (route, file) = (first.maze().shortest_route().unwrap(), first.file("progress.json"));
    first.walk(&route[..3]).ask(TransferRequest::Save(file.clone()));

    let mut second = Game::with(square(4));
    second.win().ask(TransferRequest::Load(file.clone())).ask(TransferRequest::Load(file));
    let mut second = second.restart();
    assert_has_it_all(&mut second);
    assert_eq!(
        (second.get::<Records>().totals.wins, second.get::<Records>().bests().count()),
        (2, 2)
    );
}

#[test]
fn the_released_file_loads_also_as_notepad_saves_it() {
    let fixture =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/progress/scurry-progress.json");
    let text = fs::read_to_string(fixture).unwrap();
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.clone().into_bytes(), format!("\u{feff}{text}\r\n").into_bytes(), wide] {
        let mut game = Game::with(square(4));
        let file = game.file("progress.json");
        fs::write(&file, bytes).unwrap();
        assert_has_it_all(game.ask(TransferRequest::Load(file)));
    }
}

#[test]
fn another_file_is_refused_and_changes_nothing() {
    let mut game = Game::with(square(4));
    let (before, file) = (game.win().get::<Records>().clone(), game.file("other.json"));
    for text in [FORKS, r#"{"scurry":1,"data":{}}"#, r#"{"scurry":99}"#] {
        fs::write(&file, text).unwrap();
        game.ask(TransferRequest::Load(file.clone()));
    }
    assert_eq!(game.told(), ["progress-unreadable", "progress-unreadable", "progress-newer"]);
    assert_eq!(*game.get::<Records>(), before);
}
