//! Turning a name or a word into a mask, which is a shape for a maze to fill.

mod letter;
mod lines;

use self::lines::Setting;
use super::lettering::{Lettering, Typeface};
use crate::maze::{Letters, Mask, Maze, Size};

const MOST_CHARACTERS: usize = 24;
const WRONG_LENGTH: BadMaskText = BadMaskText::Length { most: MOST_CHARACTERS };
/// The cells of 4 mm that fit on an upright page of either paper, under its heading.
const UPRIGHT_PAGE: Size = Size::new(46, 54);
/// The same for a page on its side.
const LANDSCAPE_PAGE: Size = Size::new(63, 38);

/// Why some text cannot be a mask.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum BadMaskText {
    #[error("the text needs from 1 to {most} characters")]
    Length { most: usize },
    #[error("the fonts have Latin, Cyrillic, Chinese and Japanese, and lack {characters:?}")]
    MissingCharacters { characters: String },
}

/// A mask of these letters. A maze's route crosses each of them. A long text takes several lines, so
/// that the maze fits a page.
///
/// ```
/// let mut settings = scurry::maze::Settings::default();
/// settings.mask = Some(scurry::formats::text_mask("EMMA")?);
/// assert!(settings.generate()?.grid().width() > 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn text_mask(text: &str) -> Result<Mask, BadMaskText> {
    text_mask_for_page(text, false)
}

/// Like [`text_mask`], for a page that may be on its side.
pub(crate) fn text_mask_for_page(text: &str, is_landscape: bool) -> Result<Mask, BadMaskText> {
    let text = check_text(text)?;
    let set_in = |room| Setting::best(&text, &Lettering::new(Typeface::OF_NAMES), room);
    let turned = set_in(LANDSCAPE_PAGE).ok_or(WRONG_LENGTH)?;
    // A name that stays whole only on a page on its side is set for that, and its page is turned.
    let is_better_turned = |upright: &Setting| {
        turned.broken_words() < upright.broken_words()
            && turned.size().height <= LANDSCAPE_PAGE.height
    };
    let upright =
        set_in(UPRIGHT_PAGE).filter(|upright| !is_landscape && !is_better_turned(upright));
    let setting = upright.unwrap_or(turned);
    let (size, lines) = (setting.size(), setting.lines.len());
    let mut owners = vec![None; (size.width * size.height) as usize];
    for (owner, (letter, [left, top])) in (0..).zip(setting.along_route()) {
        for [x, y] in letter.cells.iter().copied() {
            owners[((top + y) * size.width as i32 + left + x) as usize] = Some(owner);
        }
    }
    let dark = owners.iter().map(Option::is_some).collect();
    let owners = owners.into_iter().map(Option::unwrap_or_default).collect();
    Ok(Mask::from_letters(size, dark, Letters { text, lines, owners }))
}

/// Whether the maze spells a name that is too wide for an upright page.
pub(super) fn needs_landscape(maze: &Maze) -> bool {
    maze.spelled_text().is_some() && maze.grid().width() > UPRIGHT_PAGE.width
}

/// The text as a mask would spell it, with single spaces, or why none can.
pub(super) fn check_text(text: &str) -> Result<String, BadMaskText> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if !(1..=MOST_CHARACTERS).contains(&text.chars().count()) {
        return Err(WRONG_LENGTH);
    }
    let (text, characters) = Lettering::new(Typeface::OF_NAMES).printable(&text);
    if characters.is_empty() {
        Ok(text)
    } else {
        Err(BadMaskText::MissingCharacters { characters })
    }
}
