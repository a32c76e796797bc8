//! Files that tempt a reader into a wrong answer. Each must give the right one, or a question.

use std::fs;

use rayon::prelude::*;
use serde_json::Value;

use super::{fixture, generated, read, refusal, shell::Shell, steps, written};

/// How far a route's end may lie from the spot that the table gives, in pixels.
const NEAR: f64 = 40.0;

fn file(name: &str) -> Vec<u8> {
    fs::read(fixture("doubtful").join(name)).unwrap()
}

fn check(row: &str) {
    let [name, flags, answer, ends, _] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
    let shell = Shell::new();
    shell.put(name, file(name));
    let outcome = shell.run(format!("solve {name} --json {flags}").trim());
    if outcome.status == 2 {
        return assert!(answer.contains("error"), "{row}: {}", outcome.messages);
    }
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    let steps = report["steps"].as_u64().unwrap_or_else(|| panic!("{row}: no route"));
    let holds =
        answer.split(" or ").any(|answer| answer == "solvable" || answer.parse() == Ok(steps));
    assert!(holds, "{row}: {steps}");

    for end in ends.split_whitespace() {
        let (x, y) = end.split_once(',').unwrap();
        let route = report["route_pixels"].as_array().unwrap();
        let distance = |pixel: &Value| {
            let apart = |axis: usize, wanted: &str| {
                pixel[axis].as_f64().unwrap() - wanted.parse::<f64>().unwrap()
            };
            apart(0, x).hypot(apart(1, y))
        };
        assert!(
            distance(&route[0]).min(distance(route.last().unwrap())) < NEAR,
            "{row}: {route:?}"
        );
    }
}

#[test]
fn each_gives_its_answer_between_its_true_ends_or_a_question() {
    let table = String::from_utf8(file("expected.tsv")).unwrap();
    table.lines().skip(1).collect::<Vec<_>>().into_par_iter().for_each(check);
}

#[test]
fn a_refusal_names_its_true_cause() {
    let progress = r#"{"scurry": 2, "data": {"runs": []}}"#;
    for (bytes, cause) in [
        (file("squares-gbk.txt"), "save it as UTF-8"),
        (file("box-drawing-cp437.txt"), "save it as UTF-8"),
        (file("sokoban-set.txt"), "Sokoban"),
        (file("minotaur-exit-outside.txt"), "another game"),
        (file("two-mazes.png"), "more than one maze"),
        (file("own-puzzle.jpg"), "JSON or a code"),
        (file("huge-pattern.svg"), "too complex"),
        (file("nested-use.svg"), "too complex"),
        (b"\0\0\0\x18ftypheic\0\0\0\0".into(), "save it as JPEG"),
        (b"%PDF-1.7".into(), "save it as JPEG"),
        (progress.into(), "progress file"),
    ] {
        let refusal = refusal(bytes);
        assert!(refusal.contains(cause) && !refusal.contains("--walls"), "{cause}: {refusal}");
    }
}

#[test]
fn a_title_that_does_not_decode_is_harmless() {
    assert_eq!(
        steps(b"\xc3\xd4\xb9\xac\xc3\xd4\xb9\xac\xc3\xd4\xb9\xac\n#####\n#S E#\n#####\n"),
        Some(2)
    );
}

#[test]
fn a_maze_of_nothing_but_marks_has_no_walls() {
    assert_eq!(steps("EEESE\n"), Some(1));
}

#[test]
fn a_maze_with_more_goals_than_anything_else_reads_back_from_its_text() {
    let crowded = r#"{"scurry":1,"shape":"square","width":14,"height":1,"start":6,
        "goals":[0,1,2,3,4,7,13],"solid":[5,8,9,10,11,12],
        "passages":[[0,1],[1,2],[2,3],[3,4],[6,7]]}"#;
    let maze = read(crowded).unwrap().maze;
    let copy = read(written(&maze, scurry::formats::Format::Text, |_| {})).unwrap().maze;
    assert_eq!((copy.start(), copy.goals()), (maze.start(), maze.goals()));
    assert_eq!(steps("#EEEEEEEE#\n#EEEEEEEE#\n#EEEEEEEE#\n#        #\n#   S    #\n"), Some(2));
}

#[test]
fn our_json_is_read_from_a_code_fence() {
    let maze = generated(|settings| settings.seed = "fenced".into());
    let json = String::from_utf8(written(&maze, scurry::formats::Format::Json, |_| {})).unwrap();
    assert_eq!(read(format!("My maze:\n```json\n{json}\n```\n")).unwrap().maze, maze);
}

#[test]
fn a_negative_coordinate_is_not_taken_for_its_positive() {
    let maze = "#####\n#   #\n#   #\n#   #\n#####";
    assert_eq!(steps(format!("start: (1, 1)\ngoal: (2, 2)\n{maze}")), Some(2));
    assert!(refusal(format!("start: (1, 1)\ngoal: (-2, -2)\n{maze}")).contains("numbers"));
}

#[test]
fn two_points_choose_one_of_two_mazes_and_must_lie_in_a_picture() {
    let shell = Shell::new();
    shell.put("two.png", file("two-mazes.png"));
    shell.put("maze.txt", "#####\n#S E#\n#####\n");
    for (left, right) in [(60, 360), (500, 800)] {
        let outcome =
            shell.run(&format!("solve two.png --json --from {left},60px --to {right},330px"));
        let report: Value = serde_json::from_str(&outcome.out).unwrap();
        let is_inside =
            |pixel: &Value| (left - 40..right + 40).contains(&pixel[0].as_u64().unwrap());
        assert!(report["route_pixels"].as_array().unwrap().iter().all(is_inside));
    }
    assert!(shell.run("solve two.png --from 890,0px").messages.contains("890x400"));
    assert!(shell.run("solve maze.txt --from 1,1px").messages.contains("needs a picture"));
    assert!(shell.run("generate --from 1,1px").messages.contains("needs a picture"));
    assert!(shell.run("generate --count 1000000000").messages.contains("100000"));
}
