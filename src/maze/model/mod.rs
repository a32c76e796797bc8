//! What a maze is: its parts, the checks on them, and its recipe, which says how to make it again.

mod abilities;
mod doors;
mod ends;
mod error;
mod maze;
mod mirror;
mod parts;
mod recipe;
mod style;

pub use self::{ends::Ends, error::PlaceError, maze::Maze, style::Style};
pub(crate) use self::{
    ends::{ends_or, farthest, usual_ends},
    error::locate,
    parts::{MOST_CRUMBS, Parts, work_to_solve},
    recipe::{Cave, Corridors, Design, Field, Recipe, Root},
};
