//! Turning bytes into text, however an editor saved them.

use super::ReadError;

/// The text, with no byte-order mark and every line ending in `\n` or `\r\n`.
///
/// Bytes of an older encoding become U+FFFD, which is harmless in a title and reported in a maze.
pub(super) fn text_of(bytes: Vec<u8>) -> Result<String, ReadError> {
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] | [0x88, 0x25, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] | [0x25, 0x88, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into_owned()),
    };
    if text.contains('\0') {
        return Err(ReadError::Unrecognised);
    }
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    // DOS ended files with Ctrl+Z, and classic Mac OS ended lines with a bare return.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
