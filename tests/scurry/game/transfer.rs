//! Taking progress to another device.

use std::fs;

use scurry::harness::{
    EditorRequest, History, Library, MazeRequest, Mode, ModeRequest, Originals, Records,
    RemovePictures, ShownOriginal, TransferRequest,
};

use super::{
    FORKS, Game,
    harness::{fixture, level, square},
};

/// Level 1 is won, level 2 is begun, and there is a drawing.
fn assert_has_it_all(game: &mut Game) {
    assert!(game.get::<Records>().journey_medal(level(1)).is_some());
    let names: Vec<_> = game.get::<Library>().mazes().map(|maze| maze.name.clone()).collect();
    assert_eq!(names, ["迷宫"]);
    game.ask(ModeRequest::Journey(None));
    assert_eq!((game.mode(), game.run().steps()), (Mode::Journey(level(2)), 2));
}

#[test]
fn loading_adds_to_what_is_there_once_and_is_saved() {
    let mut first = Game::drawn(FORKS);
    first.ask(EditorRequest::OpenThisMaze).keep_as("迷宫").ask(EditorRequest::Close);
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
    let text = fs::read_to_string(fixture("progress/scurry-progress.json")).unwrap();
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

#[test]
fn loading_a_full_history_onto_a_full_one_removes_no_run() {
    let home = tempfile::tempdir().unwrap();
    fs::copy(fixture("faults/history.json"), home.path().join("history.json")).unwrap();
    let mut game = Game::launch(None, home.into());
    let local: Vec<_> = game.get::<History>().runs().cloned().collect();
    assert_eq!(local.len(), 30);

    game.ask(TransferRequest::Load(fixture("faults/progress.json")));
    let game = game.restart();
    let after: Vec<_> = game.get::<History>().runs().filter(|run| run.is_started()).collect();
    assert_eq!(after.len(), 60);
    assert!(local.iter().all(|run| after.contains(&run)));
}

#[test]
fn merged_totals_are_never_below_the_best_runs_that_are_listed() {
    let (mut first, mut second) = (Game::with(square(5)), Game::with(square(6)));
    let file = first.file("progress.json");
    first.win().ask(TransferRequest::Save(file.clone()));
    let steps = (first.run().steps() + second.win().run().steps()) as u64;
    let totals = second.ask(TransferRequest::Load(file)).get::<Records>().totals;
    assert_eq!((totals.wins, totals.steps), (2, steps));
}

#[test]
fn a_traced_run_takes_its_picture_along_and_the_picture_can_be_removed() {
    let mut first = Game::with(square(4));
    let file = first.file("progress.json");
    first.ask(MazeRequest::OpenFile(fixture("kinds/picture-round.png"))).take_steps(2);
    first.ask(TransferRequest::Save(file.clone()));

    let mut second = Game::with(square(4));
    second.ask(TransferRequest::Load(file)).ask(ModeRequest::Back);
    let mut second = second.restart();
    assert_eq!((second.run().steps(), *second.get()), (2, ShownOriginal::AsWalls));

    second.ask(RemovePictures);
    let second = second.restart();
    assert_eq!((second.run().steps(), second.get::<Originals>().list().len()), (2, 0));
    assert!(!fs::read_to_string(second.file("picture.json")).unwrap().contains("jpeg"));
}

#[test]
fn a_file_of_version_4_loads_whole() {
    let mut game = Game::with(square(4));
    game.ask(TransferRequest::Load(fixture("progress/version-4.json"))).ask(ModeRequest::Back);
    assert_eq!((game.run().steps(), game.run().log().count()), (1, 7));
    assert_eq!((game.get::<Records>().totals.wins, game.get::<Library>().mazes().len()), (1, 1));
}
