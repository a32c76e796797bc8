//! Pictures whose walls are lines between cells.

use std::ops::Range;

use super::{
    bitmap::{Bitmap, LIGHT, Source},
    lattice::Lattice,
    survey::Survey,
};
use crate::formats::read::sketch::{Sketch, ThinWalls, cell_near};

/// How many pixels a smoothed or rescaled line may stray.
const SLACK: f64 = 1.5;
/// Corridors narrower than this leave no room for slack.
const ROOMY: f64 = 5.0;
/// Tracing looks at every pixel, so only the first few lattices that fit are tried.
const MOST_TRACES: usize = 3;
/// With fewer cells and no margin, a picture is more likely an empty room of tiles.
const FEWEST_CELLS: usize = 9;

/// `None` if the picture is not of this kind.
pub(super) fn read(bitmap: &Bitmap, survey: &Survey) -> Option<Sketch> {
    let is_own = bitmap.source == Source::OwnThinWalls;
    let thickness = if is_own { survey.dark.shortest() } else { survey.dark.commonest() };
    let with_slack = |lattice: Lattice| {
        let wall = thickness as f64;
        let corridor = lattice.across.pitch - wall;
        let least_cells = if bitmap.had_margin { 2 } else { FEWEST_CELLS };
        let is_plausible = lattice.across.cells * lattice.down.cells >= least_cells
            && (corridor > wall + 1.0 || corridor >= 2.0 * wall);
        if is_own && lattice.is_exact() && corridor >= 1.0 && lattice.explains(survey, 0.0) {
            return Some((lattice, 0.0));
        }
        let slack = if corridor >= ROOMY { SLACK } else { 0.0 };
        (is_plausible && lattice.explains(survey, slack)).then_some((lattice, slack))
    };
    let mut fits: Vec<_> =
        Lattice::all(bitmap, thickness).filter_map(with_slack).take(MOST_TRACES).collect();
    if is_own {
        fits.sort_by(|first, second| first.1.total_cmp(&second.1));
    }
    fits.into_iter().find_map(|(lattice, slack)| trace(bitmap, lattice, slack))
}

/// `None` unless every cell is clear, and every wall is either whole or missing.
fn trace(bitmap: &Bitmap, Lattice { across, down }: Lattice, slack: f64) -> Option<Sketch> {
    let mut walls = ThinWalls::new(across.cells, down.cells).ok()?;
    let grid = walls.grid;
    for y in 0..=down.cells {
        for x in 0..=across.cells {
            let (columns, rows) = (across.inside(x, slack), down.inside(y, slack));
            let is_crossed_at = |x| down.line(y, slack).any(|y| bitmap.is_dark(x, y));
            if x < across.cells && all_or_none(columns.clone(), is_crossed_at)? {
                walls.build_above(x, y);
            }
            let is_crossed_at = |y| across.line(x, slack).any(|x| bitmap.is_dark(x, y));
            if y < down.cells && all_or_none(rows.clone(), is_crossed_at)? {
                walls.build_left_of(x, y);
            }
            if x < across.cells && y < down.cells {
                // No edge lies inside a cell, so one pixel speaks for all of it.
                let (left, top) = (columns.min()?, rows.min()?);
                // Scurry leaves the paper bare outside a masked maze.
                let is_outside = bitmap.source != Source::Other && bitmap.row(top)[left] == LIGHT;
                walls.solid[cell_near(grid, x, y)] = is_outside || bitmap.is_dark(left, top);
            }
        }
    }
    walls.marks = bitmap.marks(|x, y| cell_near(grid, across.cell_at(x), down.cell_at(y)));
    Some(walls.into_sketch())
}

/// What `test` says, if it says the same of every pixel.
fn all_or_none(mut pixels: Range<usize>, test: impl Fn(usize) -> bool) -> Option<bool> {
    let first = test(pixels.next()?);
    pixels.all(|pixel| test(pixel) == first).then_some(first)
}
