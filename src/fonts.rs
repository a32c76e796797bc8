//! The fonts, shared by worksheets and the window.
//!
//! The Latin and Cyrillic fonts and the arrows are in every build. The others are large, so the browser game starts
//! without them, and they arrive from its page.

use std::sync::OnceLock;

use ttf_parser::Face;

/// The first character of Chinese and Japanese, which are written without spaces.
pub const FIRST_UNSPACED: char = '\u{2e80}';

pub static TEXT: &[u8] = include_bytes!("../assets/fonts/nunito-semibold.ttf");
pub static BOLD: &[u8] = include_bytes!("../assets/fonts/nunito-extrabold.ttf");

/// The four arrows, which those two lack and every language uses.
static ARROWS: &[u8] = include_bytes!("../assets/fonts/arrows.otf");

/// A font for characters that the fonts above lack.
struct Fallback {
    /// Its file's name: a language's tag, perhaps with `-bold`, or else [`NAMES`].
    name: &'static str,
    embedded: &'static [u8],
    arrived: OnceLock<Vec<u8>>,
}

impl Fallback {
    /// It is empty until it has arrived.
    fn bytes(&self) -> &[u8] {
        self.arrived.get().map_or(self.embedded, Vec::as_slice)
    }
}

/// The font with all the common Chinese and Japanese characters, for names and titles. A language's own fonts have
/// only the characters of its messages.
const NAMES: &str = "names";

macro_rules! fallbacks {
    ($($name:literal),*) => {
        static FALLBACKS: [Fallback; [$($name),*].len()] = [$(Fallback {
            name: $name,
            embedded: cfg_select! {
                all(feature = "game", target_family = "wasm") => &[],
                _ => include_bytes!(concat!("../assets/fonts/", $name, ".otf")),
            },
            arrived: OnceLock::new(),
        }),*];
    };
}

fallbacks!("names", "zh-CN", "zh-CN-bold", "zh-TW", "zh-TW-bold", "ja", "ja-bold");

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
    let mut fonts: Vec<_> = FALLBACKS
        .iter()
        .map(|font| (font.name, font.bytes()))
        .filter(|(name, bytes)| rank(name).is_some() && !bytes.is_empty())
        .collect();
    fonts.sort_by_key(|(name, _)| rank(name));
    let latin = if is_bold { ("bold", BOLD) } else { ("text", TEXT) };
    fonts.splice(..0, [latin, ("arrows", ARROWS)]);
    fonts
}

/// Whether one bold font has all of the text's Chinese or Japanese characters. The bold fonts have only
/// what the messages need, and a name that was partly bold would look wrong.
pub fn has_bold_for(text: &str) -> bool {
    let wide = || text.chars().filter(|&character| character >= FIRST_UNSPACED);
    let has_all = |font: &Fallback| {
        Face::parse(font.bytes(), 0)
            .is_ok_and(|face| wide().all(|wanted| face.glyph_index(wanted).is_some()))
    };
    wide().next().is_none()
        || FALLBACKS.iter().filter(|font| font.name.ends_with("-bold")).any(has_all)
}

/// Takes in a font that the page has fetched.
#[cfg(all(feature = "game", target_family = "wasm"))]
pub fn receive(name: &str, bytes: Vec<u8>) {
    if let Some(font) = FALLBACKS.iter().find(|font| font.name == name) {
        _ = font.arrived.set(bytes);
    }
}
