//! Several people who share one copy of the game.

use std::{fs, sync::Arc};

use bevy_egui::egui::Key;
use scurry::harness::{
    Art, EditorRequest, FirstPlayer, ForeignProgress, History, Library, MazeSpec, Mode,
    ModeRequest, MouseCoat, Originals, ProfileId, ProfileRequest, Profiles, Records, Screen,
    Source, Theme, TransferRequest,
};
use tempfile::TempDir;

use super::{
    FORKS, Game,
    harness::{fixture, home_with, level, square},
    window::Window,
};

pub fn launch_as(player: FirstPlayer, home: Arc<TempDir>) -> Game {
    let mut game = Game::unstarted(None, home);
    game.app.insert_resource(player);
    game.start()
}

pub fn named(name: &str, home: Arc<TempDir>) -> Game {
    launch_as(FirstPlayer::Named(name.into()), home)
}

fn wins(game: &Game) -> u64 {
    game.get::<Records>().totals.wins
}

fn name(game: &Game) -> String {
    game.get::<Profiles>().current().name
}

/// Adds a player in the overlay, and leaves it open.
fn add_player(window: &mut Window, name: &str) {
    window.click("Players").click("New player").type_into("Name", name).click("Done");
}

#[test]
fn each_player_has_their_own_mouse_run_records_drawings_and_options() {
    let mut game = Game::drawn(FORKS);
    game.ask(EditorRequest::OpenThisMaze).keep_as("Mine").ask(EditorRequest::Close);
    game.ask(ModeRequest::Journey(None))
        .win()
        .ask(ModeRequest::Next)
        .take_steps(2)
        .set(|options| options.theme = Theme::Dark);
    let mut window = Window::on(game);
    add_player(window.unfold(), "Mia");
    let game = window.click("Mia").game().finish_work();
    assert_eq!(
        (name(game), wins(game), game.mode(), game.options().theme),
        ("Mia".into(), 0, Mode::Free, Theme::Light)
    );
    assert_eq!((game.get::<Library>().mazes().len(), game.get::<History>().runs().count()), (0, 0));
    assert_eq!(game.get::<Art>().coat, MouseCoat::Green);

    game.take_steps(3);
    let game = window.settle().click("Players").click("Player 1").game().finish_work();
    assert_eq!((wins(game), game.mode(), game.run().steps()), (1, Mode::Journey(level(2)), 2));
    assert_eq!((game.options().theme, game.get::<Library>().mazes().len()), (Theme::Dark, 1));
    game.quit();
    assert_eq!(named("mia", game.home.clone()).run().steps(), 3);
}

#[test]
fn the_player_can_be_changed_from_any_screen_and_to_a_maze_that_takes_long_to_load() {
    let home = Arc::new(TempDir::new().unwrap());
    named("Ann", home.clone()).quit();
    let mut game =
        Game::unstarted(Some(MazeSpec::free(Source::Settings, square(300))), home.clone());
    game.app.insert_resource(FirstPlayer::Named("Bo".into()));
    game.start().take_steps(4).quit();
    let scenes: [fn(&mut Game); 3] =
        [|game| _ = game.win(), |game| _ = game.ask(EditorRequest::OpenThisMaze), |_| {}];
    for scene in scenes {
        let mut game = named("Ann", home.clone());
        scene(&mut game);
        let mut window = Window::on(game);
        let game = window.click("Players").click("Bo").game().finish_work();
        assert_eq!((game.screen(), game.run().steps(), wins(game)), (Screen::Playing, 4, 0));
        game.quit();
    }
}

#[test]
fn only_someone_who_shares_the_game_is_asked_who_is_playing() {
    let home = Arc::new(TempDir::new().unwrap());
    named("Ann", home.clone()).win().quit();
    assert!(!Window::on(launch_as(FirstPlayer::Ask, home.clone())).shows("Who is playing?"));

    named("Bo", home.clone()).quit();
    let mut window = Window::on(launch_as(FirstPlayer::Ask, home.clone()));
    assert!(window.shows("Who is playing?") && !window.click("Ann").shows("Who is playing?"));
    assert_eq!(wins(window.game()), 1);
    let mut reloaded = Window::on(window.0.into_state().reload());
    assert!(!reloaded.shows("Who is playing?"));

    let mut window = Window::on(launch_as(FirstPlayer::Ask, home));
    assert!(!window.press(Key::Escape).shows("Who is playing?"));
    assert_eq!(name(window.game()), "Ann");
}

