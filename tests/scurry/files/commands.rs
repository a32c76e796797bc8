//! The file commands, run as a user runs them.

use std::{fs, io::Read, process::Command};

use serde_json::json;

use super::{
    pictures::{GREY, encode},
    samples::sample,
    shell::{Outcome, Shell},
};

#[test]
fn a_seed_or_a_code_gives_the_same_maze_again_and_no_seed_does_not() {
    let shell = Shell::new();
    let line = "generate --shape hex --crumbs 2 --fog --seed brie --format json";
    let first = shell.run(line);
    assert_eq!((first.status, &*first.messages), (0, ""));
    assert_eq!(shell.run(line).out, first.out);

    let code = first.fields(["code"])[0].as_str().unwrap().to_lowercase();
    assert_eq!(shell.run(&format!("generate --code {code} --format json")).out, first.out);
    assert_eq!(shell.run(&format!("generate --code {code} --size 9")).status, 2);
    assert_ne!(shell.run("generate").out, shell.run("generate").out);
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let shell = Shell::new();
    let line = "generate --size 6 --seed edam --format json";
    let [one, several] = ["1", "5"].map(|threads| {
        let mut command = shell.command(&format!("{line} --count 300"));
        String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout)
            .unwrap()
    });
    assert_eq!(one, several);
    assert_eq!(one.lines().collect::<std::collections::HashSet<_>>().len(), 300);
    assert!(one.starts_with(&shell.run(line).out));
}

#[test]
fn the_extension_implies_the_format_and_pictures_are_numbered() {
    let shell = Shell::new();
    for (file, start) in [("a.txt", "+--"), ("a.json", "{"), ("a.SVG", "<svg"), ("a.pdf", "%PDF")] {
        assert_eq!(shell.run(&format!("generate -o {file}")).out, "");
        assert!(shell.get(file).starts_with(start.as_bytes()), "{file}");
    }
    let shell = Shell::new();
    shell.run("generate --size 3 --count 10 -o m.png");
    assert_eq!(
        shell.files(),
        (1..=10).map(|number| format!("m-{number:02}.png")).collect::<Vec<_>>()
    );
}

#[test]
fn solve_shows_the_route_and_says_by_its_status_whether_there_is_one() {
    let shell = Shell::new();
    let solved = shell.feed("solve -", "#####\n#S E#\n#####");
    assert_eq!(solved.status, 0);
    assert!(solved.out.starts_with("#####\n#S.E#\n#####\n\nSteps:       2,"), "{}", solved.out);

    let blocked = shell.feed("solve - --json", sample("no-route.txt"));
    assert_eq!((blocked.status, blocked.fields(["solvable", "steps"])), (1, json!([false, null])));

    for solver in ["bfs", "astar", "dfs", "a-star", "wall-follower", "dead-end-filling"] {
        let solved = shell.feed(&format!("solve - --json --solver {solver}"), sample("blocks.txt"));
        assert_eq!(solved.fields(["steps"]), json!([38]), "{solver}");
    }
}

#[test]
fn a_wall_follower_that_gives_up_does_not_say_that_there_is_no_route() {
    let room = "#######\n#S    #\n#     #\n#  E  #\n#     #\n#     #\n#######";
    let shell = Shell::new();
    let outcome = shell.feed("solve - --solver wall-follower --json", room);
    let fields = outcome.fields(["solvable", "steps", "gave_up"]);
    assert_eq!((outcome.status, fields), (1, json!([true, null, true])));
    let words = shell.feed("solve - --solver wall-follower", room).out;
    assert!(words.contains("gave up") && !words.contains("no route"), "{words}");
}

