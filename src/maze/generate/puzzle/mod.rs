//! Finding puzzles. Random boards are dull, so good ones are searched for.
//!
//! A puzzle's code lists its whole board, so everything here may be retuned, as long as the daily
//! puzzle stays the same. docs/puzzles.md has the method.

mod climb;
mod mutator;
mod rating;
mod search;

pub(crate) use self::search::{MOST_PUZZLE_CRUMBS, puzzle_sides};
pub(super) use self::search::{check, first_board, search};
