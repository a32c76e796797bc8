//! Packs: a title, and named mazes in order.
//!
//! A class's set, a drawing that is sent to a friend, a chapter of the journey and the list of daily
//! puzzles are all packs. docs/packs.md has their text, their links and their limits.

mod contents;
mod error;
pub mod limits;
mod listing;
mod result;
mod token;

pub use self::{
    contents::Pack,
    error::PackError,
    listing::{Listing, PackEntry},
    result::{Attempt, Mark, PackResult},
};
