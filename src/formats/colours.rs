//! The colours of exported pictures.
//!
//! The picture reader knows an export by these exact values, so they must not change. Only `LINE`
//! and `ROCK` may be dark in a picture with no pieces, even in a grey copy.

/// Red, green and blue.
pub(super) type Rgb = [u8; 3];

pub(super) const PAPER: Rgb = [255, 255, 255];
pub(super) const FLOOR: Rgb = [255, 251, 240];
/// The colour of thin walls.
pub(super) const LINE: Rgb = [33, 30, 46];
/// The colour of solid tiles.
pub(super) const ROCK: Rgb = [58, 54, 75];
/// The colour of solid tiles on a worksheet, where they are outlined.
pub(super) const PALE_ROCK: Rgb = [222, 222, 222];
/// The floor of a maze on a worksheet, when it fills a shape such as a heart.
pub(super) const PALE_FLOOR: Rgb = [238, 238, 238];
/// The floor of a name maze's letters. It is dark enough for a photocopy to keep the letters apart from
/// the white corridors that join them.
pub(super) const LETTER: Rgb = [170, 218, 160];
/// The same in a picture, where it must stay pale enough to be read back as floor.
pub(super) const PALE_LETTER: Rgb = [218, 240, 206];
/// The walls of those corridors, on paper.
pub(super) const JOIN: Rgb = [120, 120, 128];
pub(super) const MOUSE: Rgb = [130, 150, 222];
pub(super) const CHEESE: Rgb = [243, 166, 19];
pub(super) const CRUMB: Rgb = [211, 139, 80];
pub(super) const ROUTE: Rgb = [244, 112, 116];
pub(super) const ICE: Rgb = [208, 234, 248];
/// The streaks by which ice can still be recognised in a black-and-white copy.
pub(super) const ICE_STREAK: Rgb = [110, 168, 205];
/// The colour of each key's gate, by the key's number.
pub(super) const KEYS: [Rgb; 4] = [[196, 48, 60], [30, 98, 196], [24, 128, 72], [134, 62, 178]];
/// The line between a maze and the rules that are printed under it.
pub(super) const RULE: Rgb = [151, 143, 167];
pub(super) const WORDS: Rgb = [0, 0, 0];
/// The borders of a puzzle's cells.
pub(super) const GRID: Rgb = [200, 196, 190];
/// The surface of a bridge.
pub(super) const DECK: Rgb = [250, 232, 198];
/// The lines between the planks of a bridge.
pub(super) const JOINT: Rgb = [150, 116, 70];
/// The shadow where a passage goes under a bridge.
pub(super) const SHADE: Rgb = [178, 174, 182];

/// The colour as `#rrggbb`, which is how SVG spells it.
pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
