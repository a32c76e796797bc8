//! Finding puzzles. Random boards are dull, so good ones are searched for.
//!
//! A puzzle's code lists its whole board, so everything here may be retuned. docs/difficulty.md has
//! the method.

mod climb;
mod flaws;
mod mix;
mod mutator;
mod prune;
mod random_board;
mod rating;
mod search;
mod target;

pub(crate) use self::search::{MOST_PUZZLE_CRUMBS, puzzle_sides};
pub(super) use self::{
    mix::Mix,
    search::{check, first_board, search},
};
