//! Building fields and caves, whose walls are whole tiles.
//!
//! Both keep one route open and place everything else around it, so every feasible count of tiles
//! works at the first attempt.

mod cave;
mod field;
mod inside;
mod tunnels;

pub(super) use self::{cave::feasible_open, field::feasible_obstacles, inside::Inside};
