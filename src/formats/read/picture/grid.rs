//! Finding the grid of a square maze in a region of a picture, which may be tilted or photographed.
//!
//! The region is straightened, and the even spacing of its ink gives the size of a cell. How much of
//! that spacing is ink then says whether the maze has thin walls or whole tiles.

use super::{
    cells::Cells,
    grid_tiles, grid_walls,
    ink::INK,
    lines::{Edges, Lines, Spacing},
    placement::Placement,
    region::Region,
};
use crate::{
    formats::read::{
        Note,
        parsed::ParsedMaze,
        plane::{Plane, centre},
    },
    maze::Point,
};

/// If walls take this share of the spacing, they are as thick as the corridors, and are tiles.
const TILE_WALLS: std::ops::Range<f32> = 0.42..0.64;
/// Fewer cells than this could fit a drawing of something else by chance.
const FEWEST_CELLS: usize = 16;
/// The least width and height of a maze, in pixels.
const SMALLEST_SIDE: f32 = 12.0;

/// `None` if the region is not plainly a square maze.
pub(super) fn read(region: &Region) -> Option<ParsedMaze> {
    let corners @ [top_left, top_right, bottom_right, bottom_left] = region.outline.corners()?;
    let size = Point::new(
        top_left.distance(top_right).max(bottom_left.distance(bottom_right)).round(),
        top_left.distance(bottom_left).max(top_right.distance(bottom_right)).round(),
    );
    // Corners that lie far outside the outline belong to something that is not four-sided.
    if !(size.x.min(size.y) >= SMALLEST_SIDE && size.length() < 1.5 * region.outline.span()) {
        return None;
    }
    let straight =
        Placement::onto(corners).measured(Point::default(), Point::new(1.0 / size.x, 1.0 / size.y));
    let (cells, mut parsed) = read_straightened(region, straight, size)?;

    let grid = parsed.layout.grid();
    if grid.cell_count() < FEWEST_CELLS {
        return None;
    }
    parsed.evidence.figures.splice(..0, region.marks(cells.scale, cells.placement));
    let tilts =
        [top_left.y - top_right.y, top_left.x - bottom_left.x, bottom_right.y - bottom_left.y];
    if tilts.iter().any(|tilt| tilt.abs() > 0.01 * size.length()) {
        parsed.notes.insert(0, Note::Straightened { width: grid.width(), height: grid.height() });
    }
    Some(ParsedMaze { placement: Some(cells.placement), ..parsed })
}

/// `straight` takes a pixel of the straightened region, which has this `size`, into the picture.
fn read_straightened(
    region: &Region,
    straight: Placement,
    size: Point,
) -> Option<(Cells<'_>, ParsedMaze)> {
    let ink = Plane::from_fn(size.x as usize, size.y as usize, |spot| {
        region.darkness_at(straight.apply(centre(spot))) >= INK
    });
    // Where ink begins and ends along each axis, and the spacing at which that repeats.
    let (x_edges, y_edges) = (Edges::of(&ink)?, Edges::of(&ink.transposed())?);
    let (x_spacing, y_spacing) = (x_edges.spacing()?, y_edges.spacing()?);
    let wall_share = x_spacing.wall_share.midpoint(y_spacing.wall_share).max(0.0);
    let cells_between = |x: Lines, y: Lines| Cells {
        region,
        placement: straight.measured(Point::new(x.first, y.first), Point::new(x.pitch, y.pitch)),
        width: x.cells,
        height: y.cells,
        scale: x.pitch.max(y.pitch),
    };

    // One repeat is a single tile if a wall nearly fills it, and a wall tile with a floor tile if a
    // wall fills about half. Otherwise it is a cell with thin walls.
    let tiles_per_repeat = |edges: &Edges, spacing: &Spacing| {
        if edges.wall_pixels > 0.75 * spacing.pitch {
            Some(1.0)
        } else {
            [wall_share, spacing.wall_share]
                .iter()
                .any(|share| TILE_WALLS.contains(share))
                .then_some(2.0)
        }
    };
    let Some((x_tiles, y_tiles)) =
        tiles_per_repeat(&x_edges, &x_spacing).zip(tiles_per_repeat(&y_edges, &y_spacing))
    else {
        if wall_share >= TILE_WALLS.start {
            return None;
        }
        let cells = cells_between(x_edges.wall_lines(&x_spacing)?, y_edges.wall_lines(&y_spacing)?);
        let parsed = grid_walls::read(&cells, wall_share)?;
        return Some((cells, parsed));
    };
    let cells = cells_between(
        x_edges.tile_lines(&x_spacing, x_tiles)?,
        y_edges.tile_lines(&y_spacing, y_tiles)?,
    );
    let parsed = grid_tiles::read(&cells)?;
    Some((cells, parsed))
}
