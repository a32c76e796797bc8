//! Making mazes. [`Settings`] say what is wanted. A search turns them into a recipe, the
//! instructions that always build the same maze, and the recipe is then built.

mod book;
mod build;
mod corridors;
mod crumbs;
mod daily;
mod difficulty;
mod error;
mod keys;
mod limits;
mod puzzle;
mod rim;
mod rising;
mod settings;
mod tiles;
#[cfg(test)]
mod watching_tests;

pub use self::{error::SettingsError, settings::Settings};
pub(crate) use self::{
    limits::{CLASSIC_FIELD_SIDES, checked_grid, stacked},
    puzzle::{MOST_PUZZLE_CRUMBS, puzzle_sides},
    settings::random_seed,
};

pub(crate) use self::book::{Age, Book};

#[cfg(feature = "game")]
pub(crate) use self::settings::random_number;
