//! The embedded fonts, shared by worksheets and the window.

pub(crate) static TEXT: &[u8] = include_bytes!("../assets/fonts/nunito-semibold.ttf");
pub(crate) static BOLD: &[u8] = include_bytes!("../assets/fonts/nunito-extrabold.ttf");
/// The fallback for characters that the others lack.
pub(crate) static CHINESE: &[u8] = include_bytes!("../assets/fonts/noto-sans-sc.otf");
