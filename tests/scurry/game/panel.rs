//! The interface, clicked and typed into, over the real game.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Key, accesskit::Role};
use egui_kittest::kittest::Queryable;
use scurry::{
    harness::{
        ClockRequest, KeyList, Language, LevelInfo, MazeArea, MazeSpec, Mode, ModeRequest, Replay,
        Screen, Theme, Watch,
    },
    maze::{Bounded, Shape, Style},
};

use super::{
    FORKS, Game,
    harness::{home_with, level, square},
    window::Window,
};

#[test]
fn the_panel_sets_style_size_and_difficulty_and_reseeds() {
    let mut window = Window::on(Game::with(square(9)));
    window.click("Cave").slide("Width", 1.0).slide("Height", 0.0).slide("Difficulty", 1.0);
    let settings = window.settings();
    assert_eq!(
        (settings.style, settings.size, settings.difficulty.unwrap().get()),
        (Style::Cave, "100x4".parse().ok(), 10)
    );
    assert_eq!(window.game().maze(), &settings.generate().unwrap());
    assert_ne!(window.click("New maze").settings().seed, settings.seed);
    assert_eq!(window.click("Last maze").settings(), settings);
}

#[test]
fn a_typed_seed_is_used_after_enter_or_new_maze() {
    let mut window = Window::on(Game::with(square(9)));
    assert_eq!(
        window
            .click("Shape and rules")
            .type_into("Seed", "奶酪 7")
            .press(Key::Enter)
            .settings()
            .seed,
        "奶酪 7"
    );
    assert_eq!(window.type_into("Seed", "brie").click("New maze").settings().seed, "brie");
    assert_ne!(window.click("New maze").settings().seed, "brie");
}

#[test]
fn typing_never_moves_the_mouse_and_after_a_click_the_keys_do_again() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.click("Share").type_into("Play a code", "d");
    assert_eq!(
        window.game().tap([KeyCode::KeyD, KeyCode::ArrowRight, KeyCode::KeyN]).at(),
        (0, 0, 0)
    );
    assert_eq!(window.click("Options").game().go("R").at(), (1, 0, 1));
    assert_eq!(window.slide("Speed", 0.5).game().go("R").at(), (2, 0, 2));
}

#[test]
fn the_panel_works_by_keyboard_alone() {
    let mut window = Window::on(Game::with(square(9)));
    let has_focus =
        |window: &Window| window.0.get_by_role_and_label(Role::Slider, "Difficulty").is_focused();
    assert!((0..30).any(|_| has_focus(window.press(Key::Tab))));
    assert_eq!(window.game().go("RD").run().steps(), 0);
    assert_eq!(window.press(Key::ArrowRight).settings().difficulty.unwrap().get(), 5);
    assert!(window.press(Key::Escape).game().go("RD").run().steps() > 0);
}

#[test]
fn shape_and_rules_reach_the_maze_and_what_does_not_combine_is_hidden() {
    let mut window = Window::on(Game::with(square(9)));
    window
        .click("Shape and rules")
        .choose("Shape", "Hexagons")
        .choose("Outline", "Heart")
        .choose("Algorithm", "Prim");
    window.slide("Loops", 1.0).slide("Crumbs", 1.0).click("Fog");
    let maze = window.game().maze().clone();
    assert_eq!((maze.grid().shape(), maze.crumbs().len(), maze.has_fog()), (Shape::Hex, 8, true));
    assert!(
        maze.is_solid(maze.grid().cell(0).unwrap())
            && window.shows("Spiky")
            && window.shows("100%")
    );

    window.0.get_by_role_and_label(Role::ComboBox, "Algorithm").click();
    assert!(
        window.settle().is_greyed(Role::Button, "Eller")
            && !window.is_greyed(Role::Button, "Wilson")
    );
    window.press(Key::Escape).click("Classic rules");
    assert!(
        !window.shows("Algorithm")
            && !window.click("Back").shows("Difficulty")
            && window.shows("at 0, 0")
    );
}

#[test]
fn a_code_is_shown_copied_and_played() {
    let other = square(4).generate().unwrap();
    let mut window = Window::on(Game::with(square(9)));
    let code = window.game().maze().code().unwrap().to_string();
    assert!(window.click("Share").shows(&code));
    window.0.get_by_label("Copy").click();
    window.0.step();
    assert_eq!(window.0.output().platform_output.commands, [egui::OutputCommand::CopyText(code)]);

    assert!(
        window
            .type_into("Play a code", "oops")
            .press(Key::Enter)
            .shows("some are missing or extra")
    );
    window.type_into("Play a code", &other.code().unwrap().to_string()).press(Key::Enter);
    assert_eq!(window.game().maze(), &other);
}

