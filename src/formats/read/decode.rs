//! Turning bytes into text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::ReadError;

/// The text, with no byte-order mark and every line ending in `\n` or `\r\n`.
///
/// Bytes of an older encoding become U+FFFD, which is harmless in a title and reported in a maze.
pub(crate) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    // A byte-order mark for UTF-16 overrides the encoding that is named here.
    let (text, ..) = UTF_8.decode(bytes);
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
