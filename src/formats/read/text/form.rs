//! The three ways in which a maze is drawn in text, and telling which one a text uses.

use super::symbols::{is_bar, is_box_drawing, is_dash, is_post, is_solid};
use crate::formats::mark::Mark;

/// How many characters are counted to tell the form.
pub(super) const SAMPLE: usize = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `#` and the like, for whole tiles.
    Tiles,
    /// `+--+` or box drawing, with rows of posts between the rows of cells.
    Lines,
    /// `|_ _|`, with each row's floor drawn in the row itself.
    Underscores,
}

impl Form {
    /// The form whose walls are commonest, so that a title cannot mislead.
    pub fn of(text: &str) -> Self {
        let (mut solid, mut bars, mut dashes, mut underscores) = (0, 0, 0, 0);
        let mut has_lines = false;
        let lines = text.lines().take(SAMPLE / 100).filter(|line| !has_word(line));
        for character in lines.flat_map(str::chars).take(SAMPLE) {
            has_lines |= is_bar(character) || is_box_drawing(character);
            match character {
                '_' => underscores += 1,
                _ if is_solid(character) => solid += 1,
                _ if is_bar(character) || is_post(character) => bars += 1,
                _ if is_dash(character) => dashes += 1,
                _ => {}
            }
        }
        // Dashes alone may be a rule under a title, and solid cells may fill most of a line drawing.
        if bars == 0 || (dashes == 0 && !has_lines) || solid > 2 * (bars + dashes + underscores) {
            Self::Tiles
        } else if underscores > dashes {
            Self::Underscores
        } else {
            Self::Lines
        }
    }

    pub fn is_wall(self, character: char) -> bool {
        match self {
            Self::Tiles => is_solid(character),
            Self::Lines => is_bar(character) || is_dash(character) || is_post(character),
            Self::Underscores => is_bar(character) || character == '_',
        }
    }
}

/// Whether the text has a word: three or more letters together, which are neither all marks (`SEC`)
/// nor all one letter (`XXX`). In a script such as Chinese, two are enough.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|word| {
        let differs = |letter| !word.starts_with(letter);
        word.chars().nth(if word.is_ascii() { 2 } else { 1 }).is_some()
            && word.contains(differs)
            && word.contains(|letter| Mark::from_letter(letter).is_none())
    })
}
