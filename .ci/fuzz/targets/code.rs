//! Any text as a code. Its last two characters are tried every way, to get past the check.

#![no_main]

use scurry::maze::{Code, CodeError};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn symbols(code: &Code) -> Vec<usize> {
    code.to_string().chars().filter_map(|symbol| ALPHABET.find(symbol)).collect()
}

/// What is spelled out may have no route.
fn is_spelled(code: &Code) -> bool {
    matches!(symbols(code)[..], [2, kind, ..] if matches!(kind >> 2, 1 | 3))
}

/// One bit says that a side is over 127, and may take seconds to build.
fn is_small(code: &Code) -> bool {
    let symbols = symbols(code);
    let bit = |place: usize| symbols[place / 5] >> (4 - place % 5) & 1;
    match (symbols[0], symbols[1] >> 2) {
        (1, _) => bit(39) == 0,
        (_, 0) => bit(45) == 0,
        (_, 2) => bit(55) == 0,
        _ => true,
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !matches!(format!("{text}00").parse::<Code>(), Ok(_) | Err(CodeError::Typo)) {
        return;
    }
    let checks = ALPHABET.chars().flat_map(|first| ALPHABET.chars().map(move |last| (first, last)));
    let mut spellings = checks.map(|(first, last)| format!("{text}{first}{last}"));
    if let Some(code) = spellings.find_map(|spelling| spelling.parse::<Code>().ok()) {
        assert_eq!(code.to_string().parse().as_ref(), Ok(&code));
        if is_small(&code)
            && let Ok(maze) = code.build()
        {
            assert!(is_spelled(&code) || maze.shortest_route().is_some());
            assert_eq!(maze.code(), Some(code));
        }
    }
});
