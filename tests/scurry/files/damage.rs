//! Damaged files give a maze or an error, and never a panic.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use scurry::{formats::Format, maze::Shape};

use super::{
    kinds::kind,
    read,
    round_trips::mazes,
    samples::{SOLVABLE, sample},
    seeded, written,
};

const OTHER_TEXTS: [&str; 8] = [
    "marks-arrows-outside.txt",
    "digits-2-3.csv",
    "literal-c-array.c",
    "literal-python-strings.py",
    "header-size-and-ends.txt",
    "symbols-emoji.txt",
    "symbols-shade-in-readme.md",
    "walls-x.txt",
];

fn files() -> impl Strategy<Value = Vec<u8>> {
    let formats = select(&[Format::Text, Format::Classic, Format::Json]);
    prop_oneof![
        6 => select(&SOLVABLE).prop_map(|(name, _)| sample(name)),
        2 => (mazes(&[Shape::Square]), formats).prop_map(|(maze, format)| written(&maze, format, |_| {})),
        4 => select(&OTHER_TEXTS).prop_map(kind),
        1 => Just("┌───┬─┐\n│S  │E│\n├─╴ ╵ │\n└─────┘".into()),
        1 => Just("type octile\nheight 2\nwidth 3\nmap\n@.@\n@.@\n".into()),
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_is_read_can_be_solved_and_written(
        mut bytes in files(),
        edits in vec((any::<Index>(), 0..3_usize, select(b"\n\n  #+-|_SEC,01[]\"\xff")), 0..6),
        cut in proptest::option::weighted(0.3, any::<Index>()),
    ) {
        for (place, removed, byte) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), [byte]);
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));

        if let Ok(import) = read(bytes) {
            let json = written(&import.maze, Format::Json, |options| options.solution = true);
            prop_assert_eq!(read(json).unwrap().maze, import.maze);
        }
    }
}
