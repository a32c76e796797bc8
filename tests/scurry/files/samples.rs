//! A file of each family, as people save them.

use std::fs;

use scurry::formats::Note;

use super::{fixture, read, refusal, steps};

pub(super) const SOLVABLE: [(&str, usize); 12] = [
    ("blocks.txt", 38),
    ("blocks-dots.txt", 38),
    ("blocks-notepad.txt", 38),
    ("blocks-wide.txt", 38),
    ("blocks-digits.txt", 40),
    ("classic-field.txt", 11),
    ("classic-cave.txt", 26),
    ("classic-corridors.txt", 92),
    ("lines.txt", 24),
    ("micromouse.txt", 19),
    ("drawn.png", 34),
    ("enlarged.png", 40),
];

pub(super) fn sample(name: &str) -> Vec<u8> {
    fs::read(fixture("drawn").join(name)).unwrap()
}

fn clean_texts() -> impl Iterator<Item = (&'static str, String)> {
    let names = SOLVABLE.into_iter().map(|(name, _)| name);
    names
        .filter(|name| name.ends_with(".txt") && !name.contains("notepad"))
        .map(|name| (name, String::from_utf8(sample(name)).unwrap()))
}

#[test]
fn each_has_its_known_shortest_route() {
    for (name, expected) in SOLVABLE {
        assert_eq!(steps(sample(name)), Some(expected), "{name}");
    }
    assert_eq!(steps(sample("no-route.txt")), None);
}

#[test]
fn two_starts_are_both_named() {
    let message = refusal(sample("two-starts.txt"));
    assert!(message.contains("line 2, column 2 and line 6, column 6"), "{message}");
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    for (name, text) in clean_texts() {
        let each_line = |change: &dyn Fn(&str) -> String| -> Vec<u8> {
            text.lines().flat_map(|line| (change(line) + "\n").into_bytes()).collect()
        };
        let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(order).collect()
        };
        let after_two_rows = text.match_indices('\n').nth(1).unwrap().0;
        let (head, tail) = text.split_at(after_two_rows);
        let variants = [
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("byte-order mark", format!("\u{feff}{text}").into()),
            ("UTF-16 LE", utf16("\u{feff}", u16::to_le_bytes)),
            ("UTF-16 BE", utf16("\u{feff}", u16::to_be_bytes)),
            ("UTF-16 and a stray byte", [utf16("\u{feff}", u16::to_le_bytes), vec![10]].concat()),
            ("lower case", text.to_lowercase().into()),
            ("no last newline", text.trim_end().into()),
            ("trimmed", each_line(&|line| line.trim_end().into())),
            ("trailing spaces", each_line(&|line| format!("{line}  \t "))),
            ("indented", each_line(&|line| format!("   {line}"))),
            ("indented with a tab", each_line(&|line| format!("\t{line}"))),
            ("double spaced", each_line(&|line| format!("{line}\n"))),
            ("a stray blank line", format!("{head}\n{tail}").into()),
            ("no-break spaces", text.replace(' ', "\u{a0}").into()),
            ("a title in Windows-1252", [b"Labyrinthe \xe9t\xe9\n", text.as_bytes()].concat()),
            ("fenced", format!("```text\n{text}```\n").into()),
            ("a footer", format!("{text}\nS = start, E = end\n").into()),
        ];
        let titles = [
            "Maze 1",
            "# My maze",
            "### Maze ###",
            "SEE",
            "No. 10",
            "迷宫",
            "11 10",
            "15,9",
            "Level one\n---------",
            "Level one\n=========",
            "my_first_maze",
            "To go - or not",
            "Maze, by Al, for Bo, in May, 2020",
            "E",
            "1",
        ];
        let titled = titles.map(|title| (title, format!("\n{title}\n{text}\n\n").into()));

        let expected = read(&text).unwrap().maze;
        for (variant, bytes) in variants.into_iter().chain(titled) {
            let maze = read(bytes).map(|import| import.maze).map_err(|error| error.to_string());
            assert!(maze.as_ref() == Ok(&expected), "{name}, {variant}: {:?}", maze.err());
        }
    }
}

#[test]
fn of_several_mazes_the_first_is_read_and_the_rest_are_mentioned() {
    for (name, text) in clean_texts() {
        let import = read(format!("{text}\n{text}")).unwrap();
        let line = text.lines().count() + 2;
        assert_eq!(import.maze, read(&text).unwrap().maze, "{name}");
        assert!(import.notes.contains(&Note::MoreMazes { line }), "{name}: {:?}", import.notes);
    }
}

#[test]
fn a_skipped_title_is_mentioned() {
    assert_eq!(read(sample("blocks-notepad.txt")).unwrap().notes, [Note::LineSkipped { line: 1 }]);
}
