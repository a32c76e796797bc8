//! Tokens: a pack or a result as one word, such as `PACK1-PCOA…`, that outlasts mail and chat programs.
//!
//! After its prefix and version, a token is text in zlib's form, in base 32. That has no punctuation
//! to be mangled, makes a small QR code, and has a checksum that finds any damage.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{PackError, limits::LONGEST_TEXT};

const VERSION: u8 = b'1';
/// Base 32 spells whole bytes with each group of this many letters.
const GROUP: usize = 8;
/// A word with fewer letters than this after its prefix is no token, but a name such as `pack1-maze`.
const FEWEST_LETTERS: usize = 12;

pub(super) fn write(prefix: &str, text: &str) -> String {
    let letters = BASE32_NOPAD.encode(&compress_to_vec_zlib(text.as_bytes(), 9));
    format!("{prefix}{}-{letters}", char::from(VERSION))
}

/// The text inside each token with this prefix, wherever it stands among other words.
pub(super) fn find_all<'a>(
    prefix: &'a str,
    text: &'a str,
) -> impl Iterator<Item = Result<String, PackError>> + 'a {
    text.match_indices(prefix).filter_map(move |(at, _)| {
        let [version @ b'1'..=b'9', b'-', rest @ ..] = &text.as_bytes()[at + prefix.len()..] else {
            return None;
        };
        // Mail may have broken the token over lines, and quoted them. Any words that this takes in
        // after the token's end do no harm, since zlib's form says where it ends.
        let letters =
            rest.iter().copied().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'>');
        let letters: Vec<_> =
            letters.take_while(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7')).collect();
        (letters.len() >= FEWEST_LETTERS)
            .then(|| if *version == VERSION { unpack(letters) } else { Err(PackError::Newer) })
    })
}

fn unpack(mut letters: Vec<u8>) -> Result<String, PackError> {
    letters.resize(letters.len().next_multiple_of(GROUP), b'A');
    let packed = BASE32_NOPAD.decode(&letters).or(Err(PackError::Damaged))?;
    match decompress_to_vec_zlib_with_limit(&packed, LONGEST_TEXT) {
        Ok(text) => String::from_utf8(text).or(Err(PackError::Damaged)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(PackError::TooLong),
        Err(_) => Err(PackError::Damaged),
    }
}
