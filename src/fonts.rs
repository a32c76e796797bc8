//! The embedded fonts, shared by worksheets and the window.

pub static TEXT: &[u8] = include_bytes!("../assets/fonts/nunito-semibold.ttf");
pub static BOLD: &[u8] = include_bytes!("../assets/fonts/nunito-extrabold.ttf");
/// The fallback for characters that the others lack.
pub static CHINESE: &[u8] = include_bytes!("../assets/fonts/noto-sans-sc.otf");
