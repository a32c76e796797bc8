//! Finding puzzles. Random boards are dull, so they are searched for.
//!
//! Everything here may be retuned, since a puzzle's code spells it out, if the daily puzzle stays
//! the same. docs/puzzles.md has the method.

mod climb;
mod mutator;
mod rating;
mod search;

pub(crate) use self::search::{MOST_PUZZLE_CRUMBS, puzzle_sides};
pub(super) use self::search::{check, first_board, search};
