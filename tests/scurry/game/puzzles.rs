//! Cats, ice and gates, played through the real systems.

use bevy::{
    input::ButtonState::{Pressed, Released},
    prelude::KeyCode::*,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use scurry::{
    harness::{
        BackgroundTask, Effect, Ghost, Glide, Help, HintSearch, Hints, Lessons, LevelInfo,
        MazeRequest, MazeSpec, Medal, Mode, ModeRequest, PieceKind, Progress, Records, Rule,
        Screen, Tweak, Victory,
    },
    maze::{Bounded, Settings, Style},
};

use super::{Game, harness::square};

/// A corridor of six cells with the mouse at its left end and the cheese below its right end.
fn corridor(pieces: &str) -> Game {
    let passages = "[[0,1],[1,2],[2,3],[3,4],[4,5],[5,11],[0,6],[6,7],[7,8],[8,9],[9,10],[10,11]]";
    Game::drawn(&format!(
        r#"{{"scurry":2,"shape":"square","width":6,"height":2,"start":0,"goals":[11],"passages":{passages},{pieces}}}"#
    ))
}

/// A slow cat that is stuck at the far end, behind a hole.
const PENNED_CAT: &str =
    r#""cats":[{"cell":5,"steps":1,"first":"horizontal"}],"holes":[[4,5],[5,11]]"#;

fn last_notice(game: &Game) -> (&'static str, Vec<String>) {
    let phrase = game.transcript().notices.last().unwrap().phrase();
    (phrase.key, phrase.values.iter().map(|(_, value)| value.clone()).collect())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(24) })]

    #[test]
    fn a_generated_puzzles_best_moves_win_it_at_par(
        seed: u16, side in 5..8_u32, level in 1..=10_u32, cats in 0..=2_u32, ice: bool, holes in 0..=3_u32, keys in 0..=2_u32,
        (flaps, switches, crates) in (0..=2_u32, 0..=1_u32, 0..=1_u32),
    ) {
        let mut game = Game::with(with!(
            square(side), style = Style::Puzzle, seed = seed.to_string(), difficulty = Some(Bounded::clamped(level)),
            cats = Some(Bounded::clamped(cats)), ice = ice || cats + keys == 0,
            holes = Bounded::clamped(holes * cats.min(1)),             keys = Bounded::clamped(keys),
            flaps = Bounded::clamped(flaps),
            switches = Bounded::clamped(switches),
            crates = Bounded::clamped(crates * cats.min(1)),
        ));
        prop_assert!(game.maze().is_puzzle());
        let moves = game.maze().best_moves().unwrap();
        let score = game.go(&moves).frame().player::<Victory>().unwrap().score;
        prop_assert_eq!((score.steps, score.par, score.medal()), (moves.len(), moves.len(), Some(Medal::Gold)));
    }
}

#[test]
fn each_worked_line_wins_on_its_last_move() {
    let tables = [
        include_str!("../../fixtures/json-v2/expected.tsv"),
        include_str!("../../fixtures/json-v3/expected.tsv"),
    ];
    for row in tables.iter().flat_map(|table| table.lines()).filter(|row| row.contains("best line"))
    {
        let (name, line) = (row.split('.').next().unwrap(), row.rsplit(' ').next().unwrap());
        let mut game = Game::puzzle(name);
        assert!(game.go(line).run().is_won() && game.run().steps() == line.len(), "{name}");
    }
}

#[test]
fn a_catch_is_announced_stops_the_run_and_can_be_taken_back_after_a_restart() {
    let mut game = corridor(PENNED_CAT);
    game.go("U.RRRRRD");
    assert_eq!((game.at(), game.run().is_caught()), ((5, 0, 6), true));
    assert_eq!(
        game.transcript().lines.last().unwrap(),
        "caught code=258Y-NFRB-0N0J-2R00-0037 steps=6"
    );

    let mut game = game.restart();
    assert_eq!(game.tap([KeyU]).at(), (4, 0, 5));
    assert_eq!(game.tap([KeyB]).frame().frame().at(), (3, 0, 4));
    assert_eq!(game.wait(0.1).tap([KeyU; 9]).at(), (0, 0, 0));
    let mut game = game.restart();
    let score = game.go("DRRRRR").player::<Victory>().unwrap().score;
    assert_eq!((score.steps, score.points(), game.tap([KeyU]).run().is_won()), (6, 100, true));
    assert!(!score.is_first_attempt);
}

