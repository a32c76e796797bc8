//! Nothing is lost: resuming, damaged and newer files, failing disks, and two copies at once.

use std::{fs, sync::Arc};

use bevy::prelude::KeyCode::*;
use scurry::{
    harness::{
        Document, Fog, Ghost, HISTORY_FILE, History, JourneyLevel, Language, LevelInfo, MazeOnDisk,
        MazeSpec, Medal, Mode, ModeRequest, OPTIONS_FILE, Options, RECORDS_FILE, RUN_FILE, Records,
        SavedRun, Series, Source, Storage, Store, Theme,
    },
    maze::{Bounded, Shape},
};
use tempfile::TempDir;

use super::{
    FORKS, Game,
    harness::{home_with, square},
};

const FILES: [&str; 4] = ["run.json", "history.json", "options.json", "records.json"];

/// A game that has something in every file, all saved.
fn lived_in() -> Game {
    let mut game = Game::drawn(FORKS);
    game.win()
        .tap([KeyR])
        .go("DD")
        .ask(ModeRequest::Journey(None))
        .set(|options| options.theme = Theme::Dark);
    game.go("RD").let_it_save();
    game
}

#[test]
fn a_killed_game_resumes_exactly() {
    let mut game =
        Game::with(with!(square(9), shape = Shape::Hex, fog = true, crumbs = Bounded::clamped(2)));
    let route = game.get::<LevelInfo>().route.clone();
    game.walk(&route[..9])
        .wait(1.0)
        .tap([KeyH])
        .walk(&route[8..route.len() - 1])
        .lose_focus()
        .let_it_save();

    let resumed = Game::launch(None, game.home.clone());
    assert_eq!(
        (resumed.maze(), resumed.run().path(), resumed.run().help),
        (game.maze(), game.run().path(), game.run().help)
    );
    assert_eq!(
        (resumed.clock().millis(), resumed.clock().is_running()),
        (game.clock().millis(), false)
    );
    let seen = |game: &Game| {
        game.maze()
            .grid()
            .cells()
            .filter(|&cell| !game.get::<Fog>().hides(cell))
            .collect::<Vec<_>>()
    };
    assert_eq!((seen(&resumed), resumed.run().crumbs_left(resumed.maze())), (seen(&game), vec![]));
    assert_eq!(resumed.get::<LevelInfo>().settings, game.get::<LevelInfo>().settings);
}

#[test]
fn closing_saves_at_once_even_a_maze_with_no_code() {
    let mut game = Game::drawn(FORKS);
    let maze = game.go("RRD").set(|options| options.muted = true).maze().clone();
    let game = game.restart();
    assert_eq!((game.maze(), game.at(), game.options().muted), (&maze, (2, 1, 3), true));
}

#[test]
fn starting_on_another_maze_keeps_the_last_run_for_undo() {
    let mut game = Game::drawn(FORKS);
    game.go("RRD").quit();
    let other = Game::launch(Some(MazeSpec::free(Source::Settings, square(5))), game.home.clone());
    assert_eq!(other.restart().tap_with(ControlLeft, KeyZ).at(), (2, 1, 3));
}

#[test]
fn a_file_cut_at_any_byte_is_set_aside_intact() {
    fn check<T: Document>(name: &str, whole: &[u8]) {
        let home = TempDir::new().unwrap();
        let (store, aside) = (
            Store::new(&Storage::new(home.path().into()), Default::default()),
            home.path().join(format!("{name}.damaged-1")),
        );
        for length in 0..=whole.len() {
            fs::write(home.path().join(name), &whole[..length]).unwrap();
            let mut told = Vec::new();
            let is_loaded =
                store.open_to_read(&mut |phrase| told.push(phrase.key)).load::<T>(name).is_some();
            assert_eq!(is_loaded, length == whole.len());
            if !is_loaded {
                assert_eq!(
                    (told, fs::read(&aside).unwrap()),
                    (vec!["save-damaged"], whole[..length].to_vec())
                );
                fs::remove_file(&aside).unwrap();
            }
        }
    }
    let game = lived_in();
    let [run, history, options, records] = FILES.map(|name| fs::read(game.file(name)).unwrap());
    check::<SavedRun<MazeOnDisk>>(RUN_FILE, &run);
    check::<History<MazeOnDisk>>(HISTORY_FILE, &history);
    check::<Options>(OPTIONS_FILE, &options);
    check::<Records>(RECORDS_FILE, &records);
}

#[test]
fn a_damaged_file_costs_only_itself_and_never_replaces_an_earlier_one() {
    let mut game = lived_in();
    for (number, damage) in [(1, "{\"scurry\":1,\"da"), (2, "\0\0\0")] {
        game.quit();
        fs::write(game.file("run.json"), damage).unwrap();
        game = Game::launch(None, game.home);
        assert_eq!(game.let_it_save().told(), ["save-damaged"]);
        assert_eq!(
            fs::read_to_string(game.file(format!("run.json.damaged-{number}"))).unwrap(),
            damage
        );
    }
    assert_eq!((game.options().theme, game.get::<Records>().totals.wins), (Theme::Dark, 1));
}

