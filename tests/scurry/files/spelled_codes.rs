//! Any small maze has a code, wherever it came from.

use scurry::{
    formats::Format,
    maze::{Bounded, Code, Maze, Shape, Size, Style},
};
use serde_json::Value;

use super::{fixture, generated, read, written};

/// Everything that JSON says of a maze but its code.
fn described(maze: &Maze) -> Value {
    let mut json: Value = serde_json::from_slice(&written(maze, Format::Json, |_| {})).unwrap();
    json["code"] = Value::Null;
    json
}

fn without_recipe(maze: &Maze) -> Maze {
    read(described(maze).to_string()).unwrap().maze
}

#[track_caller]
fn check_round_trip(maze: &Maze) {
    let copy = read(written(maze, Format::Code, |_| {})).unwrap().maze;
    assert_eq!((described(&copy), copy.code()), (described(maze), maze.code()));
}

#[test]
fn every_sample_file_survives_its_code() {
    let folders = ["drawn", "json-v1", "json-v2"].map(|name| fixture(name).read_dir().unwrap());
    let files = folders.into_iter().flatten().map(|file| std::fs::read(file.unwrap().path()));
    let mazes: Vec<_> = files.filter_map(|bytes| Some(read(bytes.unwrap()).ok()?.maze)).collect();
    assert!(mazes.len() >= 30, "{}", mazes.len());
    mazes.iter().for_each(check_round_trip);
}

#[test]
fn every_kind_of_maze_survives_being_spelled_out() {
    let shaped = Shape::ALL.iter().map(|&shape| {
        generated(|settings| {
            (settings.shape, settings.fog, settings.size) = (shape, true, Some(Size::new(7, 7)));
            (settings.keys, settings.crumbs) = (Bounded::clamped(2), Bounded::clamped(3));
        })
    });
    let styled = Style::ALL.iter().map(|&style| generated(|settings| settings.style = style));
    let woven = generated(|settings| {
        (settings.bridges, settings.floors) = (Bounded::clamped(80), Bounded::clamped(3))
    });
    shaped.chain(styled).chain([woven]).for_each(|maze| check_round_trip(&without_recipe(&maze)));
}

#[test]
fn the_limit_is_1024_cells_and_json_has_the_code_up_to_there() {
    let of_size =
        |width| without_recipe(&generated(|settings| settings.size = Some(Size::new(width, 32))));
    let (largest, too_large) = (of_size(32), of_size(33));
    assert_eq!(largest.grid().cell_count(), Code::MOST_SPELLED_CELLS);
    check_round_trip(&largest);
    assert_eq!(too_large.code(), None);
    let code_in = |maze| {
        serde_json::from_slice::<serde_json::Value>(&written(maze, Format::Json, |_| {})).unwrap()["code"].clone()
    };
    assert_eq!(code_in(&largest), largest.code().unwrap().to_string());
    assert!(code_in(&too_large).is_null());
}