#[test]
fn bad_input_has_status_2_names_its_cause_and_writes_nothing() {
    let shell = Shell::new();
    shell.put("maze.txt", sample("blocks.txt"));
    shell.put("blocked.txt", sample("no-route.txt"));
    let mistakes = [
        ("generate --difficulty 11", "from 1 to 10"),
        ("generate --style maze", "corridors, field, cave"),
        ("generate --size 0 -o maze.txt", "--size 0x0"),
        ("generate --count 0", "--count"),
        ("generate --code 1234", "five or more groups"),
        ("generate --mask hart", "heart, star"),
        ("generate --mask maze.txt", "not a PNG"),
        ("generate --shape hex -o maze.txt", "for square grids"),
        ("generate --count 2 --format svg", "-o FILE"),
        ("generate --size 5000 --format svg", "at most 4000000 cells"),
        ("generate --per-page 3", "1, 2, 4, 6"),
        ("generate -o maze.jpg", "give --format"),
        ("generate -o nowhere/maze.txt", "cannot write nowhere/maze.txt"),
        ("solve missing.txt", "missing.txt"),
        ("solve maze.txt --from 0,0", "--from 0,0 is inside a wall"),
        ("convert maze.txt --to 99,1", "--to 99,1 is outside"),
        ("play blocked.txt", "no route"),
        ("play maze.txt --size 9", "cannot be used with"),
        ("play --style field --size 3", "--size 3x3"),
        ("solve maze.txt -o -", "-o needs a file"),
        ("generate --crumbs 8 --size 2", "--crumbs 8 does not fit"),
        ("generate --holes 1", "--holes is only for --style puzzle"),
    ];
    for (line, cause) in mistakes {
        let outcome = shell.run(line);
        assert_eq!((outcome.status, &*outcome.out), (2, ""), "{line}");
        assert!(outcome.messages.contains(cause), "{line}: {}", outcome.messages);
    }
    assert_eq!(shell.files(), ["blocked.txt", "maze.txt"]);
    assert_eq!(shell.get("maze.txt"), sample("blocks.txt"));
}

#[test]
fn a_mask_in_several_parts_is_joined_by_a_corridor() {
    let shell = Shell::new();
    shell.put("two.png", encode((8, 4), GREY, |x, _| if x == 2 { &[255] } else { &[0] }));
    let outcome = shell.run("generate --mask two.png --size 8x4 --format json");
    assert_eq!(outcome.messages, "");
    let solid = outcome.fields(["solid"])[0].as_array().unwrap().clone();
    assert_eq!(solid.len(), 3, "one of the four cells between the parts is opened");
    assert!(solid.iter().all(|cell| cell.as_u64().unwrap() % 8 == 2), "{solid:?}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let shell = Shell::new();
    for format in ["text", "json", "svg", "png --cell-size 4"] {
        let line = format!("generate --size 400 --algorithm eller --format {format}");
        let mut child = shell.command(&line).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{format}");
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_written_to_and_not_replaced() {
    let shell = Shell::new();
    let pipe = shell.0.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        move || fs::read_to_string(pipe).unwrap()
    });
    assert_eq!(shell.run("generate --seed feta -o pipe").status, 0);
    assert!(!pipe.is_file());
    assert_eq!(reader.join().unwrap(), shell.run("generate --seed feta").out);
}

#[cfg(unix)]
#[test]
fn a_signal_during_a_write_keeps_the_old_file_and_leaves_nothing_else() {
    use std::os::unix::process::ExitStatusExt;
    let signals = [libc::SIGINT, libc::SIGTERM].into_iter();
    for signal in signals.chain(cfg!(target_os = "linux").then_some(libc::SIGHUP)) {
        let shell = Shell::new();
        shell.put("many.txt", "old");
        // Whatever started the tests may ignore hang-ups, which the command would then do too.
        signal_hook::flag::register(libc::SIGHUP, Default::default()).unwrap();
        let mut child = shell.command("generate --count 100000 -o many.txt").spawn().unwrap();
        while shell.files().len() == 1 && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }

        let interrupt = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());

        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(shell.files(), ["many.txt"]);
        assert_eq!(shell.get("many.txt"), b"old");
    }
}

#[test]
fn a_failed_batch_names_the_file_that_failed_and_those_that_were_written() {
    let shell = Shell::new();
    fs::create_dir(shell.0.path().join("maze-4.svg")).unwrap();
    let Outcome { status, messages, .. } = shell.run("generate --count 5 -o maze.svg");
    assert_eq!((status, shell.files().len()), (2, 5));
    assert!(messages.contains("written: maze-1.svg … maze-3.svg, maze-5.svg\n"), "{messages}");
    assert!(messages.contains("error: cannot write maze-4.svg"), "{messages}");
}

#[test]
fn no_message_passes_control_characters_to_the_terminal() {
    let shell = Shell::new();
    for line in [
        "solve NAME",
        "generate -o NAME/a.txt",
        "generate --mask NAME",
        "generate --size NAME",
        "NAME",
    ] {
        let messages =
            shell.run(&line.replace("NAME", "a\u{1b}]0;b\u{7}\r\u{9b}\u{202e}")).messages;
        assert!(messages.contains(r"a\u{1b}]0;b\u{7}\r\u{9b}\u{202e}"), "{line}: {messages:?}");
    }
}

