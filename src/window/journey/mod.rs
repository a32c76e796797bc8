//! The journey, the game's fixed series of levels, on screen: its page of the panel, its map and
//! its ending.

mod map;
pub mod overlays;
pub mod page;
pub mod stops;

pub(super) use self::overlays::plugin;