#[test]
fn the_run_and_its_result_are_shown_with_working_buttons() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().go("DUDURR");
    assert!(window.shows("6 steps") && window.shows("par 6") && !window.shows("at 2, 0"));
    assert!(window.click("Options").click("Show my position").shows("at 2, 0"));
    assert!(window.click("Hint").shows("right track") && window.click("Pause").shows("Paused"));
    window.click("Go on").game().go("DDRR");
    assert!(
        window.shows("Well done")
            && window.shows("score 58")
            && window.shows("wrong turn: 2 steps")
    );
    assert_eq!(
        window.slide("Timeline", 0.5).click("Step").game().player::<Replay>().unwrap().playhead.at,
        6.0
    );
    assert!(window.click("Records").shows("1 win · 10 steps"));
    assert_eq!(window.click("A little harder").settings().difficulty.unwrap().get(), 2);
}

#[test]
fn the_journey_map_starts_levels_and_each_shows_its_name_and_prompt() {
    let mut window = Window::on(Game::drawn(FORKS));
    assert!(window.click("Journey").shows("Use the arrow keys") && window.shows("1 · First steps"));
    assert!(window.unfold().is_greyed(Role::Button, "8 · The cat wakes"));
    assert!(
        window.click("2 · Dead ends").shows("A dead end?")
            && window.unfold().shows("Level 2 of 90")
    );
    assert!(window.click("Map").is_greyed(Role::Button, "90 · Cheese moon"));
    assert!(window.click("The pantry: mouse hole").shows("Win 4 more medals"));
    assert!(!window.press(Key::Escape).shows("Win 4 more medals"));
    window.click("Daily").game().win();
    assert!(
        matches!(window.game().mode(), Mode::Daily(_)) && window.unfold().shows("Copy my result")
    );
}

#[test]
fn watching_starts_and_stops_from_the_panel() {
    let mut window = Window::on(Game::with(square(5)));
    window
        .click("Watch it happen")
        .choose("Solved by", "A*")
        .click("Watch it search")
        .slide("Timeline", 1.0);
    assert!(window.shows("found a route"));
    window.choose("Carved by", "Kruskal").click("Watch it carve").click("Pause");
    assert!(!window.game().get::<Watch>().playhead.is_playing);
    assert!(window.click("Back to the game").shows("With help"));
}

#[test]
fn options_change_the_interface_and_keys_are_rebound_from_their_list() {
    let mut window = Window::on(Game::drawn(FORKS));
    assert!(window.shows("0:00") && !window.click("Options").click("Show the clock").shows("0:00"));
    assert_eq!(window.choose("Theme", "Dark").game().options().theme, Theme::Dark);

    window.click("Keys…").click("Back to the last fork").game().tap([KeyCode::KeyX]);
    assert_eq!(window.game().options().keys["back"], "KeyX");
    assert!(window.settle().click("Reset").game().options().keys.is_empty());
    assert!(!window.click("Close").game().get::<KeyList>().is_open);
    assert!(window.choose("Language", "简体中文").shows("新迷宫"));
}

#[test]
fn folding_the_panel_gives_its_room_to_the_maze() {
    let mut window = Window::on(Game::drawn(FORKS));
    let left_edge = |window: &mut Window| window.game().get::<MazeArea>().whole.min.x;
    assert!(left_edge(&mut window) >= 300.0 && left_edge(window.click("Hide the panel")) < 20.0);
    assert!(window.click("Show the panel").shows("New maze"));
}

#[test]
fn every_screen_copes_with_any_window_in_two_scripts() {
    for (size, scale) in
        [([1.0, 1.0], 100), ([200.0, 120.0], 100), ([800.0, 600.0], 200), ([3000.0, 90.0], 75)]
    {
        for language in [Language::English, Language::Chinese] {
            let mut game = Game::with(with!(square(50), crumbs = Bounded::clamped(1)));
            game.set(|options| {
                (options.scale, options.language) = (Bounded::clamped(scale), Some(language))
            });
            let mut window = Window::sized(game, size);
            window.game().ask(ClockRequest::TogglePause);
            window.check_layout(size);
            for request in [ModeRequest::Daily, ModeRequest::Journey(None)] {
                window.game().ask(request).tap([KeyCode::F1]);
                window.check_layout(size);
            }
            assert_eq!(window.game().win().screen(), Screen::Reviewing);
            window.check_layout(size);
        }
    }
}

