//! The algorithms that carve a perfect maze: a tree that joins every open cell.

mod aldous_broder;
mod algorithm;
mod backtracker;
mod binary_tree;
mod carver;
mod carving;
mod division;
mod eller;
mod groups;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod leaps;
mod loops;
mod prim;
mod sidewinder;
mod weave;
mod wilson;

pub use self::algorithm::Algorithm;
pub(super) use self::{carving::Carving, groups::Groups, loops::open_loops, weave::weave};
