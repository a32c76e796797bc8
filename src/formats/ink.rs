//! The colours of exported pictures.
//!
//! The picture reader knows an export by these exact values, so they must not change. Only `LINE`
//! and `ROCK` may be dark, even in a grey copy.

/// Red, green and blue.
pub(super) type Ink = [u8; 3];

pub(super) const PAPER: Ink = [255, 255, 255];
pub(super) const FLOOR: Ink = [255, 251, 240];
/// Thin walls.
pub(super) const LINE: Ink = [33, 30, 46];
/// Solid tiles.
pub(super) const ROCK: Ink = [58, 54, 75];
/// Solid tiles on a worksheet, where they are outlined.
pub(super) const PALE_ROCK: Ink = [222, 222, 222];
pub(super) const MOUSE: Ink = [130, 150, 222];
pub(super) const CHEESE: Ink = [243, 166, 19];
pub(super) const CRUMB: Ink = [211, 139, 80];
pub(super) const ROUTE: Ink = [244, 112, 116];
