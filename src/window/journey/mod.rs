//! The journey on screen: its page, its map and its ending.

mod map;
pub mod overlays;
pub mod page;
pub mod stops;

pub(super) use self::overlays::plugin;
