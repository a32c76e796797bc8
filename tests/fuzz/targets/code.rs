//! Any text as a code. Its last two characters are tried every way, to get past the check.

#![no_main]

use scurry::maze::{Code, CodeError};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The eighth character ends with the bit that says a side is over 127, and may take seconds to build.
fn is_small(code: &Code) -> bool {
    let eighth = code.to_string().chars().filter_map(|symbol| ALPHABET.find(symbol)).nth(7);
    eighth.is_some_and(|value| value % 2 == 0)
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
            assert!(maze.shortest_route().is_some());
            assert_eq!(maze.code(), Some(code));
        }
    }
});
