//! The JSON form: old files keep loading, and wrong ones are named.

use std::fs;

use scurry::{
    formats::{Format, Note},
    maze::{Shape, Style},
};
use serde_json::{Value, json};

use super::{fixture, generated, read, refusal, shortest, written};

fn smallest() -> Value {
    json!({
        "scurry": 1, "code": null, "shape": "square", "width": 3, "height": 2, "cells": 6,
        "start": 0, "goals": [5], "crumbs": [], "solid": [],
        "passages": [[0, 1], [1, 2], [1, 4], [3, 4], [4, 5]],
    })
}

#[test]
fn version_1_files_always_load() {
    let files = [
        ("square.json", Shape::Square, Style::Corridors, 26),
        ("hex.json", Shape::Hex, Style::Corridors, 8),
        ("triangle.json", Shape::Triangle, Style::Corridors, 13),
        ("circle.json", Shape::Circle, Style::Corridors, 9),
        ("masked.json", Shape::Square, Style::Corridors, 10),
        ("field.json", Shape::Square, Style::Field, 7),
        ("cave.json", Shape::Square, Style::Cave, 12),
        ("bare.json", Shape::Square, Style::Corridors, 3),
    ];
    for (name, shape, style, steps) in files {
        let import = read(fs::read(fixture("json-v1").join(name)).unwrap()).unwrap();
        assert_eq!(import.notes, [], "{name} keeps its code");
        let maze = import.maze;
        let found = (maze.grid().shape(), maze.style(), shortest(&maze));
        assert_eq!(found, (shape, style, Some(steps)), "{name}");
    }
}

#[test]
fn the_written_fields_are_the_documented_ones() {
    let maze = read(smallest().to_string()).unwrap().maze;
    let mut expected = smallest();
    let extras = json!({
        "code": "2C31-00MG-2M00-0000-00SY",
        "style": "corridors",
        "fog": false,
        "doors": [],
        "solution": [0, 1, 4, 5],
    });
    expected.as_object_mut().unwrap().extend(extras.as_object().unwrap().clone());

    let line = written(&maze, Format::Json, |options| options.solution = true);
    assert_eq!(serde_json::from_slice::<Value>(&line).unwrap(), expected);
}

#[test]
fn a_code_is_kept_only_if_it_rebuilds_the_maze() {
    let maze = generated(|settings| settings.fog = true);
    let other = generated(|settings| settings.seed = "other".into());
    let object: Value = serde_json::from_slice(&written(&maze, Format::Json, |_| {})).unwrap();

    let mut bare = object.clone();
    bare.as_object_mut().unwrap().retain(|field, _| !["style", "fog", "doors"].contains(&&**field));
    assert_eq!(read(bare.to_string()).unwrap().maze, maze);

    let edits = [
        ("code", json!(other.code())),
        ("code", json!("nonsense")),
        ("start", json!(1)),
        ("fog", json!(false)),
    ];
    for (field, value) in edits {
        let mut edited = object.clone();
        edited[field] = value;
        let import = read(edited.to_string()).unwrap();
        assert_eq!(import.notes, [Note::CodeDropped], "{field}");
        assert_eq!(import.maze.code().unwrap().build().unwrap(), import.maze, "{field}");
        assert!(![maze.code(), other.code()].contains(&import.maze.code()), "{field}");
    }
}

#[test]
fn a_wrong_field_is_named() {
    let edits = [
        ("scurry", json!(99), "newer version"),
        ("shape", json!("blob"), r#""shape" has "blob""#),
        ("width", json!(0), r#""width" has 0"#),
        ("height", json!(4_000_000_000_u32), "too large"),
        ("cells", json!(7), r#""cells" has 7"#),
        ("start", json!(6), r#""start" has 6"#),
        ("start", json!(null), r#"no "start""#),
        ("start", json!(-1), "line 1, column"),
        ("goals", json!([0]), r#""goals" has 0"#),
        ("goals", json!([]), "no goal"),
        ("crumbs", json!([1, 1]), "crumbs"),
        ("solid", json!([2]), r#""passages" has [1, 2]"#),
        ("passages", json!([[2, 3]]), r#""passages" has [2, 3]"#),
        ("style", json!("cave"), r#""style" has "cave""#),
        ("doors", json!([[0, 9]]), r#""doors" has [0, 9]"#),
    ];
    for (field, value, expected) in edits {
        let mut object = smallest();
        object[field] = value;
        let message = refusal(object.to_string());
        assert!(message.contains(expected), "{field}: {message}");
    }
    assert!(refusal(r#"{"start": "top", "scurry": 99}"#).contains("newer version"));
    assert!(refusal(format!("{:#}\n!", smallest())).contains("column 1"));
}

#[test]
fn only_the_first_line_of_a_batch_is_read() {
    let import = read(format!("{0}\n{0}\n", smallest())).unwrap();
    assert_eq!(import.notes, [Note::MoreMazes { line: 2 }]);
}
