//! The versions of Scurry's JSON. Every object states its version in the field `scurry`.
//!
//! Version 1 holds the walls of one floor. Version 2 adds bridges, floors and the puzzle style.
//! Each kind of piece (a cat, ice, a gate and so on) names the version that added it.

use crate::maze::{Maze, PieceKind};

/// The version that added bridges and floors.
pub(super) const WITH_CROSSINGS: u64 = 2;

/// The newest version that can be read.
pub(super) fn newest() -> u64 {
    newest_of(PieceKind::ALL.iter().copied())
}

/// The lowest version that holds the maze, so that other programs read all that they can.
pub(super) fn for_maze(maze: &Maze) -> u64 {
    if maze.is_plain() { 1 } else { newest_of(maze.pieces().kinds()) }
}

fn newest_of(kinds: impl Iterator<Item = PieceKind>) -> u64 {
    kinds.map(|kind| kind.facts().json_version).fold(WITH_CROSSINGS, u64::max)
}
