//! Making a pack, sending it, playing it, and reading the results of a class.

use std::{fs, sync::Arc};

use scurry::harness::{
    EditorRequest, FirstPlayer, HintRequest, KeptPack, LinkOpened, Mark, MazeRequest, Medal, Mode,
    ModeRequest, PackId, PackLevel, PackRequest, Pasted, PlayerOne, Records, TransferRequest,
};
use tempfile::TempDir;

use super::{
    FORKS, Game,
    harness::{fixture, square},
    players::named,
    window::Window,
};

const PACK: &str =
    "Week 3\n11RF-CGS0-1062-N800-00PQ First steps\n14X2-QF38-1882-TC00-004W 小老鼠\n";

fn home() -> Arc<TempDir> {
    Arc::new(TempDir::new().unwrap())
}

fn newest(game: &Game) -> (PackId, &KeptPack) {
    game.get::<Records>().packs.all()[0]
}

fn index(game: &Game) -> Option<usize> {
    if let Mode::Pack(PackLevel { index, .. }) = game.mode() { Some(index) } else { None }
}

fn paste<'a>(game: &'a mut Game, text: &str) -> &'a mut Game {
    game.send(Pasted(text.into())).frame().frame().finish_work()
}

#[test]
fn a_pack_goes_to_two_pupils_and_both_results_are_read_in_the_table() {
    let mut teacher = Window::on(Game::with(square(4)));
    teacher.game().set(|options| options.site = "https://example.org/".into());
    teacher
        .click("Packs")
        .click("New pack")
        .type_into("Title", "Week <3>")
        .click("Make a pack of 5");
    teacher.game().until(|game| !game.get::<Records>().packs.all().is_empty());
    assert!(teacher.shows("A QR code"));
    let link = teacher.copied_by("Copy link");

    let mut results = String::new();
    for (name, wins) in [("Tom", 2), ("Mia", 5)] {
        let mut game = named(name, home());
        game.ask(LinkOpened(link.split_once('#').unwrap().1.into()));
        for number in 0..wins {
            assert_eq!(index(&game), Some(number));
            game.win().ask(ModeRequest::Next);
        }
        let mut pupil = Window::on(game);
        if wins < 5 {
            pupil.click("All the mazes");
        }
        assert_eq!(pupil.shows("You finished them all!"), wins == 5);
        results += &format!("Hello! {}\nBye\n", pupil.copied_by("Copy my result"));
    }
    paste(teacher.game(), &results).until(|game| newest(game).1.class.len() == 2);
    assert!(
        ["Mia", "5/5", "2/5", "Tom · Maze 3 · not finished"]
            .iter()
            .all(|words| teacher.shows(words))
    );

    teacher.game().quit();
    let game = Game::launch(None, teacher.game().home.clone());
    let rows: Vec<_> =
        newest(&game).1.class.iter().map(|row| (row.name.as_str(), row.finished())).collect();
    assert_eq!(rows, [("Mia", 5), ("Tom", 2)]);
}

#[test]
fn a_pack_keeps_its_ticks_medals_and_run_through_a_restart_and_a_removal() {
    let mut game = Game::with(square(4));
    paste(&mut game, PACK).win().ask(ModeRequest::Next).take_steps(2);
    let mut game = game.restart();
    let (id, kept) = newest(&game);
    assert_eq!(
        (index(&game), game.run().steps(), kept.medal(0), kept.due()),
        (Some(1), 2, Some(Medal::Gold), Some(1))
    );

    game.ask(ModeRequest::FreePlay).ask(PackRequest::Remove(id));
    let mut game = game.restart();
    assert!(newest(&game).1.is_removed());
    paste(&mut game, PACK);
    assert_eq!(
        (newest(&game).1.is_removed(), index(&game), game.run().steps()),
        (false, Some(1), 2)
    );

    let (file, mut other) = (game.file("progress.json"), Game::with(square(4)));
    game.ask(TransferRequest::Save(file.clone()));
    assert_eq!(newest(other.ask(TransferRequest::Load(file))).1.finished(), 1);
}

