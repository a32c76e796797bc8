//! The flap, from its rule to each format that holds it.

use std::fs;

use scurry::{
    formats::Format,
    maze::{Code, Maze},
};
use serde_json::{Value, json};

use super::{fixture, read, refusal, shortest, written};

fn worked_case() -> Maze {
    read(fs::read(fixture("json-v3/flaps.json")).unwrap()).unwrap().maze
}

/// Two rows of three cells with no walls. The mouse is in cell 0, and the cheese beside it in cell 1.
fn room(pieces: Value) -> String {
    let mut maze = json!({
        "scurry": 3, "shape": "square", "width": 3, "height": 2, "start": 0, "goals": [1],
        "passages": [[0, 1], [1, 2], [3, 4], [4, 5], [0, 3], [1, 4], [2, 5]],
    });
    maze.as_object_mut().unwrap().extend(pieces.as_object().unwrap().clone());
    maze.to_string()
}

fn best_moves(pieces: Value) -> Option<String> {
    read(room(pieces)).unwrap().maze.best_moves()
}

#[test]
fn the_mouse_passes_one_way_only() {
    assert_eq!(best_moves(json!({"flaps": [[0, 1]]})).unwrap(), "R");
    assert_eq!(best_moves(json!({"flaps": [[1, 0]]})).unwrap(), "DRU");
    assert_eq!(best_moves(json!({"flaps": [[1, 0], [3, 0]]})), None);
}

#[test]
fn it_stops_a_slide_from_the_wrong_side() {
    let on_ice =
        |flap| best_moves(json!({"goals": [2], "ice": [1], "flaps": [flap]})).unwrap().len();
    assert_eq!([on_ice([1, 2]), on_ice([2, 1])], [1, 4]);
}

#[test]
fn the_worked_case_needs_its_flaps_to_hold_the_cat_and_the_mouse() {
    let maze = worked_case();
    assert!(maze.is_puzzle());
    assert_eq!(shortest(&maze), Some(19));
}

#[test]
fn json_and_codes_keep_each_flap_and_its_direction() {
    let maze = worked_case();
    let json: Value = serde_json::from_slice(&written(&maze, Format::Json, |_| {})).unwrap();
    assert_eq!((&json["scurry"], &json["flaps"]), (&json!(3), &json!([[3, 2], [8, 9], [17, 22]])));
    let import = read(json.to_string()).unwrap();
    assert_eq!((&import.maze, import.notes), (&maze, Vec::new()));

    let code = "452E-ZZXY-NPYT-8080-0S24-6G89-88V0-000F";
    assert_eq!(maze.code().unwrap().to_string(), code);
    assert_eq!(code.parse::<Code>().unwrap().build().unwrap(), maze);
}

#[test]
fn a_maze_that_is_no_puzzle_board_keeps_its_flaps_in_a_code_too() {
    let maze =
        read(room(json!({"goals": [1, 5], "style": "corridors", "flaps": [[4, 1]]}))).unwrap().maze;
    assert_eq!(maze.code().unwrap().to_string().parse::<Code>().unwrap().build().unwrap(), maze);
}

#[test]
fn version_2_ignores_the_field() {
    assert_eq!(best_moves(json!({"scurry": 2, "flaps": "none"})).unwrap(), "R");
}

#[test]
fn a_flap_needs_a_passage_of_its_own_on_squares() {
    for (pieces, cause) in [
        (json!({"flaps": [[0, 4]]}), "flaps: [0, 4] is not a passage"),
        (json!({"flaps": [[0, 1], [1, 0]]}), "has one already"),
        (json!({"flaps": [[0, 1]], "holes": [[1, 0]]}), "has one already"),
        (json!({"flaps": [[0, 1]], "gates": [{"between": [0, 1], "key": 3}]}), "has one already"),
        (json!({"flaps": [7]}), r#""flaps" has 7"#),
        (json!({"flaps": [[0, 1]], "shape": "hex"}), "need a square grid"),
    ] {
        let message = refusal(room(pieces));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_picture_shows_which_way_it_opens() {
    let picture = |flap: [u32; 2]| {
        written(&read(room(json!({"flaps": [flap]}))).unwrap().maze, Format::Png, |_| {})
    };
    assert_ne!(picture([3, 4]), picture([4, 3]));
}
