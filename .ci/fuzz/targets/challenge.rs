//! Any text as the run of a challenge. Its last two characters are tried every way, to get past the check.

#![no_main]

use scurry::{harness::Challenge, maze::Code};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A puzzle with a cat, so that waits count and a run can be lost.
const CODE: &str = "25AX-STZX-TTQY-E8ZP-2C2A-G0XF";

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = text.parse::<Challenge>();
    let checks = ALPHABET.chars().flat_map(|first| ALPHABET.chars().map(move |last| (first, last)));
    let mut spellings = checks.map(|(first, last)| format!("{CODE}+{text}{first}{last}"));
    if let Some(challenge) = spellings.find_map(|spelling| spelling.parse::<Challenge>().ok()) {
        assert_eq!(challenge.to_string().parse().as_ref(), Ok(&challenge));
        let maze = CODE.parse::<Code>().unwrap().build().unwrap();
        if challenge.check(&maze).is_ok() {
            assert!(challenge.moves().len() + 1 >= maze.shortest_route().unwrap().len());
        }
    }
});