#[test]
fn a_pack_is_saved_as_a_file_that_opens_it_again() {
    let mut game = Game::with(square(4));
    let (id, file) = (newest(paste(&mut game, PACK)).0, game.file("pack.txt"));
    game.ask(PackRequest::Save(id, file.clone()));
    assert_eq!(fs::read_to_string(&file).unwrap(), PACK);
    let mut other = Game::with(square(4));
    assert_eq!(other.ask(MazeRequest::OpenFile(file)).finish_work().mode(), game.mode());
}

#[test]
fn a_code_with_words_beside_it_is_still_one_maze_and_a_bad_pack_changes_nothing() {
    let mut game = Game::with(square(4));
    paste(&mut game, "Try this one:\n11RF-CGS0-1062-N800-00PQ\n");
    paste(&mut game, &PACK.replace("QF38", "QF39"));
    assert_eq!((game.mode(), game.told()), (Mode::Free, vec!["pack-bad-code"]));
    assert!(game.get::<Records>().packs.all().is_empty());
}

#[test]
fn a_drawing_reaches_a_friend_with_its_name_and_several_make_a_pack_in_the_order_picked() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().ask(EditorRequest::OpenThisMaze).keep_as("Dragon’s den");
    let text = window.settle().click("Share").copied_by("Copy");
    let mut friend = Window::on(Game::with(square(4)));
    paste(friend.game(), &text);
    assert!(friend.shows("Dragon’s den"));

    paste(window.game(), "11RF-CGS0-1062-N800-00PQ")
        .ask(EditorRequest::OpenThisMaze)
        .keep_as("Tiny")
        .ask(EditorRequest::Close);
    window
        .settle()
        .click("Packs")
        .click("New pack")
        .click("My mazes")
        .click("Dragon")
        .click("Tiny")
        .click("Make a pack of 2");
    let game = window.game().until(|game| !game.get::<Records>().packs.all().is_empty());
    assert_eq!(
        Vec::from_iter(newest(game).1.pack.entries().iter().map(|entry| &entry.name)),
        ["Dragon’s den", "Tiny"]
    );
}

#[test]
fn a_link_waits_until_it_is_known_who_is_playing() {
    let home = home();
    named("Ann", home.clone()).quit();
    named("Bo", home.clone()).quit();
    let mut game = Game::unstarted(None, home.clone());
    game.app.insert_resource(FirstPlayer::Ask).world_mut().write_message(LinkOpened(PACK.into()));
    let mut window = Window::on(game.start());
    assert_eq!(index(window.click("Ann").game().finish_work()), Some(0));
    window.game().quit();
    assert!(named("Bo", home).get::<Records>().packs.all().is_empty());
}

#[test]
fn a_pupil_who_hands_in_twice_has_one_row_and_help_shows() {
    let mut pupil = named("Sam", home());
    let result = |game: &Game| newest(game).1.result("Sam".into()).token().unwrap();
    let early = result(paste(&mut pupil, PACK).win());
    let world = pupil.ask(ModeRequest::Next).app.world_mut();
    let player = world
        .query_filtered::<bevy::prelude::Entity, bevy::prelude::With<PlayerOne>>()
        .single(world)
        .unwrap();
    let late = result(pupil.ask(HintRequest(player)).win());
    assert!(pupil.transcript().lines.contains(&format!("result text={late}")));
    let namesake = result(paste(&mut named("Sam", home()), PACK).win());

    let mut teacher = Game::with(square(4));
    paste(&mut teacher, &[late.as_str(), &early, &namesake[..60], &namesake].join("\n\n"));
    teacher.until(|game| game.told().contains(&"results-checked"));
    let mut rows = newest(&teacher).1.class.clone();
    rows.sort_by_key(|row| row.finished());
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.finished())), [1, 2]);
    assert!(matches!(
        rows[1].marks[..],
        [Mark::Won { had_help: false, .. }, Mark::Won { had_help: true, .. }]
    ));
    assert!(teacher.told().contains(&"result-left-out"));
}

#[test]
fn a_link_and_results_of_version_1_open_and_a_forged_win_does_not_count() {
    let mut game = Game::with(square(4));
    game.ask(MazeRequest::OpenFile(fixture("packs/link-1.txt"))).finish_work();
    assert_eq!(newest(&game).1.pack.to_string(), PACK);
    game.ask(MazeRequest::OpenFile(fixture("packs/results-1.txt")))
        .until(|game| newest(game).1.class.len() == 2);
    assert_eq!(newest(&game).1.class[0].marks[1], Mark::Wrong);
}
