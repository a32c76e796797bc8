//! Measuring mazes, and rating how hard they are by letting simulated players try them.

mod explorer;
mod figures;
mod players;
mod puzzle_targets;

pub use self::figures::Figures;
pub(super) use self::{
    explorer::Explorer,
    players::TRIES,
    puzzle_targets::{MOST_WORK, Mix, Target},
};