#[test]
fn only_a_puzzle_takes_back_and_only_a_cat_lets_the_mouse_wait() {
    let mut game = corridor(r#""ice":[1,2]"#);
    assert_eq!(game.go("R.").at(), (3, 0, 1));
    assert_eq!(game.tap([KeyU]).at(), (0, 0, 0));
    assert_eq!(corridor(r#""crumbs":[]"#).go("R.").tap([KeyU]).at(), (1, 0, 1));
}

#[test]
fn one_press_is_one_turn_also_when_held_or_with_shift() {
    for pieces in [PENNED_CAT, r#""ice":[1]"#] {
        assert_eq!(corridor(pieces).press(ArrowRight).wait(3.0).run().steps(), 1);
        assert_eq!(corridor(pieces).tap_with(ShiftLeft, ArrowRight).wait(3.0).run().steps(), 1);
    }
}

#[test]
fn dragging_stops_short_of_a_cat() {
    let mut game = corridor(PENNED_CAT);
    game.point_to(0, 0).button(Pressed).frame().point_to(5, 0);
    assert_eq!(game.wait(3.0).at(), (4, 0, 4));
    assert_eq!(game.effects().last(), Some(&Effect::HeldBack));
}

#[test]
fn the_clock_counts_thinking_from_the_first_sight_and_while_the_player_is_there() {
    let mut game = corridor(PENNED_CAT);
    assert_eq!(game.wait(3.0).clock().millis() / 1000, 3);
    assert_eq!(game.lose_focus().wait(3.0).clock().millis() / 1000, 3);
    assert_eq!(
        game.gain_focus().wait(2.0).go("R").tap([KeyR]).wait(1.0).clock().millis() / 1000,
        6
    );
}

#[test]
fn a_hint_that_takes_a_long_search_leaves_the_frame_alone_and_a_move_cancels_it() {
    let mut game = Game::drawn(include_str!("../../fixtures/faults/slow-hint.json"));
    assert!(HintSearch::new(game.maze(), game.run()).work() > 1_000_000);
    game.tap([KeyH]).take_steps(1).wait(0.5);
    assert_eq!((game.told(), game.run().help.points), (vec![], 0));
    game.tap([KeyH]).until(|game| !game.told().is_empty());
    assert_eq!(game.told(), ["hint-can-win"]);

    let cancelled = Progress::default();
    cancelled.cancel();
    assert!(HintSearch::new(game.maze(), game.run()).run(&cancelled).is_none());
}

#[test]
fn a_click_walks_there_and_a_click_on_the_mouse_waits() {
    let mut game = corridor(PENNED_CAT);
    let mut click = |x, y| game.point_to(x, y).button(Pressed).button(Released).wait(1.0).at();
    assert_eq!([click(3, 0), click(3, 0), click(1, 0)], [(3, 0, 3), (3, 0, 4), (1, 0, 6)]);
}

#[test]
fn a_drag_does_not_slide_to_and_fro_past_the_pointer() {
    let mut game = corridor(r#""ice":[1,2,3]"#);
    game.point_to(0, 0).button(Pressed).frame().point_to(3, 0).wait(3.0);
    assert_eq!(game.at(), (4, 0, 1));
}

#[test]
fn a_flap_from_behind_tells_its_own_rule() {
    let mut game = Game::drawn(
        r#"{"scurry":3,"shape":"square","width":2,"height":2,"start":0,"goals":[1],
        "passages":[[0,1],[0,2],[2,3],[1,3]],"flaps":[[1,0]]}"#,
    );
    assert_eq!((game.go("R").at(), game.told()), ((0, 0, 0), vec!["rule-flap"]));
}

#[test]
fn a_shut_gate_says_why_and_its_key_opens_it() {
    let mut game = corridor(r#""gates":[{"between":[0,1],"key":7}]"#);
    assert_eq!((game.go("R").at(), game.told()), ((0, 0, 0), vec!["gate-shut"]));
    assert_eq!(game.go("DRLUR").at(), (1, 0, 5));
}

#[test]
fn the_cat_takes_its_steps_one_at_a_time_after_the_mouse() {
    let mut game =
        corridor(r#""cats":[{"cell":5,"steps":2,"first":"horizontal"}],"holes":[[0,6],[5,11]]"#);
    game.go("D");
    let frames: Vec<_> = (0..40)
        .map(|_| {
            game.frame().player::<Glide>().map(|glide| (glide.walked, glide.cat_steps)).unwrap()
        })
        .collect();
    assert!(frames.iter().all(|&(mouse, cat)| mouse == 1.0 || cat == 0.0));
    for step in [0.0, 1.0] {
        assert!(frames.iter().filter(|&&(_, cat)| cat > step && cat < step + 1.0).count() >= 8);
    }
    assert_eq!(frames.last(), Some(&(1.0, 2.0)));
}

#[test]
fn hints_say_whether_it_can_be_won_how_far_back_to_go_and_the_next_moves() {
    let mut game = Game::puzzle("cat");
    game.tap([KeyH]).frame();
    assert_eq!(last_notice(&game), ("hint-can-win", vec!["15".into()]));
    assert_eq!(game.run().help.points, 0);

    // A cat comes up from below, between the mouse and the cheese, once the mouse is two steps out.
    let mut game = Game::drawn(
        r#"{"scurry":2,"shape":"square","width":6,"height":2,"start":1,"goals":[0],
        "passages":[[0,1],[1,2],[2,3],[3,4],[4,5],[6,7],[7,8],[2,8]],
        "cats":[{"cell":6,"steps":1,"first":"horizontal"}]}"#,
    );
    assert_eq!(last_notice(game.go("RRR").tap([KeyH]).frame()).0, "hint-cannot-win");
    assert_eq!(last_notice(game.tap([KeyH]).frame()), ("hint-take-back", vec!["2".into()]));
    assert_eq!(game.run().help, Help { points: 7, assisted: false });
    assert_eq!(last_notice(game.tap([KeyH]).frame()).0, "hint-idea-take-back");
    assert_eq!(last_notice(game.tap([KeyH]).frame()).0, "hint-take-back-first");

    game.tap([KeyU; 2]);
    let shown = game.player::<Hints>().unwrap().moves_in_words(game.run().state());
    assert_eq!((shown.unwrap().values[0].1.as_str(), game.run().help.assisted), ("←  ←", true));
}

#[test]
fn a_best_run_with_a_wait_is_kept_raced_and_replayed() {
    let mut game = Game::puzzle("cat-wait");
    let (path, name) = (game.win().run().path().to_vec(), game.get::<LevelInfo>().name.clone());
    assert_eq!(game.wait(3.0).screen(), Screen::Reviewing);
    assert!((1.0..5.0).contains(&game.player::<Glide>().unwrap().at));

    game.tap([KeyR]);
    let game = game.restart();
    assert_eq!(game.player::<Ghost>().unwrap().path(), path);
    assert_eq!(game.get::<Records>().best(&name).unwrap().score.medal(), Some(Medal::Gold));
}

#[test]
fn each_rule_is_shown_until_it_has_been_seen() {
    let lesson = |game: &mut Game| game.get::<Lessons>().current();
    let mut game = Game::puzzle("everything");
    assert_eq!(lesson(&mut game), Some(Rule::CAT));
    assert_eq!(lesson(game.tap([Enter])), Some(Rule::Piece(PieceKind::Hole, 0)));
    assert_eq!(
        (lesson(game.go("D")), game.run().steps()),
        (Some(Rule::Piece(PieceKind::Hole, 0)), 1)
    );
    let mut game = game.restart();
    assert_eq!(lesson(&mut game), Some(Rule::Piece(PieceKind::Ice, 0)));
    assert_eq!(lesson(game.tap([Enter]).tap([Enter]).tap([KeyR])), None);
}

#[test]
fn the_mix_gives_way_to_what_was_changed_last_and_follows_a_code() {
    let mut game = Game::with(with!(square(30), fog = true, crumbs = Bounded::clamped(8)));
    game.set(|options| _ = options.rules_seen.insert(Rule::CAT.name().into()));
    let mut mix = |tweak| {
        let maze = game.ask(MazeRequest::Tweak(tweak)).maze();
        (maze.grid().width(), maze.cats().len(), maze.ice().count() > 0, maze.holes().count())
    };
    assert_eq!(mix(Tweak::Style(Style::Puzzle)), (6, 1, false, 0));
    assert_eq!(mix(Tweak::Holes(Bounded::clamped(1))), (6, 1, false, 1));
    assert_eq!(mix(Tweak::Cats(Bounded::clamped(0))), (8, 0, true, 0));
    assert_eq!(mix(Tweak::Width(40)), (16, 0, true, 0));
    assert_eq!(mix(Tweak::Ice(false)), (12, 1, false, 0));
    assert_eq!(mix(Tweak::Ice(true)), (12, 1, true, 0));

    let (maze, settings) = (game.maze().clone(), game.get::<LevelInfo>().settings.clone());
    game.ask(MazeRequest::Tweak(Tweak::Style(Style::Cave)));
    assert_eq!(game.ask(MazeRequest::OpenCode(maze.code().unwrap().to_string())).maze(), &maze);
    assert_eq!(
        game.get::<LevelInfo>().settings,
        with!(
            settings,
            seed = String::new(),
            cats = Some(Bounded::clamped(1)),
            difficulty = Some(Bounded::clamped(4))
        )
    );
    assert_eq!(game.ask(MazeRequest::New).ask(ModeRequest::Back).maze(), &maze);
    assert_eq!(game.told(), [""; 0]);
}

#[test]
fn stored_puzzles_open_whole() {
    let home = tempfile::tempdir().unwrap();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves-v2-puzzles");
    for file in std::fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    let mut game = Game::launch(None, home.into());
    assert_eq!(
        (game.told(), game.maze(), game.run().steps()),
        (vec![], Game::puzzle("everything").maze(), 3)
    );
    assert_eq!(game.ask(ModeRequest::Back).run().steps(), 2);
    assert_eq!(game.player::<Ghost>().unwrap().path().len(), 10);
    assert_eq!(game.get::<Lessons>().current(), None);
}

#[test]
fn a_click_past_the_cat_is_refused_and_a_click_after_a_catch_takes_back() {
    let mut game =
        Game::on(MazeSpec::for_mode(Mode::Journey(super::harness::level(8)), Settings::default()));
    assert_eq!(game.tap([Enter]).wait(1.0).click(0, 2).told(), ["no-safe-walk"]);
    assert!(game.click(1, 1).run().is_caught());
    assert_eq!(game.click(3, 3).at(), (1, 2, 0));
}

#[test]
fn a_flap_is_taught_hinted_and_kept_through_a_restart() {
    let mut game = Game::drawn(include_str!("../../fixtures/json-v3/flaps.json"));
    assert_eq!(game.tap([Enter]).get::<Lessons>().current(), Some(Rule::Piece(PieceKind::Flap, 0)));
    game.go("UDR.LUUU");

    let mut game = game.restart();
    for _ in 0..3 {
        game.tap([KeyH]).frame();
    }
    assert_eq!(last_notice(&game), ("hint-moves", vec!["→  →  →  ↑  →".to_owned()]));
    let score = game.go("RRRURLDDLLD").frame().player::<Victory>().unwrap().score;
    assert_eq!((score.steps, score.par), (19, 19));
}

#[test]
fn a_shut_shutter_and_a_stuck_crate_say_why_they_stop_the_mouse() {
    let room = |pieces: &str| {
        Game::drawn(&format!(
            r#"{{"scurry":3,"shape":"square","width":2,"height":2,"start":0,"goals":[3],
            "passages":[[0,1],[0,2],[2,3],[1,3]],{pieces}}}"#
        ))
    };
    let mut game = room(r#""switches":[2],"shutters":[{"between":[0,1],"open":false}]"#);
    assert_eq!((game.go("R").at(), game.told()), ((0, 0, 0), vec!["shutter-shut"]));
    assert_eq!(game.go("DUR").at(), (1, 0, 3));
    let mut game = room(r#""crates":[1]"#);
    assert_eq!((game.go("R").at(), game.told()), ((0, 0, 0), vec!["crate-stuck"]));
}

#[test]
fn shutters_are_shown_to_change_when_the_cat_is_shown_to_reach_the_switch() {
    let mut game = Game::drawn(
        r#"{"scurry":3,"shape":"square","width":6,"height":2,"start":0,"goals":[6],
        "passages":[[0,1],[1,2],[2,3],[3,4],[4,5],[0,6]],"switches":[3],
        "shutters":[{"between":[0,6],"open":false}],
        "cats":[{"cell":5,"steps":2,"first":"horizontal"}]}"#,
    );
    assert!(game.go(".").run().state().is_switched());
    let mut seen = Vec::new();
    for _ in 0..60 {
        let glide = game.player::<Glide>().unwrap();
        seen.push((glide.cat_steps >= 1.8, glide.is_switched(game.maze(), game.run())));
        game.frame();
    }
    seen.dedup();
    assert_eq!(seen, [(false, false), (true, true)]);
}