#[test]
fn escape_closes_an_open_list_and_does_not_pause() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.click("Options").0.get_by_role_and_label(Role::ComboBox, "Theme").click();
    assert!(window.shows("High contrast"));
    window.game().tap([KeyCode::Escape]);
    assert!(!window.press(Key::Escape).shows("High contrast") && !window.shows("Paused"));
}

#[test]
fn a_hints_words_go_at_the_win() {
    let mut window = Window::on(Game::drawn(FORKS));
    assert!(window.click("Hint").shows("right track"));
    window.game().win();
    assert!(!window.shows("right track"));
}

#[test]
fn a_hidden_clock_shows_no_time_in_the_records_either() {
    let mut game = Game::drawn(FORKS);
    game.ask(ModeRequest::Daily).win();
    let mut window = Window::on(game);
    assert!(window.unfold().click("Records").shows("0:00.0"));
    assert!(!window.click("Options").click("Show the clock").click("Records").shows("0:00"));
}

#[test]
fn json_is_saved_without_the_solution_whose_switch_it_hides() {
    let mut window = Window::on(Game::drawn(FORKS));
    let file = window.game().file("maze.json");
    window.click("Share").click("With the solution").choose("Save as", "Data (JSON)");
    fn name_field<'a>(window: &'a Window) -> egui_kittest::Node<'a> {
        let mut fields = window.0.query_all_by_role(Role::TextInput);
        fields.find(|field| field.value().as_deref() == Some("maze.json")).unwrap()
    }
    name_field(window.click("Save…")).click();
    window.settle().0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    name_field(&window).type_text(file.to_str().unwrap());
    window.settle().press(Key::Enter).game().finish_work();
    assert!(!std::fs::read_to_string(file).unwrap().contains("solution"));
    assert!(!window.game().run().help.assisted);
}

#[test]
fn a_puzzle_is_chosen_taught_and_played_by_its_buttons() {
    let mut window = Window::on(Game::with(square(9)));
    window.click("Puzzle").game().finish_work();
    window.settle().click("Ice").game().finish_work();
    assert_eq!(
        (window.game().maze().cats().len(), window.game().maze().ice().count() > 0),
        (1, true)
    );

    window.settle().click("Crate").game().finish_work();
    let before = window.settings();
    assert_eq!((before.crates.get(), before.ice), (1, true));
    window.settle().click("Surprise me").game().finish_work();
    let after = window.settings();
    assert_ne!(with!(after.clone(), seed = before.seed.clone()), before);
    assert_eq!(after.difficulty, before.difficulty);

    let mut window = Window::on(Game::puzzle("cat-wait"));
    assert!(window.shows("sideways if") && !window.click("Got it").shows("sideways if"));
    window.game().go("L");
    assert_eq!(window.click("Wait").game().run().steps(), 2);
    assert_eq!(window.click("Take back").game().run().steps(), 1);
    assert_eq!(window.click("Redo").click("Put the bookmark").game().run().steps(), 2);
    assert_eq!(window.slide("Turns of this try", 0.0).game().run().steps(), 0);
    assert_eq!(window.click("Go to the bookmark").game().run().steps(), 2);
    assert!(window.click("Look ahead").shows("to see where the cat would be"));
    assert!(window.click("Rules").shows("sideways if"));
    for size in [[800.0, 600.0], [400.0, 300.0], [1280.0, 720.0]] {
        Window::sized(Game::puzzle("everything"), size).check_layout(size);
    }
}

#[test]
fn floors_and_the_view_have_their_buttons() {
    let mut window = Window::on(Game::with(square(6)));
    window
        .click("Shape and rules")
        .slide("Floors", 0.3)
        .slide("Bridges", 1.0)
        .click("Next")
        .click("Got it");
    assert_eq!((window.settings().floors.get(), window.settings().bridges.get()), (3, 100));
    let (route, grid) =
        (window.game().get::<LevelInfo>().route.clone(), window.game().maze().grid());
    let on_lowest = route.iter().take_while(|&&cell| grid.floor(cell) == 0).count();
    window.game().walk(&route[..on_lowest]);
    assert!(window.settle().click("Go up").shows("floor 2 of 3"));
    assert!(window.click("Mouse’s view").shows("From above"));
    assert!(!Window::on(Game::puzzle("cat")).shows("Mouse’s view"));
}

#[test]
fn the_journey_is_offered_at_a_first_launch_and_again_at_the_first_win() {
    let mut window = Window::on(Game::on(MazeSpec::welcome(Default::default())));
    assert!(
        ["Start the journey", "Width", "Difficulty", "New maze"]
            .iter()
            .all(|words| window.shows(words))
    );
    window.game().win();
    assert_eq!(window.settle().click("Start the journey").game().mode(), Mode::Journey(level(1)));
}

