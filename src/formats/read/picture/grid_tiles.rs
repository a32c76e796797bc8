//! Reading a grid over a picture as a maze of whole tiles, each of which is wall or floor.

use super::{
    cells::{Cells, Fill, share},
    ink::Light,
};
use crate::formats::read::{
    parsed::{Marks, ParsedMaze, square_grid},
    plane::{Plane, Spot},
};

/// The share of a tile at each of its sides that is not looked at, since edges are blurred.
const MARGIN: f32 = 0.3;

/// `None` unless the tiles look like a maze, with no more solid tiles just outside it.
pub(super) fn read(cells: &Cells) -> Option<ParsedMaze> {
    // A route that is drawn over tiles fills them, and would be read as wall.
    if cells.region.may_have_route() {
        return None;
    }
    let (width, height) = (cells.width as f32, cells.height as f32);
    let left_and_right = (0..cells.height).flat_map(|y| [(-1.0, y as f32), (width, y as f32)]);
    let above_and_below = (0..cells.width).flat_map(|x| [(x as f32, -1.0), (x as f32, height)]);
    let outside = left_and_right.chain(above_and_below);
    if share(outside.map(|(x, y)| cells.fill(x, y, MARGIN) == Fill::Solid)) > 0.1 {
        return None;
    }
    from_fills(&cells.fills(MARGIN), cells.region.light)
}

/// The maze whose walls are the solid fills, if they look like a maze.
pub(super) fn from_fills(fills: &Plane<Fill>, light: Light) -> Option<ParsedMaze> {
    let mut solid = fills.map(|fill| fill == Fill::Solid);
    // Where light pixels were taken for the ink and the border is mostly not ink, that "ink" is the
    // floor, which light grid lines have joined up.
    if light == Light::Negative && solid_share_of_ring(&solid, 0) < 0.5 {
        solid = solid.map(|is_light| !is_light);
    }

    let density = share(solid.values.iter().copied());
    let doodles = fills.values.iter().filter(|&&fill| fill == Fill::Doodle).count();
    let is_maze =
        fills.width.min(fills.height) >= 5 && doodles <= 2 && (0.1..0.8).contains(&density);
    if !is_maze || (density > 0.5 && has_open_ring_inside_border(&solid)) {
        return None;
    }
    let grid = square_grid(fills.width, fills.height).ok()?;
    let parsed = ParsedMaze::of_tiles(grid, |cell| solid.values[cell.index()], Marks::default());
    // Walls are usually the darker, so light ones need an outer wall to show that they are walls.
    (light != Light::Negative || parsed.gaps.len() <= 2).then_some(parsed)
}

/// Whether a solid border has a ring of floor just inside it. That is a light maze's outer wall on a
/// dark page, with wall and floor the wrong way round.
fn has_open_ring_inside_border(solid: &Plane<bool>) -> bool {
    let mut rings =
        (0..solid.width.min(solid.height) / 2).map(|depth| solid_share_of_ring(solid, depth));
    solid_share_of_ring(solid, 0) == 1.0
        && rings.find(|&share| share < 1.0).is_some_and(|share| share < 0.08)
}

/// The share of solid tiles in the ring that is `depth` tiles in from the border.
fn solid_share_of_ring(solid: &Plane<bool>, depth: usize) -> f32 {
    let depth_of = |&(x, y): &Spot| x.min(y).min(solid.width - 1 - x).min(solid.height - 1 - y);
    share(solid.spots().filter(|spot| depth_of(spot) == depth).map(|spot| solid[spot]))
}