#[test]
fn a_code_is_taken_wherever_a_file_or_a_seed_is() {
    const CODE: &str = "1RM1-7YY0-1082-Q000-00V4";
    let shell = Shell::new();
    let maze = shell.run(&format!("generate --code {CODE}")).out;
    shell.put("code.txt", format!("3.  {CODE}\r\n"));
    for line in ["generate CODE", "generate --seed CODE", "convert CODE", "convert code.txt"] {
        assert_eq!(shell.run(&line.replace("CODE", CODE)).out, maze, "{line}");
    }
    assert_eq!(shell.feed("convert -", CODE).out, maze);
    assert!(shell.run(&format!("solve {CODE}")).out.contains("Steps:       6"));

    let mistyped = shell.run(&format!("solve {}", CODE.replace('Q', "P")));
    assert!(mistyped.status == 2 && mistyped.messages.contains("typing mistake"));
    let missing = shell.run(&format!("solve {CODE}.png"));
    assert!(missing.status == 2 && missing.messages.contains(".png"));
    assert!(
        shell.run(&format!("generate --seed {CODE} --size 9")).messages.contains("another maze")
    );
}

#[test]
fn new_ends_shut_the_old_gaps_and_open_their_own() {
    let shell = Shell::new();
    let moved = "\
+--+  +--+--+
|   S |     |
+--+  +--+  +
|           |
+  +--+  +--+
|     |E    |
+--+  +--+  +
|     |     |
+--+--+--+--+
";
    for file in ["maze.txt", "maze.json", "maze.png"] {
        shell.run(&format!("generate 1RM1-7YY0-1082-Q000-00V4 -o {file}"));
        assert_eq!(shell.run(&format!("convert {file} --from 1,0 --to 2,2")).out, moved, "{file}");
    }
}

#[test]
fn a_small_picture_with_its_solution_reads_back() {
    let shell = Shell::new();
    shell.run("generate --seed brie --cell-size 4 --solution -o s.png");
    assert_eq!(shell.run("convert s.png").out, shell.run("generate --seed brie").out);
}

#[test]
fn solve_gives_a_route_and_on_squares_the_moves() {
    let shell = Shell::new();
    shell.put("cat.json", fs::read(super::fixture("json-v2/cat-wait.json")).unwrap());
    let solved = shell.run("solve cat.json --json --solver dfs");
    assert_eq!(
        solved.fields(["steps", "moves", "solver"]),
        json!([10, "L.RLRDRRDL", "breadth-first"])
    );
    let route = &solved.fields(["route"])[0];
    assert_eq!((route.as_array().unwrap().len(), &route[1]), (11, &route[2]));
    assert!(shell.run("solve cat.json").out.contains("Moves:       L.RLRDRRDL"));

    let hexagons = shell.run("generate --shape hex --keys 2 --seed a --format json").out;
    let solved = shell.feed("solve - --json", hexagons);
    assert!(solved.out.contains(r#""route":["#) && !solved.out.contains("moves"));
    for extra in ["--style puzzle", "--floors 2", "--bridges 60"] {
        assert!(shell.run(&format!("generate {extra}")).messages.contains("--format json"));
    }
}

#[test]
fn a_file_becomes_a_code_unless_it_is_too_large() {
    let shell = Shell::new();
    let drawing = shell.run("generate --size 9x4 --seed brie").out;
    let code = shell.feed("convert - --format code", &drawing).out;
    assert_eq!(shell.run(&format!("generate {}", code.trim())).out, drawing);
    assert_eq!(shell.run("generate --count 3 --format code").out.lines().count(), 3);

    let refusal = shell.feed("convert - --format code", shell.run("generate --size 33").out);
    assert!(refusal.status == 2 && refusal.messages.contains("1024"), "{}", refusal.messages);
}

#[cfg(feature = "game")]
#[test]
fn what_cannot_be_raced_or_edited_is_refused_before_a_window_opens() {
    for (line, reason) in [
        ("play --players 2 --style puzzle", "cat"),
        ("play --players 2 --floors 2", "floor"),
        ("play --players 2 --terminal", "window"),
        ("play --players 3", "1 to 2"),
        ("edit --size 101", "2 to 100"),
        ("edit --bridges 50 --seed brie", "bridges"),
    ] {
        let outcome = Shell::new().run(line);
        assert!(
            outcome.status == 2 && outcome.messages.contains(reason),
            "{line}: {}",
            outcome.messages
        );
    }
}

#[test]
fn a_list_of_codes_is_read_as_its_first_with_a_note() {
    let shell = Shell::new();
    let codes = shell.run("generate --size 6 --count 5 --seed brie --format code").out;
    let converted = shell.feed("convert - --format code", &codes);
    assert_eq!((converted.status, converted.out.trim()), (0, codes.lines().next().unwrap()));
    assert!(converted.messages.contains("only the first"), "{}", converted.messages);
    assert_eq!(shell.feed("solve -", &codes).status, 0);
}
