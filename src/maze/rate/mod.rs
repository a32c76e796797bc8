//! Measuring mazes, and rating how hard they are by letting simulated players try them.

mod effort;
mod explorer;
mod figures;
mod learner;

pub use self::figures::Figures;
pub(super) use self::{effort::Effort, explorer::Explorer, learner::Learner};
