//! The terminal game, from key presses to the text on screen.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use scurry::{
    formats,
    harness::{
        Action, Canvas, Direction, FirstMaze, Keys, Language, MazeSpec, Options, Source, Storage,
        Text, terminal_plugin, with_fog,
    },
    maze::{Settings, Shape, Size},
};
use tempfile::TempDir;

const SMALL: &str = "\
+--+--+--+
|S       |
+  +--+  +
|  | E   |
+--+--+--+
";

struct Terminal {
    app: App,
    _home: TempDir,
}

impl Terminal {
    fn on(source: Source, settings: Settings) -> Self {
        let (mut app, home) = (App::new(), TempDir::new().unwrap());
        app.insert_resource(FirstMaze(Some(MazeSpec::free(source, settings))))
            .insert_resource(Storage::new(home.path().into()));
        app.add_plugins((MinimalPlugins, terminal_plugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        app.world_mut().resource_mut::<Canvas>().size = (80, 24);
        app.update();
        app.world_mut().resource_mut::<Options>().language = Some(Language::English);
        Self { app, _home: home }
    }

    fn drawn(drawing: &str) -> Self {
        Self::on(
            Source::Maze(formats::read(drawing.as_bytes(), None, None).unwrap().maze),
            Settings::default(),
        )
    }

    /// The screen after these keys.
    fn typed(&mut self, keys: &str) -> String {
        self.app
            .world_mut()
            .resource_mut::<Keys>()
            .0
            .extend(keys.chars().map(|key| KeyEvent::from(KeyCode::Char(key))));
        (0..3).for_each(|_| self.app.update());
        assert_eq!(self.app.world().resource::<Text>().first_fault(), None);
        let lines = self.app.world().resource::<Canvas>().lines.iter();
        lines
            .map(|line| {
                line.iter().map(|(text, _)| text.as_str()).chain(["\n"]).collect::<String>()
            })
            .collect()
    }
}

#[test]
fn it_draws_the_maze_the_trail_and_a_bump() {
    let screen = Terminal::drawn(SMALL).typed("swdw");
    let expected = "\
0:00   3 steps   par 4   at 1, 0
██████████████
██••••@@    ██
██··██████  ██
██··██<]    ██
██████████████
Bump! There is a wall that way.
";
    assert!(screen.starts_with(expected), "{screen}");
}

#[test]
fn it_scores_replays_retries_and_reseeds() {
    let mut terminal = Terminal::drawn(SMALL);
    let won = terminal.typed("21dds3");
    assert!(won.contains("Well done") && won.contains("score 67 · 6 steps, par 4"), "{won}");
    assert!(terminal.typed(",,").contains("██••••••••@@██\n██··██████  ██\n██··██<]  ++██"));
    assert!(terminal.typed("r").contains("0 steps   par 4"));
    assert!(!terminal.typed("n").contains("par 4 "));
}

#[test]
fn the_view_scrolls_and_fits_any_size() {
    let ends = (Some("50,50".parse().unwrap()), Some(Size::new(100, 100)));
    let mut terminal =
        Terminal::on(Source::Settings, with!(Settings::default(), from = ends.0, size = ends.1));
    for (columns, rows) in [(80, 24), (11, 7), (0, 0), (200, 60)] {
        terminal.app.world_mut().resource_mut::<Canvas>().size = (columns, rows);
        let screen = terminal.typed("");
        assert_eq!((screen.lines().count(), screen.contains("@@")), (rows.into(), rows > 0));
        assert!(
            screen
                .lines()
                .filter(|line| line.contains('█'))
                .all(|line| line.chars().count() <= columns.into())
        );
    }
}

#[test]
fn a_shape_that_it_cannot_show_is_left_alone_until_a_new_maze_is_asked_for() {
    let mut terminal =
        Terminal::on(Source::Settings, with!(Settings::default(), shape = Shape::Hex));
    let screen = terminal.typed("dsd");
    assert!(screen.contains("only square mazes") && screen.contains(" 0 steps"), "{screen}");
    assert!(terminal.typed("n").contains("@@"));
}

#[test]
fn control_c_quits() {
    let mut terminal = Terminal::drawn(SMALL);
    terminal
        .app
        .world_mut()
        .resource_mut::<Keys>()
        .0
        .push_back(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    terminal.app.update();
    assert_eq!(terminal.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn it_obeys_the_windows_table_of_keys() {
    let mut terminal = Terminal::drawn(SMALL);
    let mut options = terminal.app.world_mut().resource_mut::<Options>();
    Action::Move(Direction::Right).rebind("KeyL", &mut options);
    assert!(terminal.typed("l").contains("at 1, 0"));
    assert!(terminal.typed("d").contains("at 2, 0"), "the key that its help line names");
}

#[test]
fn it_hides_what_the_fog_hides() {
    let maze = with_fog(formats::read(super::FORKS.as_bytes(), None, None).unwrap().maze);
    let mut terminal = Terminal::on(Source::Maze(maze), Settings::default());
    assert!(terminal.typed("").contains("░░"));
    assert!(!terminal.typed("ddssdd").contains("░░"));
}

#[test]
fn a_narrow_terminal_keeps_every_key_of_its_help() {
    let mut terminal = Terminal::drawn(SMALL);
    terminal.app.world_mut().resource_mut::<Canvas>().size = (40, 24);
    for (keys, words) in [("h", ["Arrows move", "no medal"]), ("dddsa", ["Enter next", "Gold"])] {
        let screen = terminal.typed(keys);
        assert!(screen.lines().all(|line| line.chars().count() <= 40), "{screen}");
        assert!(words.iter().chain(&["Q quit"]).all(|words| screen.contains(words)), "{screen}");
    }
}

#[test]
fn a_hidden_clock_is_not_in_the_result() {
    let mut terminal = Terminal::drawn(SMALL);
    terminal.app.world_mut().resource_mut::<Options>().show_clock = false;
    let won = terminal.typed("ddsa");
    assert!(won.contains("4 steps, par 4") && !won.contains("0:0"), "{won}");
}

#[test]
fn shift_runs_with_an_arrow_and_caps_lock_does_not_with_a_letter() {
    for (key, at) in [(KeyCode::Char('D'), "at 1, 0"), (KeyCode::Right, "at 1, 1")] {
        let mut terminal = Terminal::drawn(SMALL);
        terminal
            .app
            .world_mut()
            .resource_mut::<Keys>()
            .0
            .push_back(KeyEvent::new(key, KeyModifiers::SHIFT));
        (0..10).for_each(|_| terminal.app.update());
        assert!(terminal.typed("").contains(at), "{key}");
    }
}

#[test]
fn a_puzzle_shows_its_pieces_and_rules_and_u_takes_back() {
    let screen = Terminal::drawn(include_str!("../../fixtures/json-v2/everything.json")).typed("");
    assert!(
        ["M-", "~~", "::", "k1", "#1", "sideways if"].iter().all(|sign| screen.contains(sign)),
        "{screen}"
    );

    let mut terminal = Terminal::drawn(include_str!("../../fixtures/json-v2/cat-wait.json"));
    assert!(terminal.typed("a.").contains("2 steps") && terminal.typed("u").contains("1 step "));
    assert!(terminal.typed(".dadsddsa").contains("Well done"));
}

#[test]
fn it_shows_one_floor_with_its_stairs_and_bridges() {
    let mut terminal = Terminal::drawn(
        r#"{"scurry":2,"shape":"square","width":3,"height":3,"floors":2,"start":3,"goals":[17],
        "passages":[[3,5],[1,4],[4,7],[5,14],[14,17]]}"#,
    );
    let screen = terminal.typed("");
    assert!(screen.contains("██@@  ||  /^██") && !screen.contains("<]"), "{screen}");
    assert!(
        terminal.typed("df").contains("floor 2 of 2") && terminal.typed("s").contains("Well done")
    );
}

#[test]
fn it_shows_which_way_each_flap_opens() {
    let mut terminal = Terminal::drawn(
        r#"{"scurry":3,"shape":"square","width":2,"height":2,"start":0,"goals":[2],
        "passages":[[0,1],[1,3],[2,3],[0,2]],"flaps":[[0,1],[1,3],[3,2],[2,0]]}"#,
    );
    let screen = terminal.typed("");
    for row in ["██@@>>  ██", "██/\\· \\/██", "██<]<<  ██"] {
        assert!(screen.contains(row), "{screen}");
    }
    assert!(terminal.typed("sdsa").contains("Well done"));
}

#[test]
fn it_shows_switches_shutters_and_crates_as_they_change() {
    let mut terminal = Terminal::drawn(
        r#"{"scurry":3,"shape":"square","width":5,"height":2,"start":0,"goals":[5],
        "passages":[[0,1],[1,2],[2,3],[3,4],[0,5]],"switches":[1],"crates":[2],
        "shutters":[{"between":[0,5],"open":false}]}"#,
    );
    let before = terminal.typed("");
    assert!(before.contains("██@@  \\_  []  ") && before.contains("██XX██"), "{before}");
    let after = terminal.typed("dd");
    assert!(
        after.contains("_/") && after.contains("@@  []") && after.contains("██..██"),
        "{after}"
    );
}
