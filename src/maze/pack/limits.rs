//! The limits of a pack and of its link.

pub const MOST_MAZES: usize = 1_000;
/// The most cells in all its mazes together, since checking a result builds every one.
pub const MOST_CELLS: usize = 16_000_000;
/// The most characters in a title or a name.
pub const LONGEST_NAME: usize = 80;
/// The most bytes in a pack's text.
pub const LONGEST_TEXT: usize = 2_000_000;
/// The most characters in a link. Many mail and chat programs cut a longer one short.
pub const LONGEST_LINK: usize = 8_000;
/// The most characters in a link that is shown as a QR code. A phone cannot read a finer one.
pub const LONGEST_QR_LINK: usize = 1_800;