#[test]
fn a_gold_win_is_shown_no_wrong_turn() {
    let mut window = Window::on(Game::drawn(FORKS));
    window.game().go("DURRDDRR");
    assert!(window.shows("Well done") && !window.shows("wrong turn"));
}

#[test]
fn the_first_journey_is_on_the_map_for_those_who_played_it() {
    let mut window = Window::on(Game::launch(None, home_with("saves-v1")));
    window.game().set(|options| options.language = Some(Language::English));
    assert!(window.settle().click("Journey").click("Map").shows("First journey, level 40"));
    assert!(window.click("The new journey").shows("Cheese moon"));
    assert!(!Window::on(Game::drawn(FORKS)).click("Journey").click("Map").shows("first journey"));
}

fn at_the_last_win() -> Window {
    let mut game = Game::drawn(FORKS);
    for number in (3..=90).step_by(3) {
        game.ask(ModeRequest::Journey(Some(level(number)))).win();
    }
    Window::on(game)
}

#[test]
fn the_button_after_the_last_level_leads_to_the_ending() {
    let mut window = at_the_last_win();
    assert!(window.click("The ending").shows("Today’s puzzle"));
}

#[test]
fn the_last_level_has_an_ending() {
    let mut window = at_the_last_win();
    assert!(!window.shows("Today’s puzzle"));
    // It stays while the replay runs behind it.
    window.game().wait(3.0);
    assert!(window.shows("Today’s puzzle"));
    assert!(
        window.click("Today’s puzzle").game().finish_work().maze().is_puzzle()
            && !window.shows("The end")
    );
}

#[test]
fn a_small_window_keeps_most_of_its_room_for_the_maze_and_new_maze_in_view() {
    let mut window = Window::sized(Game::drawn(FORKS), [800.0, 600.0]);
    window.game().win();
    let MazeArea { clear, whole, window: size, .. } = *window.settle().settle().game().get();
    assert!(
        whole.min.x < 0.3 * size.x && clear.min.y < 0.2 * size.y,
        "{whole:?} {clear:?} in {size}"
    );
    for page in ["Shape and rules", "Watch it happen", "Options"] {
        window.click(page);
        let bottom = window.0.ctx.viewport_rect().bottom();
        assert!(window.0.get_by_label("New maze").rect().bottom() < bottom);
    }
}

#[test]
fn the_panel_draws_keeps_deletes_and_plays_a_maze() {
    let mut window = Window::on(Game::with(square(9)));
    assert!(window.click("Draw").shows("It can be won"));
    window
        .choose("Shape", "Hexagons")
        .click("Finish it")
        .type_into("Name", "Hive")
        .press(Key::Enter);
    let drawn = window.game().draft().clone();

    window.click("Clear").0.get_by_role_and_label(Role::Button, "My mazes").click();
    assert!(!window.settle().click("Delete “Hive”").shows("Open “Hive”"));
    window.click("Bring back “Hive”").click("Open “Hive”").click("Play it");
    assert_eq!(window.game().maze().code(), drawn.code());
    assert_eq!(window.click("Back to drawing").game().screen(), Screen::Editing);
}

#[test]
fn the_panel_starts_a_race_and_its_next_round() {
    let mut window = Window::on(Game::with(square(5)));
    assert!(window.click("Two players").shows("First to the cheese wins"));
    window.game().win();
    assert!(window.shows("Player 2 wins the round!") && window.shows("0 : 1"));
    assert!(window.click("Next round").slide("Head start", 0.5).shows("Player 1 goes first"));
}

#[test]
fn a_maze_that_is_too_large_for_a_code_says_to_share_a_file() {
    let text = |side| {
        let mut bytes = Vec::new();
        scurry::formats::write(&square(side).generate().unwrap(), &Default::default(), &mut bytes)
            .unwrap();
        String::from_utf8(bytes).unwrap()
    };
    let is_told =
        |side| Window::on(Game::drawn(&text(side))).click("Share").shows("too big for a code");
    assert_eq!([32, 33].map(is_told), [false, true]);
}

#[test]
fn in_the_editor_escape_closes_a_page_before_it_leaves() {
    let mut window = Window::on(Game::editing(Shape::Square, 5, 4));
    assert!(!window.click("Options").shows("Eraser"));
    window.game().tap([KeyCode::Escape]);
    assert!(window.press(Key::Escape).shows("Eraser"));
    assert_eq!(window.game().screen(), Screen::Editing);
}
