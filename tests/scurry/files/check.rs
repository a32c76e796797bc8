//! Marking moves with `scurry check`.

use serde_json::json;

use super::{fixture, shell::Shell};

const MAZE: &str = "\
+--+--+--+
|S    |E |
+--+  +  +
|        |
+--+--+--+
";

fn shell() -> Shell {
    let shell = Shell::new();
    shell.put("maze.txt", MAZE);
    shell
}

#[test]
fn the_status_and_the_fields_say_what_happened() {
    for (moves, status, fields) in [
        ("RDRU", 0, json!(["won", 4, 0, null, 0, [2, 0]])),
        ("RD", 1, json!(["unfinished", 2, 0, null, 0, [1, 1]])),
        ("RRDRULL", 0, json!(["won", 4, 1, {"move": 2, "at": [1, 0]}, 2, [2, 0]])),
        ("U.<", 1, json!(["unfinished", 0, 3, {"move": 1, "at": [0, 0]}, 0, [0, 0]])),
    ] {
        let outcome = shell().run(&format!("check maze.txt --moves {moves} --json"));
        assert_eq!(
            outcome.fields(["outcome", "steps", "bumps", "first_bump", "unused", "at"]),
            fields
        );
        assert_eq!(outcome.status, status, "{moves}");
    }
}

#[test]
fn moves_read_the_same_however_a_program_prints_them() {
    for printed in [
        "RDRU\r\n",
        "\u{feff}r d r u",
        "\"RDRU\"\n",
        "['R', 'D', 'R', 'U']",
        "R\nD\nR\nU\n",
        "→↓→↑",
    ] {
        assert_eq!(shell().feed("check maze.txt --moves -", printed).status, 0, "{printed}");
    }
}

#[test]
fn what_solve_gives_wins_with_every_kind_of_move() {
    for flags in [
        "--floors 3 --size 5",
        "--bridges 80 --keys 2",
        "--style puzzle --difficulty 3",
        "--style puzzle --ice",
    ] {
        let shell = Shell::new();
        shell.run(&format!("generate --seed brie {flags} -o maze.json"));
        let moves = shell.run("solve maze.json --json").fields(["moves"])[0].to_string();
        assert_eq!(shell.feed("check maze.json --moves -", moves).status, 0, "{flags}");
    }
}

#[test]
fn a_catch_ends_the_moves() {
    let shell = Shell::new();
    shell.put("cat.json", r#"{"scurry":2,"style":"puzzle","shape":"square","width":4,"height":2,"start":0,"goals":[7],"passages":[[0,1],[1,2],[2,3],[3,7]],"cats":[{"cell":3,"steps":2,"first":"horizontal"}]}"#);
    let outcome = shell.run("check cat.json --moves RRRD --json");
    assert_eq!((outcome.status, outcome.messages.as_str()), (1, ""));
    assert_eq!(outcome.fields(["outcome", "steps", "unused"]), json!(["caught", 1, 3]));
}

#[test]
fn bad_input_names_its_cause() {
    let shell = shell();
    shell.run("generate --shape hex -o hex.json");
    for (line, cause) in [
        ("check maze.txt --moves RDX", "move 3 is 'X'"),
        ("check maze.txt", "give --moves"),
        ("check hex.json --moves R", "square cells"),
        ("check - --moves -", "not both"),
        ("check nowhere.txt --moves R", "nowhere.txt"),
    ] {
        let outcome = shell.run(line);
        assert!(
            outcome.status == 2 && outcome.messages.contains(cause),
            "{line}: {}",
            outcome.messages
        );
    }
}

#[test]
fn results_of_version_1_are_replayed_and_a_forged_win_is_found() {
    let shell = Shell::new();
    shell.put("results.txt", std::fs::read(fixture("packs/results-1.txt")).unwrap());
    let outcome = shell.run("check results.txt");
    assert_eq!(outcome.status, 1);
    for line in [
        "Mia finished 2 of 2 in Week 3.",
        "<b>Tom</b> finished 1 of 2",
        "2  小老鼠: claimed, but its moves do not win",
    ] {
        assert!(outcome.out.contains(line), "{}", outcome.out);
    }
    let first =
        String::from_utf8(shell.get("results.txt")).unwrap().lines().nth(1).unwrap().to_owned();
    let alone = shell.run(&format!("check {first} --json"));
    assert_eq!(
        (alone.status, alone.fields(["won", "player", "finished"])),
        (0, json!([true, "Mia", 2]))
    );
    assert_eq!(shell.run(&format!("check {}", &first[..first.len() - 20])).status, 2);
}

#[test]
fn one_damaged_result_does_not_keep_the_others_from_being_marked() {
    let results = std::fs::read_to_string(fixture("packs/results-1.txt")).unwrap();
    let (shell, first) = (Shell::new(), results.lines().nth(1).unwrap());
    shell.put("results.txt", format!("{}\n{first}\n", &first[..first.len() - 20]));
    let outcome = shell.run("check results.txt");
    assert_eq!(outcome.status, 2);
    assert!(outcome.out.contains("Mia finished 2 of 2") && outcome.messages.contains("result 1"));
}
