//! Telling the lines round a maze, such as titles, from its rows.

use super::{
    form::{Form, has_word},
    symbols::{SEPARATORS, is_bar, is_floor, is_padding, is_post, is_solid},
};
use crate::formats::mark::Mark;

/// Whether a character only spaces out or separates tiles, and draws nothing.
pub(super) fn is_filler(character: char) -> bool {
    is_padding(character) || SEPARATORS.contains(&character)
}

/// Whether a line draws nothing. Separators count as blank, since a spreadsheet saves an empty row
/// as its separators.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(is_filler)
}

/// Whether a line is a title, a comment or the like. One typing mistake does not make a row into a
/// caption. `is_above` says that no row of the maze has come yet.
pub(super) fn is_caption(text: &str, form: Form, is_above: bool) -> bool {
    let is_drawn = |character| {
        form.is_wall(character) || form == Form::Tiles && matches!(character, '.' | '0')
    };
    // Count the characters that draw a maze, and those that have no place in one.
    let (mut drawn, mut foreign) = (0, 0);
    for character in text.chars() {
        if is_drawn(character) {
            // An `o` is as likely a letter as a post.
            drawn += usize::from(!character.is_alphabetic());
        } else if !(is_floor(character) || is_solid(character) || is_filler(character)) {
            foreign += usize::from(Mark::from_letter(character).is_none());
        }
    }
    if foreign == 0
        || (is_above && form == Form::Tiles && text.contains(is_filler) && is_size(text))
    {
        // A line of dashes with no posts underlines a title, and is not the top wall.
        let is_rule =
            form == Form::Lines && !text.contains(|found| is_post(found) || is_bar(found));
        return is_above && (drawn == 0 || is_size(text) || is_rule);
    }
    let is_table_row = text.trim_end_matches(SEPARATORS).matches(SEPARATORS).nth(3).is_some();
    if is_table_row { foreign >= drawn } else { 2 * foreign >= drawn || has_word(text) }
}

/// Whether a line such as `11 10` gives the maze's size or number, and is not a row of ones and zeros.
pub(super) fn is_size(text: &str) -> bool {
    let numbers = text.split([' ', ',', ';', '\t', 'x']).filter(|number| !number.is_empty());
    let numbers: Vec<_> = numbers.take(3).map(str::parse::<u32>).collect();
    match numbers[..] {
        [Ok(_)] => text.trim().len() <= 2,
        [Ok(width), Ok(height)] => width.max(height) > 1,
        _ => false,
    }
}
