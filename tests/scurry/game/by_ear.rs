//! What a screen reader is told, and the tones.

use bevy::prelude::*;
use bevy_egui::egui::{Key, accesskit::Role};
use egui_kittest::kittest::Queryable;
use scurry::{
    harness::{
        Direction, Listening, MazeSpec, Options, PlaySound, SAMPLE_RATE, Source, Speech, Theme,
        View, tone_samples, with_fog,
    },
    maze::Settings,
};

use super::{FORKS, Game, window::Window};

/// The cheese is to the left of the mouse, and the cat to its right.
const CORRIDOR_WITH_CAT: &str = r#"{"scurry":2,"code":null,"shape":"square","width":4,"height":2,"cells":8,
"start":1,"goals":[0],"crumbs":[],"solid":[],"passages":[[0,1],[1,2],[2,3],[0,4],[4,5],[5,6],[6,7]],
"cats":[{"cell":3,"steps":2,"first":"horizontal"}]}"#;

impl Game {
    fn listened_to(mut self) -> Self {
        self.app.insert_resource(Listening(true));
        self
    }

    /// What has been said since the last turn began, once the mouse has stood still.
    fn heard(&mut self) -> String {
        let lines = self.wait(0.5).get::<Speech>().lines();
        Vec::from_iter(lines.iter().map(|line| line.words.as_str())).join("\n")
    }
}

#[test]
fn each_turn_gets_one_sentence_and_a_run_of_steps_only_one() {
    assert_eq!(Game::drawn(FORKS).go("R").heard(), "", "nobody is listening");
    let mut game = Game::drawn(FORKS).listened_to();
    assert_eq!(game.heard(), "Free play. Open: right, down. Cheese: 4 right, 2 down.");
    assert_eq!(game.go("U").heard(), "Wall. Open: right, down. Cheese: 4 right, 2 down.");
    assert_eq!(
        game.go("R").go("R").heard(),
        "Open: right, down, left (visited). Cheese: 2 right, 2 down."
    );
    let before = game.get::<Speech>().lines()[0].clone();
    assert_eq!(game.tap([KeyCode::KeyO]).heard(), before.words);
    assert_ne!(game.get::<Speech>().lines()[0].number, before.number, "so that it is read again");
    assert!(
        game.tap([KeyCode::KeyI])
            .heard()
            .contains("Column 3, row 1. Steps: 2. The maze is 5 wide and 3 high.")
    );
    assert_eq!(game.tap([KeyCode::KeyP]).heard(), "Paused. P goes on.");
    let won = game.tap([KeyCode::KeyP]).frame().go("DDRR").heard();
    assert!(won.contains("Medal: Gold. Steps: 6. Par: 6. Enter goes on."), "{won}");
}

#[test]
fn a_puzzle_tells_its_rule_its_cat_and_a_catch() {
    let mut game = Game::puzzle("cat-vertical").listened_to();
    let start = game.heard();
    assert!(
        start.contains("Open: up, right, down. Cheese: 4 right, 1 up. Tall cat: 2 up."),
        "{start}"
    );
    assert!(start.contains("The tall cat takes two steps toward you"), "{start}");

    let cursor = game.tap([KeyCode::KeyL]).go("U").heard();
    assert!(
        cursor.starts_with("Column 1, row 2. Open: down. If you walk here: Tall cat: 1 up."),
        "{cursor}"
    );
    assert_eq!(game.run().steps(), 0);

    let mut game = Game::drawn(CORRIDOR_WITH_CAT).listened_to();
    game.go("R");
    assert!(game.run().is_caught());
    assert!(game.tap([KeyCode::KeyO]).heard().starts_with("Caught! U takes back a turn."));
}

#[test]
fn fog_hides_a_gate_until_it_is_seen_but_not_what_a_mouse_can_smell() {
    let maze = Game::puzzle("gates").maze().clone();
    let more = |maze| {
        Game::on(MazeSpec::free(Source::Maze(maze), Settings::default()))
            .listened_to()
            .frame()
            .tap([KeyCode::KeyI])
            .heard()
    };
    let (clear, foggy) = (more(maze.clone()), more(with_fog(maze)));
    assert!(foggy.matches("Gate ").count() < clear.matches("Gate ").count(), "{foggy}\n{clear}");
    assert!(
        foggy.contains("There is fog.") && foggy.contains("Key 1:") && foggy.contains("Cheese:"),
        "{foggy}"
    );
}

#[test]
fn turning_in_first_person_is_told() {
    let mut game = Game::drawn(FORKS).listened_to();
    let before = game.set(|options| options.view = View::FirstPerson).tap([KeyCode::KeyO]).heard();
    let after = game.go("R").heard();
    assert!(
        before.starts_with("Facing ") && after.starts_with("Facing ") && before != after,
        "{before}\n{after}"
    );
}

#[test]
fn the_tones_point_to_the_nearest_cheese_as_the_words_do() {
    #[derive(Resource, Default)]
    struct Played(Vec<Vec<f32>>);

    let mut game = Game::drawn("#########\n#E   S E#\n#########\n").listened_to();
    game.app.world_mut().resource_mut::<Options>().tones = true;
    game.app.init_resource::<Played>().add_observer(
        |sound: On<PlaySound>, mut played: ResMut<Played>| played.0.push(sound.samples.to_vec()),
    );
    assert!(game.go("R").heard().contains("Cheese: 1 right."));
    let expected = tone_samples(&[Direction::Right, Direction::Left], Some(Direction::Right));
    assert!(game.get::<Played>().0.contains(&expected));
}

#[test]
fn the_tones_are_short_unclipped_and_differ_for_each_direction() {
    let all = tone_samples(&Direction::ALL[..6], Some(Direction::Up));
    assert!(all.len() < SAMPLE_RATE as usize && all.iter().all(|sample| sample.abs() < 1.0));
    let crossings = |way| {
        tone_samples(&[way], None).windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    let pitches =
        [Direction::Up, Direction::Right, Direction::Left, Direction::Down].map(crossings);
    assert!(pitches.is_sorted_by(|higher, lower| higher > lower), "{pitches:?}");
}

#[test]
fn a_drop_down_list_is_worked_by_keys_and_keeps_the_focus() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.click("Options").0.get_by_role_and_label(Role::ComboBox, "Theme").focus();
    window.settle().press(Key::Enter).press(Key::ArrowDown).press(Key::ArrowDown).press(Key::Enter);
    assert_eq!(window.game().options().theme, Theme::HighContrast);
    assert!(window.0.get_by_role_and_label(Role::ComboBox, "Theme").is_focused());
}
