//! Finding routes through mazes, and the fewest turns that win puzzles.

mod a_star;
mod breadth_first;
mod dead_end_filling;
mod depth_first;
mod gates;
mod leg;
mod routes;
mod solution;
mod solvable;
mod solver;
mod tour;
mod turns;
mod wall_follower;

pub(crate) use self::turns::{MOST_STATES, TurnSearch};
pub use self::{solution::Solution, solver::Solver};
