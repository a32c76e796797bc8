//! Turning bytes into text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// The text, with no byte-order mark and every line ending in `\n` or `\r\n`.
///
/// Bytes of an older encoding become U+FFFD, which is harmless in a title and reported in a maze.
pub(super) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    // UTF-16 with no byte-order mark is recognised if it starts with ASCII or █, and a stray last
    // byte is dropped. Both are kept for compatibility. Add no more guesses.
    let pairs = &bytes[..bytes.len() / 2 * 2];
    let (text, ..) = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] | [0x88, 0x25, ..] => UTF_16LE.decode(pairs),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] | [0x25, 0x88, ..] => UTF_16BE.decode(pairs),
        _ => UTF_8.decode(bytes),
    };
    if text.contains('\0') {
        return Err(ReadError::Binary);
    }
    // DOS ended files with Ctrl+Z, and classic Mac OS ended lines with a bare return.
    let text = if text.ends_with('\u{1a}') {
        text.trim_end_matches('\u{1a}').to_owned().into()
    } else {
        text
    };
    Ok(if text.contains('\r') && !text.contains('\n') {
        text.replace('\r', "\n").into()
    } else {
        text
    })
}
