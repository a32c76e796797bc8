//! Noticing when the page round a maze has been read as its floor, because a frame, a dark margin or
//! a title bar happened to lie on the grid.

use crate::{
    formats::read::parsed::{ParsedMaze, cell_near},
    maze::Side,
};

/// A reading with fewer dead ends than this may be only a box or a house on a map.
const FEWEST_DEAD_ENDS: usize = 3;

/// If more of the border than this share is floor, that is the page.
const MOST_OPEN_BORDER: f32 = 0.65;

/// Whether the page round a maze may have been read as part of its floor.
pub(super) fn may_be_in(parsed: &ParsedMaze) -> bool {
    let grid = parsed.layout.grid();
    let open_border = parsed.gaps.iter().map(Vec::len).sum::<usize>() as f32;
    let is_mostly_open =
        open_border > MOST_OPEN_BORDER * (2 * (grid.width() + grid.height())) as f32;
    // Two marks in a maze with no outer wall show that its gaps mean nothing.
    let is_marked = !is_mostly_open
        && parsed.placed_figures().iter().filter(|(figure, _)| figure.hue.is_some()).count() == 2;
    (parsed.gaps.len() > 2 && !is_marked) || is_framed(parsed)
}

/// Whether a reading is enough of a maze to be preferred to one that may include the page.
pub(super) fn is_maze_alone(parsed: &ParsedMaze) -> bool {
    parsed.layout.dead_ends().nth(FEWEST_DEAD_ENDS - 1).is_some()
}

/// Whether the outer wall has no gap and touches no other wall.
pub(super) fn is_framed(parsed: &ParsedMaze) -> bool {
    let (layout, grid) = (&parsed.layout, parsed.layout.grid());
    let mut open = layout.open_cells().map(|cell| grid.position(cell));
    let Some((first, last)) = open.next().zip(open.next_back()) else { return false };
    let is_open = |x: u32, y: u32, side| {
        layout.open_sides(cell_near(grid, x as usize, y as usize)).contains(side)
    };
    parsed.gaps.is_empty()
        && first.x < last.x
        && (first.x..last.x).all(|x| [first.y, last.y].iter().all(|&y| is_open(x, y, Side::EAST)))
        && (first.y..last.y).all(|y| [first.x, last.x].iter().all(|&x| is_open(x, y, Side::SOUTH)))
}
