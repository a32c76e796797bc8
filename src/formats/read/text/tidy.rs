//! Replacing unusual spellings in a text with plain ones, before a maze is looked for in it.

use std::borrow::Cow;

use super::symbols::{SEPARATORS, is_padding};

/// The text with full-width characters turned into ASCII, invisible ones removed, and numbers such
/// as `1.0` shortened to `1`. Every line keeps its number.
pub(super) fn tidied(text: &str) -> Cow<'_, str> {
    let plain = |character| match character {
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200d}' => None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0),
        _ => Some(character),
    };
    let text = match text.is_ascii() || text.chars().all(|found| plain(found) == Some(found)) {
        true => Cow::Borrowed(text),
        false => Cow::Owned(text.chars().filter_map(plain).collect()),
    };
    let is_break =
        |found| is_padding(found) || SEPARATORS.contains(&found) || "{}()".contains(found);
    if !(text.contains(".0") || text.contains("+0")) || !text.split(is_break).any(is_long_digit) {
        return text;
    }
    let shortened = text.split_inclusive(is_break).map(|field| {
        let number = field.trim_end_matches(is_break);
        // The digit is padded to the old length, so that columns stay where they are.
        match is_long_digit(number) {
            true => format!("{:<1$}{2}", &number[..1], number.len(), &field[number.len()..]).into(),
            false => Cow::Borrowed(field),
        }
    });
    Cow::Owned(shortened.collect())
}

/// Whether this is one digit as numerical programs write it: `2.0`, `1E+00` or `0.000e+00`.
fn is_long_digit(word: &str) -> bool {
    match word.as_bytes() {
        [digit @ b'0'..=b'9', b'.', _, ..] | [digit @ b'0'..=b'9', b'e' | b'E', b'+', ..] => {
            word.parse() == Ok(f64::from(digit - b'0'))
        }
        _ => false,
    }
}
