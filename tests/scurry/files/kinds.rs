//! A file for each way in which people keep mazes, with its answer in `expected.tsv`.

use std::fs;

use rayon::prelude::*;
use scurry::formats::{self, Import, Note, ReadError, ReadOptions};

use super::{fixture, read, refusal, shortest};

pub(super) fn kind(name: &str) -> Vec<u8> {
    fs::read(fixture("kinds").join(name)).unwrap()
}

struct Case {
    name: String,
    options: ReadOptions,
    answer: String,
}

fn cases() -> Vec<Case> {
    let table = String::from_utf8(kind("expected.tsv")).unwrap();
    let case = |row: &str| {
        let [name, flags, answer, _] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let end = |flag| flags.split(' ').skip_while(|&word| word != flag).nth(1)?.parse().ok();
        let options = with!(ReadOptions::default(), from = end("--from"), to = end("--to"));
        Case { name: name.into(), options, answer: answer.into() }
    };
    table.lines().skip(1).map(case).collect()
}

impl Case {
    fn check(&self, bytes: &[u8], how: &str) {
        let outcome = formats::read_with(bytes, &self.options).map(|import| shortest(&import.maze));
        let holds = self.answer.split(" or ").any(|answer| match (answer, &outcome) {
            ("error", Err(error)) => !matches!(error, ReadError::Unrecognised),
            ("solvable", Ok(steps)) => steps.is_some(),
            (_, Ok(steps)) => steps.is_some() && *steps == answer.parse().ok(),
            _ => false,
        });
        assert!(holds, "{}, {how}: {outcome:?}, and not {}", self.name, self.answer);
    }
}

#[test]
fn each_gives_its_answer_or_a_refusal_with_its_own_cause() {
    assert_eq!(cases().len() + 1, fs::read_dir(fixture("kinds")).unwrap().count());
    cases().par_iter().for_each(|case| case.check(&kind(&case.name), "as it is"));
}

#[test]
fn the_way_a_text_was_saved_makes_no_difference() {
    for case in cases().iter().filter(|case| !case.name.ends_with(".maz")) {
        let Ok(text) = String::from_utf8(kind(&case.name)) else { continue };
        let windows = text.replace('\n', "\r\n");
        case.check(format!("\u{feff}{windows}").as_bytes(), "from Notepad");
        let utf16 = format!("\u{feff}{windows}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>();
        case.check(&utf16, "in UTF-16");
        if !case.name.ends_with(".svg") {
            case.check(text.trim_end().as_bytes(), "with no last newline");
            case.check(format!("\n{}\n\n", text.replace('\n', "  \n")).as_bytes(), "padded");
        }
        if case.name.starts_with("digits") {
            let wide = |symbol: char| match symbol.to_digit(10) {
                Some(digit) => char::from_u32(0xff10 + digit).unwrap(),
                None => symbol,
            };
            case.check(text.chars().map(wide).collect::<String>().as_bytes(), "in full width");
        }
        if case.name.ends_with(".csv") {
            case.check(windows.replace(',', ";").as_bytes(), "from a German spreadsheet");
        }
    }
}

#[test]
fn what_was_assumed_is_said() {
    let notes = |name| read(kind(name)).unwrap().notes;
    assert_eq!(
        notes("marks-a-b.txt"),
        [Note::StartMark { symbol: 'A' }, Note::GoalMark { symbol: 'B' }]
    );
    assert!(notes("digits-1-is-floor-gaps.txt").contains(&Note::Symbols { wall: '0', floor: '1' }));
    assert!(notes("header-size-and-ends.txt").contains(&Note::EndsStated));
    assert!(notes("picture-green-red-dots.png").contains(&Note::EndsPictured));
    assert!(matches!(notes("picture-round.png")[..], [Note::Traced { .. }, Note::GoalInMiddle]));
}

#[test]
fn what_is_ambiguous_is_refused_with_the_flag_that_settles_it() {
    assert!(refusal(kind("picture-two-green-marks.png")).contains("start"));
    assert!(refusal(kind("wallbits-hex-digits.txt")).contains("--walls"));

    let either = "abab\nabba\nbaab\nbbaa";
    assert!(refusal(either).contains("--walls"));
    let with_walls = |walls: &str| {
        let [from, to] = ["0,0", "0,1"].map(|end| end.parse().ok());
        let options =
            with!(ReadOptions::default(), walls = Some(walls.into()), from = from, to = to);
        formats::read_with(either.as_bytes(), &options).map(|Import { maze, .. }| shortest(&maze))
    };
    assert!(matches!(with_walls("b"), Ok(Some(1))));
    assert!(matches!(with_walls("a"), Err(ReadError::Place(_))));
}
