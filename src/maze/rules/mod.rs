//! The rules of a turn. Play, saves, ghosts (replays of earlier runs), hints and the puzzle search
//! all go through [`advance`].

mod lessons;
mod moves;
mod queries;
#[cfg(test)]
mod tests;
mod trial;
mod turn;
#[cfg(feature = "game")]
mod walk;

pub(super) use self::turn::arrive;
#[cfg(feature = "game")]
pub use self::walk::Walk;
pub use self::{
    lessons::Rule,
    moves::Move,
    trial::{Trial, parse_moves},
    turn::{Event, Happening, Turn, advance, happenings, play},
};
pub use super::pieces::State;
