//! Puzzles in files: the worked cases, bad pieces, and pictures.

use std::fs;

use scurry::{
    formats::{self, ExportError, ExportOptions, Format},
    maze::{Bounded, Maze, Style},
};
use serde_json::{Value, json};

use super::{fixture, generated, read, refusal, shortest, written};

fn case(name: &str) -> Vec<u8> {
    fs::read(fixture("json-v2").join(name)).unwrap()
}

fn altered(name: &str, field: &str, value: Value) -> String {
    let mut object: Value = serde_json::from_slice(&case(name)).unwrap();
    object[field] = value;
    object.to_string()
}

fn everything() -> Maze {
    read(case("everything.json")).unwrap().maze
}

#[test]
fn the_worked_cases_give_their_steps_and_survive_being_written() {
    let table = String::from_utf8(case("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 11);
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let maze = read(case(row[0])).unwrap().maze;
        assert_eq!(shortest(&maze), row[2].parse().ok(), "{}", row[0]);
        let json = written(&maze, Format::Json, |options| options.solution = true);
        assert!(json.starts_with(br#"{"scurry":2,"#));
        assert_eq!(read(json).unwrap().maze, maze);
    }
}

#[test]
fn a_generated_puzzle_keeps_its_code_through_json_unless_a_piece_is_changed() {
    let maze = generated(|settings| {
        (settings.style, settings.keys) = (Style::Puzzle, Bounded::clamped(1))
    });
    let json = String::from_utf8(written(&maze, Format::Json, |_| {})).unwrap();
    assert_eq!(read(&json).unwrap().maze, maze);
    let changed = read(json.replace("horizontal", "vertical")).unwrap().maze;
    assert_ne!(changed.code(), maze.code());
    assert_eq!(changed.code().unwrap().build().unwrap().cats(), changed.cats());
}

#[test]
fn a_piece_that_does_not_fit_is_named() {
    let cat = |cell, steps, first| json!({"cell": cell, "steps": steps, "first": first});
    let gate = |a, b, key| json!({"between": [a, b], "key": key});
    for (field, value, cause) in [
        ("cats", json!([cat(36, 2, "vertical")]), "cats: cell 36"),
        ("cats", json!([cat(21, 2, "vertical")]), "cell 21 is the start"),
        ("cats", json!([cat(7, 3, "vertical")]), r#""steps" has 3"#),
        ("cats", json!([cat(7, 2, "diagonal")]), r#""first" has "diagonal""#),
        ("cats", json!([{"cell": 7, "steps": 2}]), r#"no "first""#),
        ("cats", json!(vec![cat(7, 2, "vertical"); 3]), "at most 2 cats"),
        ("ice", json!([4_000_000_000_u32]), "ice: cell 4000000000"),
        ("gates", json!([gate(0, 1, 14)]), "gates: [0, 1] is not a passage"),
        ("gates", json!([gate(7, 13, 14), gate(13, 7, 15)]), "has one already"),
        ("gates", json!([gate(7, 13, 99)]), "keys: cell 99"),
        ("holes", json!([[99, 100]]), "holes: [99, 100]"),
        ("fog", json!(true), r#""fog" has true"#),
    ] {
        let message = refusal(altered("everything.json", field, value));
        assert!(message.contains(cause), "{message}");
    }
    let hexagons = r#"{"scurry":2,"shape":"hex","width":3,"height":1,"start":0,"goals":[2],"passages":[[0,1],[1,2]],"ice":[1]}"#;
    assert!(refusal(hexagons).contains("need a square grid"));
}

#[test]
fn version_1_ignores_the_fields_that_it_never_had() {
    let json =
        altered("everything.json", "scurry", json!(1)).replace(r#""ice":["#, r#""ice":["cream","#);
    assert!(!read(json).unwrap().maze.is_puzzle());
}

#[test]
fn a_puzzle_with_too_many_states_is_refused_at_the_limit() {
    // Open ground with eight crumbs, and cheese that is walled off.
    let passages = (0..9_998).flat_map(|cell| [[cell, cell + 1], [cell, cell + 100]]);
    let passages: Vec<_> =
        passages.filter(|&[a, b]| b < 9_999 && (b - a == 100 || b % 100 > 0)).collect();
    let file = json!({
        "scurry": 2, "shape": "square", "width": 100, "height": 100, "start": 0, "goals": [9_999],
        "passages": passages, "ice": [5_000], "crumbs": [1111, 2222, 3333, 4444, 5555, 6666, 7777, 8888],
    });
    assert!(refusal(file.to_string()).contains("too many states to solve: the limit is 1000000"));
}

#[test]
fn text_refuses_pieces_and_names_the_formats_that_hold_them() {
    for maze in [everything(), generated(|settings| settings.keys = Bounded::clamped(1))] {
        for format in [Format::Text, Format::Classic] {
            let mut options = ExportOptions::default();
            options.format = format;
            let error = formats::write(&maze, &options, Vec::new()).unwrap_err();
            assert!(
                matches!(error, ExportError::Extras { .. })
                    && error.to_string().contains("json, svg")
            );
        }
        for cell in [4, 24] {
            let picture =
                written(&maze, Format::Png, |options| options.cell_size = Bounded::clamped(cell));
            assert!(refusal(picture).contains("read only from JSON or a code"));
        }
    }
}

#[test]
fn a_drawing_has_every_piece_its_rules_and_only_on_request_its_moves() {
    let maze = everything();
    let svg = |solution| {
        String::from_utf8(written(&maze, Format::Svg, |options| options.solution = solution))
            .unwrap()
    };
    let words = |svg: String| {
        let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
        texts.map(|(_, text)| text.replace(' ', "")).collect::<String>()
    };
    // A cat, ice, and a key.
    assert!(["#f5a04a", "#d0eaf8", "#c4303c"].iter().all(|colour| svg(false).contains(colour)));
    assert!(
        ["twosteps", "hole", "slide", "gate"].iter().all(|rule| words(svg(false)).contains(rule))
    );
    let arrow = |letter| "URDL.".find(letter).and_then(|index| "↑→↓←•".chars().nth(index));
    let moves: String = maze.best_moves().unwrap().chars().filter_map(arrow).collect();
    assert!(words(svg(true)).replace(['|', '\u{a0}'], "").ends_with(&moves));
    assert!(!words(svg(false)).contains(['↑', '→', '↓', '←']));
}

#[test]
fn a_long_code_is_read_across_lines() {
    let maze = generated(|settings| settings.style = Style::Puzzle);
    let code = maze.code().unwrap().to_string();
    assert_eq!(read(format!("1.  {}\r\n{}\r\n", &code[..25], &code[25..])).unwrap().maze, maze);
}
