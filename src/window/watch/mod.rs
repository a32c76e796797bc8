//! Watching an algorithm carve or solve the maze step by step, and the legend of the heat map,
//! which colours each cell by its distance from the cheese.

pub mod card;
pub mod heat_card;
pub mod page;
pub mod rival;

pub(super) use self::rival::plugin;
