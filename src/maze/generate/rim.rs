//! The rim of a maze, which is its outermost cells. A child tries that way first, so a maze in a book
//! must not be won along it.

use crate::maze::{Cell, Maze};

/// Whether the cell lies against the outer wall.
pub(super) fn is_on_rim(maze: &Maze, cell: Cell) -> bool {
    let grid = maze.grid();
    let has_outside = |cell| grid.edges(cell).any(|(side, _)| grid.neighbour(cell, side).is_none());
    // In a maze of tiles the outer wall is the grid's own outermost cells. In any other, solid cells
    // are what lies outside an outline.
    let is_beyond =
        |next| if maze.style().has_tiles() { has_outside(next) } else { maze.is_solid(next) };
    has_outside(cell) || grid.neighbours(cell).any(|(_, next)| is_beyond(next))
}

/// Whether the mouse can reach the cheese and never leave the rim, but for the last step.
pub(super) fn is_won_along_rim(maze: &Maze) -> bool {
    let (mut is_seen, mut waiting) = (maze.grid().table(false), vec![maze.start()]);
    while let Some(cell) = waiting.pop() {
        for next in maze.neighbours(cell) {
            if maze.is_goal(next) {
                return true;
            }
            if is_on_rim(maze, next) && !std::mem::replace(&mut is_seen[next], true) {
                waiting.push(next);
            }
        }
    }
    false
}
