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
    let text = with_wide_blanks_halved(&text).map_or(text, Cow::Owned);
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

/// A symbol such as `■` is as wide as two spaces in East Asian fonts, so people draw a tile of floor
/// with two. Returns the text with one, if that gives more of its rows the same length.
fn with_wide_blanks_halved(text: &str) -> Option<String> {
    if text.is_ascii() || !text.contains("  ") {
        return None;
    }
    let alike_rows = |text: &str| {
        let rows = text.lines().filter(|line| !line.is_ascii());
        let lengths: Vec<_> = rows.map(|row| row.trim_end().chars().count()).collect();
        lengths.windows(2).filter(|pair| pair[0] == pair[1]).count()
    };
    let halved = text.replace("  ", " ");
    (alike_rows(&halved) > 2 * alike_rows(text) + 1).then_some(halved)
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
