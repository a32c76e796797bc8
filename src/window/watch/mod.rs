//! Watching an algorithm carve or solve the maze, and the heat map.

pub mod card;
pub mod heat_card;
pub mod page;
pub mod rival;

pub(super) use self::rival::plugin;
