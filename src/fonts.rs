//! The fonts, shared by worksheets and the window.
//!
//! The Latin and Cyrillic fonts and the arrows are in every build. The others are large, and in a
//! browser they come late.

use ttf_parser::Face;

use crate::late_files::late_file;

/// The first character of Chinese and Japanese, which are written without spaces.
pub const FIRST_UNSPACED: char = '\u{2e80}';

pub static TEXT: &[u8] = include_bytes!("../assets/fonts/nunito-semibold.ttf");
pub static BOLD: &[u8] = include_bytes!("../assets/fonts/nunito-extrabold.ttf");

/// The four arrows, which those two lack and every language uses.
static ARROWS: &[u8] = include_bytes!("../assets/fonts/arrows.otf");

/// The font with all the common Chinese and Japanese characters, for names and titles. A language's own fonts have
/// only the characters of its messages.
const NAMES: &str = "names";

/// The names and the bytes of the fonts for characters that those above lack, as far as they have
/// arrived. A name is a language's tag, perhaps with `-bold`, or else [`NAMES`].
fn fallbacks() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    macro_rules! fonts {
        ($($name:literal),*) => { [$(($name, late_file!("fonts", concat!($name, ".otf")))),*] };
    }
    let fonts = fonts!("names", "zh-CN", "zh-CN-bold", "zh-TW", "zh-TW-bold", "ja", "ja-bold");
    fonts.into_iter().filter(|(_, bytes)| !bytes.is_empty())
}

/// The names and the bytes of the fonts that are at hand, in the order in which to look for a character.
/// Chinese and Japanese draw many of the same characters differently, so the language with this tag has
/// its own first.
pub fn in_order(language: &str, is_bold: bool) -> Vec<(&'static str, &'static [u8])> {
    let own_bold = format!("{language}-bold");
    let rank = |name: &str| match name {
        _ if name == own_bold => is_bold.then_some(0),
        _ if name == language => Some(1),
        NAMES => Some(2),
        _ => (!name.ends_with("-bold")).then_some(3),
    };
    let mut fonts: Vec<_> = fallbacks().filter(|(name, _)| rank(name).is_some()).collect();
    fonts.sort_by_key(|(name, _)| rank(name));
    let latin = if is_bold { ("bold", BOLD) } else { ("text", TEXT) };
    fonts.splice(..0, [latin, ("arrows", ARROWS)]);
    fonts
}

/// Whether one bold font has all of the text's Chinese or Japanese characters. The bold fonts have only
/// what the messages need, and a name that was partly bold would look wrong.
pub fn has_bold_for(text: &str) -> bool {
    let wide = || text.chars().filter(|&character| character >= FIRST_UNSPACED);
    let has_all = |font| {
        Face::parse(font, 0)
            .is_ok_and(|face| wide().all(|wanted| face.glyph_index(wanted).is_some()))
    };
    wide().next().is_none()
        || fallbacks().any(|(name, font)| name.ends_with("-bold") && has_all(font))
}