#[test]
fn released_saves_are_the_first_players_and_a_new_name_does_not_take_them() {
    let home = home_with("saves-v3");
    let mut newcomer = named("Mia", home.clone());
    assert_eq!(newcomer.run().steps(), 0);
    newcomer.quit();
    let mut window = Window::on(launch_as(FirstPlayer::Ask, home));
    let game = window.click("Player 1").game().finish_work();
    assert_eq!((game.get::<Profiles>().current_id, game.run().steps()), (ProfileId::default(), 3));
}

#[test]
fn a_removed_player_comes_back_whole_even_after_a_restart() {
    let home = Arc::new(TempDir::new().unwrap());
    named("Ann", home.clone()).quit();
    let mut game = named("Bo", home.clone());
    game.win();
    let mut window = Window::on(game);
    let game = window.click("Players").click("Change Bo").click("Remove").game().finish_work();
    assert_eq!((name(game), wins(game)), ("Ann".into(), 0));
    game.quit();

    let mut window = Window::on(launch_as(FirstPlayer::Ask, home));
    assert!(!window.shows("Who is playing?"));
    assert_eq!(
        wins(window.click("Players").click("Bring back Bo").click("Bo").game().finish_work()),
        1
    );
}

#[test]
fn two_copies_keep_each_others_players() {
    let mut first = Window::on(Game::with(square(4)));
    let mut second = Window::on(first.game().second_copy());
    add_player(&mut first, "Ann");
    first.game().leave();
    add_player(&mut second, "Bo");
    second.game().switch_to(first.game());
    let names: Vec<_> = first
        .game()
        .get::<Profiles>()
        .roster
        .present()
        .map(|profile| profile.name.clone())
        .collect();
    assert_eq!(names, ["", "Ann", "Bo"]);
}

#[test]
fn another_players_progress_file_lands_only_where_it_is_sent() {
    let mut ann = named("Ann", Arc::new(TempDir::new().unwrap()));
    let file = ann.file("progress.json");
    ann.win().ask(TransferRequest::Save(file.clone()));

    let mut window = Window::on(named("Bo", Arc::new(TempDir::new().unwrap())));
    window.game().ask(TransferRequest::Load(file.clone()));
    assert!(window.shows("Ann’s progress") && !window.press(Key::Escape).shows("Ann’s progress"));
    assert_eq!((wins(window.game()), window.game().get::<ForeignProgress>().owner()), (0, None));

    window.game().ask(TransferRequest::Load(file.clone()));
    let game = window.settle().click("New player").settle().game().finish_work();
    assert_eq!((name(game), wins(game)), ("Ann".into(), 1));
    assert_eq!(
        game.ask(TransferRequest::Load(file)).get::<ForeignProgress>().owner(),
        None,
        "it has her name"
    );
    game.ask(TransferRequest::Load(fixture("progress/scurry-progress.json")));
    assert!(window.shows("does not say whose"));
    window.game().quit();
    assert_eq!(wins(&named("Bo", window.game().home.clone())), 0);
}

#[test]
fn a_player_whose_game_cannot_be_saved_is_not_left() {
    let mut window = Window::on(Game::with(square(4)));
    add_player(&mut window, "Mia");
    window.game().let_it_save();
    fs::write(window.game().file("records.json"), r#"{"scurry":99}"#).unwrap();
    window.press(Key::Escape).game().win();
    let game = window.settle().click("Players").click("Mia").game();
    assert_eq!(
        (name(game), wins(game), game.told().contains(&"player-unsaved")),
        (String::new(), 1, true)
    );
}

/// Mia has won a puzzle of the ladder and the first maze of a pack, and has two pupils' results.
fn assert_has_all_of_mias(game: &Game) {
    let records = game.get::<Records>();
    assert_eq!((records.totals.wins, records.ladder.rating, records.ladder.solved), (2, 66, 1));
    let (_, pack) = records.packs.all()[0];
    assert_eq!((pack.count(), pack.finished()), (2, 1));
    assert_eq!(Vec::from_iter(pack.class.iter().map(|pupil| pupil.finished())), [1, 2]);
}

#[test]
fn a_familys_saves_of_version_4_open_whole() {
    let mut game = named("Mia", home_with("saves-v4-family"));
    assert_has_all_of_mias(&game);
    assert_eq!(name(&game), "Mia");

    let id = game.get::<Profiles>().roster.all()[0].id;
    game.ask(ProfileRequest::Choose(id)).wait(1.0);
    assert_eq!((wins(&game), game.run().steps()), (0, 2));
    assert!(game.get::<Originals>().list()[0].pixels().is_some());
}

#[test]
fn a_players_progress_file_of_version_4_loads_whole() {
    let mut game = named("Mia", Arc::new(TempDir::new().unwrap()));
    game.ask(TransferRequest::Load(fixture("progress/version-4-player.json"))).frame();
    assert_has_all_of_mias(&game);
}
