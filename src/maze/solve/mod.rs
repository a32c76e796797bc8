//! Finding routes through mazes, and the fewest turns that win puzzles.

mod a_star;
mod breadth_first;
mod dead_end_filling;
mod depth_first;
mod gates;
mod graph;
mod idea;
mod leg;
mod routes;
mod solution;
mod solvable;
mod solver;
mod tour;
mod turns;
mod wall_follower;

#[cfg(feature = "game")]
pub(crate) use self::idea::{Deed, Idea};
pub(crate) use self::{
    graph::{LOST, Limits, Node, StateGraph},
    turns::{MOST_STATES, TurnSearch},
};
pub use self::{solution::Solution, solver::Solver};
