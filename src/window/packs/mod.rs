//! Packs on screen: the list of them, the overlay of one, making one, and the panel's page while one is played.

mod class;
mod list;
mod maker;
mod mazes;
mod overlays;
pub mod page;
mod parts;
mod share;

pub(super) use self::overlays::plugin;
pub use self::{
    overlays::PackOverlays,
    parts::{button, maze_title},
};
