//! Any text as a code. Its last two characters are tried every way, to get past the check.

#![no_main]

use scurry::maze::{Code, CodeError};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A longer code may ask for a maze that takes seconds to build.
const LONGEST_BUILT: usize = 24;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !matches!(format!("{text}00").parse::<Code>(), Ok(_) | Err(CodeError::Typo)) {
        return;
    }
    let checks = ALPHABET.chars().flat_map(|first| ALPHABET.chars().map(move |last| (first, last)));
    let mut spellings = checks.map(|(first, last)| format!("{text}{first}{last}"));
    if let Some(code) = spellings.find_map(|spelling| spelling.parse::<Code>().ok()) {
        assert_eq!(code.to_string().parse().as_ref(), Ok(&code));
        if code.to_string().len() <= LONGEST_BUILT
            && let Ok(maze) = code.build()
        {
            assert!(maze.shortest_route().is_some());
            assert_eq!(maze.code(), Some(code));
        }
    }
});
