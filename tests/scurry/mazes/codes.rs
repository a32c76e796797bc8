//! Codes rebuild their maze, and forgive everything but a mistake.

use scurry::maze::{
    Algorithm, Code, CodeError, CrumbCount, Outline, Percent, Position, Shape, Style,
};

use super::{Ask, carvings};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Every kind of maze, with and without rules, and with short and long numbers.
fn kinds() -> Vec<Ask> {
    let mut kinds: Vec<_> =
        carvings().map(|(algorithm, shape)| Ask::carved(algorithm, shape, 7, 5)).collect();
    kinds.extend(Outline::ALL.iter().map(|&outline| {
        Ask::carved(Algorithm::Wilson, Shape::Hex, 130, 14).with(|settings| {
            (settings.mask, settings.loops) = (Some(outline.into()), Percent::clamped(100));
        })
    }));
    for &style in crate::MAZE_STYLES {
        kinds.extend([Ask::classic(style), Ask::sized(style, 9, 8), Ask::sized(style, 260, 260)]);
    }
    let ruled = |ask: &Ask| {
        ask.with(|settings| (settings.crumbs, settings.fog) = (CrumbCount::clamped(3), true))
    };
    kinds.iter().flat_map(|ask| [ask.clone(), ruled(ask)]).collect()
}

fn code_of(ask: &Ask) -> String {
    ask.maze().code().unwrap().to_string()
}

#[test]
fn every_kind_of_maze_has_a_short_code_that_rebuilds_it() {
    for ask in kinds() {
        let maze = ask.maze();
        let code = maze.code().unwrap().to_string();
        assert!(code.len() <= 32 && !code.contains(' '), "{code}");
        assert_eq!(code.parse::<Code>().unwrap().build().unwrap(), maze);
    }
}

#[test]
fn a_code_carries_placed_ends() {
    for &style in crate::MAZE_STYLES {
        let (near, far) = (Some(Position::new(2, 3)), Some(Position::new(297, 4)));
        for (from, to) in [(near, None), (None, far), (far, near)] {
            let maze = Ask::sized(style, 300, 7).ends(from, to).maze();
            assert_eq!(maze.code().unwrap().to_string().parse::<Code>().unwrap().build(), Ok(maze));
        }
    }
}

#[test]
fn moving_an_end_afterwards_gives_the_code_of_the_moved_maze() {
    let moved = Ask::default().maze().with_ends(Some(Position::new(3, 3)), None).unwrap();
    assert_eq!(moved.code().unwrap().to_string().parse::<Code>().unwrap().build().unwrap(), moved);
}

#[test]
fn case_spacing_and_look_alikes_do_not_matter() {
    let code = code_of(&Ask::default());
    let full_width = |letter| char::from_u32(u32::from(letter) + 0xfee0).unwrap();
    for typed in [
        code.to_lowercase(),
        code.replace('-', ""),
        format!(" {}\r\n", code.replace('-', " \t")),
        code.replace('0', "o").replace('1', "l"),
        code.chars().map(full_width).collect(),
    ] {
        assert_eq!(typed.parse::<Code>().map(|code| code.to_string()), Ok(code.clone()), "{typed}");
    }
}

#[test]
fn every_one_character_typo_is_caught() {
    let long = Ask::sized(Style::Cave, 200, 9).ends(Some(Position::new(150, 0)), None);
    for ask in [Ask::default(), Ask::classic(Style::Field), long] {
        let code: Vec<_> = code_of(&ask).chars().filter(|&letter| letter != '-').collect();
        let mistyped = |change: &dyn Fn(&mut Vec<char>)| {
            let mut typed = code.clone();
            change(&mut typed);
            (typed != code).then(|| String::from_iter(typed).parse::<Code>())
        };
        for at in 0..code.len() {
            for letter in ALPHABET.chars() {
                let wrong = mistyped(&|typed| typed[at] = letter);
                assert!(matches!(wrong, None | Some(Err(CodeError::Typo))));
                let extra = mistyped(&|typed| typed.insert(at, letter));
                assert_eq!(extra, Some(Err(CodeError::Length(code.len() + 1))));
            }
            let missing = mistyped(&|typed| _ = typed.remove(at));
            assert_eq!(missing, Some(Err(CodeError::Length(code.len() - 1))));
            let swapped = mistyped(&|typed| typed.swap(at, at.saturating_sub(1)));
            assert!(matches!(swapped, None | Some(Err(CodeError::Typo))));
        }
    }
}

#[test]
fn other_text_is_refused_with_a_reason() {
    assert_eq!("".parse::<Code>(), Err(CodeError::Length(0)));
    assert_eq!("mouse".parse::<Code>(), Err(CodeError::Character('u')));
    assert_eq!("迷宫".parse::<Code>(), Err(CodeError::Character('迷')));
    assert_eq!("0".repeat(20).parse::<Code>(), Err(CodeError::Typo));
}

#[test]
fn a_code_is_found_in_a_caption_or_a_sentence() {
    const CODE: &str = "1RM1-7YY0-1082-Q000-00V4";
    for text in [
        "1.  CODE",
        "12. CODE\n",
        "Code:        CODE",
        "started code=CODE",
        "“CODE”",
        "Try CODE, it is hard!",
        "迷宫代码：CODE。",
        "2) 1rm1 7yy0 1082 q000 00v4",
    ] {
        let found = text.replace("CODE", CODE).parse::<Code>();
        assert_eq!(found.map(|code| code.to_string()).as_deref(), Ok(CODE), "{text}");
    }
    assert_eq!("1. 1RM1-7YY0-1082-P000-00V4".parse::<Code>(), Err(CodeError::Typo));
}