#[test]
fn a_run_that_walks_through_a_wall_is_set_aside() {
    let mut game = Game::drawn(FORKS);
    game.go("RR").quit();
    let forged = fs::read_to_string(game.file("run.json"))
        .unwrap()
        .replace(r#""sides":"11""#, r#""sides":"12""#);
    fs::write(game.file("run.json"), &forged).unwrap();
    let game = Game::launch(None, game.home);
    assert_eq!((game.told(), game.run().steps()), (vec!["run-unusable", "save-damaged"], 0));
    assert_eq!(fs::read_to_string(game.file("run.json.damaged-1")).unwrap(), forged);
}

#[test]
fn files_from_a_newer_version_are_never_overwritten() {
    let (home, newer) = (Arc::new(TempDir::new().unwrap()), r#"{"scurry":99,"data":["anything"]}"#);
    FILES.iter().for_each(|name| fs::write(home.path().join(name), newer).unwrap());
    let mut game = Game::launch(None, home);
    game.set(|options| options.muted = true).win().tap([KeyN]).let_it_save().quit();
    assert!(
        game.told().len() >= FILES.len()
            && game.told().iter().all(|key| ["save-newer", "play-on"].contains(key))
    );
    FILES.iter().for_each(|name| assert_eq!(fs::read_to_string(game.file(name)).unwrap(), newer));
}

#[test]
fn while_saving_fails_the_game_says_so_once_plays_on_and_catches_up_later() {
    let mut game = Game::drawn(FORKS);
    game.let_it_save();
    // Unlike a read-only folder, this stops an administrator too.
    fs::remove_file(game.file("lock")).unwrap();
    fs::create_dir(game.file("lock")).unwrap();
    game.win().let_it_save().tap([KeyR]).go("D").let_it_save();
    assert_eq!((game.told(), game.at()), (vec!["cannot-save", "play-on"], (0, 1, 1)));

    fs::remove_dir(game.file("lock")).unwrap();
    let game = game.restart();
    assert_eq!((game.get::<Records>().totals.wins, game.at()), (1, (0, 1, 1)));
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_the_game_says_why_it_cannot_save_and_plays_on() {
    let home = Arc::new(TempDir::new().unwrap());
    std::os::unix::fs::symlink("/dev/full", home.path().join("run.json")).unwrap();
    let mut game = Game::launch(None, home);
    assert!(game.let_it_save().win().let_it_save().run().is_won());
    assert_eq!(game.told(), ["cannot-save", "play-on"]);
    assert!(game.transcript().notices[0].phrase().values[1].1.contains("os error 28"));
}

#[test]
fn two_copies_at_once_keep_everything_that_either_finished() {
    let home = Arc::new(TempDir::new().unwrap());
    let play = |side| {
        let mut game =
            Game::launch(Some(MazeSpec::free(Source::Settings, square(side))), home.clone());
        let names: Vec<_> =
            (0..10).map(|_| game.tap([KeyN]).win().get::<LevelInfo>().name.clone()).collect();
        game.quit();
        names
    };
    let names = std::thread::scope(|scope| {
        [5, 6].map(|side| scope.spawn(move || play(side))).map(|copy| copy.join().unwrap())
    });
    let game = Game::launch(None, home.clone());
    assert_eq!(game.get::<Records>().totals.wins, 20);
    assert!(names.concat().iter().all(|name| game.get::<Records>().best(name).is_some()));
}

#[test]
fn files_of_version_1_open_whole() {
    let mut game = Game::launch(None, home_with("saves-v1"));
    assert_eq!((game.told(), game.at(), game.run().help.points), (vec![], (2, 1, 1), 2));
    assert_eq!((game.clock().millis(), game.get::<LevelInfo>().par), (2005, 24));
    let Options { language, theme, pace, muted, keys, .. } = game.options().clone();
    assert_eq!(
        (language, theme, pace.get(), muted),
        (Some(Language::Chinese), Theme::Dark, 6, true)
    );
    assert_eq!(keys["hint"], "KeyX");
    let records = game.get::<Records>();
    assert_eq!(
        (records.totals.wins, records.totals.steps, records.medal_count(Medal::Gold)),
        (10, 204, 10)
    );

    for mode in [
        Mode::Daily("2026-12-25".parse().unwrap()),
        Mode::Journey(JourneyLevel::of(Series::FirstJourney).nth(10).unwrap()),
    ] {
        game.ask(ModeRequest::Back);
        assert_eq!((game.get::<LevelInfo>().mode, game.at()), (mode, (1, 0, 1)));
    }
    assert!(game.ask(ModeRequest::Back).player::<Ghost>().is_some());
}

#[test]
fn a_run_stays_on_disk_until_the_history_has_taken_it() {
    let mut game = Game::drawn(FORKS);
    game.go("RR").let_it_save();
    fs::write(game.file("history.json"), r#"{"scurry":99}"#).unwrap();
    game.tap([KeyN]);
    assert_eq!(game.restart().at(), (2, 0, 2));
}

#[test]
fn files_of_version_4_open_whole() {
    let mut game = Game::launch(None, home_with("saves-v4"));
    let story = game.get::<Records>().story(&game.get::<LevelInfo>().name);
    assert_eq!((story.tries, story.take_backs, story.hints), (2, 1, 1));
    assert_eq!((game.told(), game.run().steps()), (vec!["hint-can-win"], 1));
    assert_eq!(game.tap_with(ControlLeft, KeyZ).tap_with(ControlLeft, KeyZ).run().steps(), 3);
    assert_eq!(game.get::<Records>().streak("2027-03-14".parse().unwrap()), 1);
    assert_eq!(game.get::<scurry::harness::Library>().deleted().len(), 1);
}
