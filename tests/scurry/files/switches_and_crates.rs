//! Switches with their shutters, and crates, from their rules to each format that holds them.

use std::fs;

use scurry::{formats::Format, maze::Code};
use serde_json::{Value, json};

use super::{fixture, read, refusal, shortest, written};

/// A corridor of six cells. The mouse is in cell 0, and the cheese below the cell `above_cheese`.
fn corridor(above_cheese: u32, pieces: Value) -> String {
    let mut maze = json!({
        "scurry": 3, "shape": "square", "width": 6, "height": 2, "start": 0,
        "goals": [above_cheese + 6],
        "passages": [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [above_cheese, above_cheese + 6]],
    });
    maze.as_object_mut().unwrap().extend(pieces.as_object().unwrap().clone());
    maze.to_string()
}

fn best_moves(above_cheese: u32, pieces: Value) -> Option<String> {
    read(corridor(above_cheese, pieces)).unwrap().maze.best_moves()
}

fn shutter(between: [u32; 2], open: bool) -> Value {
    json!([{"between": between, "open": open}])
}

#[test]
fn each_worked_case_has_its_steps_and_comes_back_from_json_and_its_code() {
    let table = fs::read_to_string(fixture("json-v3/expected.tsv")).unwrap();
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let maze = read(fs::read(fixture(&format!("json-v3/{}", row[0]))).unwrap()).unwrap().maze;
        assert_eq!(shortest(&maze), row[2].parse().ok(), "{}", row[0]);
        let json = written(&maze, Format::Json, |_| {});
        assert!(json.starts_with(br#"{"scurry":3"#));
        let import = read(json).unwrap();
        assert_eq!((&import.maze, import.notes), (&maze, Vec::new()));
        assert_eq!(maze.code().unwrap().to_string().parse::<Code>().unwrap().build(), Ok(maze));
    }
}

#[test]
fn a_code_with_every_piece_keeps_its_puzzle() {
    let maze = read(fs::read(fixture("json-v3/new-pieces.json")).unwrap()).unwrap().maze;
    assert_eq!(
        maze.code().unwrap().to_string(),
        "452F-7Q6T-ZQZV-P098-BWX6-R08C-0590-X6HG-HA6P-2V35-P9S4-00TP"
    );
}

#[test]
fn a_switch_works_each_time_that_it_is_entered_and_within_a_slide() {
    let way_out = |open| json!({"switches": [1], "shutters": shutter([2, 8], open)});
    assert_eq!(best_moves(2, way_out(false)).unwrap(), "RRD");
    assert_eq!(best_moves(2, way_out(true)).unwrap(), "RRLRD");
    let on_ice = json!({"ice": [1, 2], "switches": [1], "shutters": shutter([2, 3], true)});
    assert_eq!(best_moves(2, on_ice).unwrap(), "RD");
}

#[test]
fn a_cat_that_treads_on_a_switch_is_stopped_by_it_at_once() {
    let cats = json!([{"cell": 5, "steps": 2, "first": "horizontal"}]);
    assert_eq!(best_moves(2, json!({"cats": cats, "switches": [4]})), None);
    let shut_in = json!({"cats": cats, "switches": [4], "shutters": shutter([3, 4], true)});
    assert_eq!(best_moves(2, shut_in).unwrap(), "RRD");
}

#[test]
fn a_crate_is_pushed_only_on_to_bare_floor_by_a_way_that_a_cat_could_take() {
    assert_eq!(best_moves(1, json!({"crates": [1]})).unwrap(), "RD");
    for in_the_way in [
        json!({"crates": [1, 2]}),
        json!({"crates": [1], "switches": [2]}),
        json!({"crates": [1], "goals": [2, 7]}),
        json!({"crates": [1], "holes": [[1, 2]]}),
        json!({"crates": [1], "flaps": [[2, 1]]}),
        json!({"crates": [1], "shutters": shutter([1, 2], false)}),
        json!({"crates": [1], "gates": [{"between": [4, 5], "key": 2}]}),
        json!({"crates": [1], "cats": [{"cell": 2, "steps": 1, "first": "vertical"}]}),
    ] {
        assert_eq!(best_moves(1, in_the_way.clone()), None, "{in_the_way}");
    }
}

#[test]
fn a_crate_stops_a_slide_and_a_cat_and_never_slides_itself() {
    assert_eq!(best_moves(2, json!({"ice": [1, 2, 3, 4], "crates": [3]})).unwrap(), "RD");
    assert_eq!(best_moves(3, json!({"ice": [1, 2, 3, 4], "crates": [3]})).unwrap(), "RRD");
    let cats = json!([{"cell": 5, "steps": 2, "first": "horizontal"}]);
    assert_eq!(best_moves(2, json!({"cats": cats, "crates": [3]})).unwrap(), "RRD");
}

#[test]
fn each_needs_a_place_of_its_own() {
    let cats = json!([{"cell": 3, "steps": 2, "first": "horizontal"}]);
    for (pieces, cause) in [
        (json!({"crates": [0]}), "crates: cell 0 is the start"),
        (json!({"switches": [7]}), "switches: cell 7 has"),
        (json!({"switches": [3, 3]}), "switches: cell 3 has"),
        (json!({"switches": [3], "crates": [3]}), "crates: cell 3 has"),
        (json!({"crates": [3], "cats": cats}), "crates: cell 3 has"),
        (json!({"crates": [3], "crumbs": [3]}), "crates: cell 3 has"),
        (json!({"crates": [2, 3, 4]}), "at most 2 crates"),
        (json!({"crates": [99]}), "outside the maze"),
        (json!({"shutters": shutter([0, 6], true)}), "not a passage"),
        (json!({"shutters": shutter([0, 1], true), "flaps": [[0, 1]]}), "has one already"),
        (json!({"shutters": [{"between": [0, 1]}]}), r#"no "open""#),
    ] {
        let message = refusal(corridor(1, pieces));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_picture_shows_whether_a_shutter_is_open_and_tells_the_rules() {
    let drawn = |open, format| {
        let pieces = json!({"switches": [2], "crates": [4], "shutters": shutter([0, 1], open)});
        written(&read(corridor(1, pieces)).unwrap().maze, format, |_| {})
    };
    assert_ne!(drawn(true, Format::Png), drawn(false, Format::Png));
    let svg = String::from_utf8(drawn(true, Format::Svg)).unwrap();
    assert!(svg.contains("switch") && svg.contains("crate"));
}
