//! Reading clean pictures whose walls are thin lines between cells.

use std::ops::Range;

use super::{
    bitmap::{Bitmap, LIGHT, Source},
    lattice::Lattice,
    survey::Survey,
};
use crate::formats::read::parsed::{ParsedMaze, ThinWalls, cell_near};

/// How far a smoothed or rescaled line may stray, as a share of a corridor's width.
const SLACK: f64 = 0.125;
/// The least that such a line is allowed to stray, in pixels.
const LEAST_SLACK: f64 = 1.5;
/// Corridors of fewer pixels than this leave no room for a line to stray.
const ROOMY: f64 = 5.0;
/// In an export that has not been rescaled, at least this share of the dark runs are exactly one
/// wall thick.
const UNSMOOTHED: f64 = 0.2;
/// Tracing looks at every pixel, so only the first few lattices that fit are tried.
const MOST_TRACES: usize = 3;
/// With fewer cells and no margin, a picture is more likely an empty room of tiles.
const FEWEST_CELLS: usize = 9;

/// `None` if the picture is not of this kind.
pub(super) fn read(bitmap: &Bitmap, survey: &Survey) -> Option<ParsedMaze> {
    read_own(bitmap, survey).or_else(|| read_any(bitmap, survey))
}

/// Reads one of Scurry's own exports. Its walls may be as wide as its corridors, but they lie
/// exactly on the pixels.
fn read_own(bitmap: &Bitmap, survey: &Survey) -> Option<ParsedMaze> {
    let thickness = survey.dark.shortest();
    if bitmap.source != Source::OwnThinWalls || survey.dark.share_up_to(thickness) < UNSMOOTHED {
        return None;
    }
    let fits = |lattice: &Lattice| lattice.is_exact() && lattice.explains(survey, 0.0);
    let lattice = Lattice::all(bitmap, thickness).find(fits)?;
    let pitch = Some(lattice.across.pitch).filter(|&pitch| pitch >= 2.0 * thickness as f64)?;
    let Some(whole) = bitmap.with_whole_grid(pitch as usize, thickness) else {
        return trace(bitmap, lattice, 0.0);
    };
    let lattice = Lattice::all(&whole, thickness).find(|lattice| lattice.across.pitch == pitch)?;
    trace(&whole, lattice, 0.0)
}

/// Reads any picture whose walls are thinner than its corridors, even if it has been rescaled.
fn read_any(bitmap: &Bitmap, survey: &Survey) -> Option<ParsedMaze> {
    let thickness = survey.dark.commonest();
    let with_slack = |lattice: Lattice| {
        let wall = thickness as f64;
        let corridor = lattice.across.pitch - wall;
        let least_cells = if bitmap.had_margin { 2 } else { FEWEST_CELLS };
        let is_plausible = lattice.across.cells * lattice.down.cells >= least_cells
            && (corridor > wall + 1.0 || corridor >= 2.0 * wall);
        let slack = if corridor >= ROOMY { (corridor * SLACK).max(LEAST_SLACK) } else { 0.0 };
        (is_plausible && lattice.explains(survey, slack)).then_some((lattice, slack))
    };
    let fits = Lattice::all(bitmap, thickness).filter_map(with_slack);
    fits.take(MOST_TRACES).find_map(|(lattice, slack)| trace(bitmap, lattice, slack))
}

/// Reads the walls along a lattice. `None` unless every wall is either whole or missing.
fn trace(bitmap: &Bitmap, Lattice { across, down }: Lattice, slack: f64) -> Option<ParsedMaze> {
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
                // No edge lies inside a cell, so one pixel says whether all of it is dark.
                let is_filled = bitmap.is_dark(columns.clone().next()?, rows.clone().next()?);
                // Where a maze fills a shape, Scurry leaves the paper outside it bare.
                let is_bare = |y| bitmap.row(y)[columns.clone()].iter().all(|&dot| dot == LIGHT);
                let is_outside = bitmap.source != Source::Other && rows.clone().all(is_bare);
                walls.solid[cell_near(grid, x, y)] = is_filled || is_outside;
            }
        }
    }
    walls.marks = bitmap.marks(|x, y| cell_near(grid, across.cell_at(x), down.cell_at(y)));
    let placement = Some(bitmap.placement(across.thickness / 2.0, [across.pitch, down.pitch]));
    Some(ParsedMaze { placement, ..walls.into_parsed() })
}

/// The answer of `test`, if it is the same for every pixel.
fn all_or_none(mut pixels: Range<usize>, test: impl Fn(usize) -> bool) -> Option<bool> {
    let first = test(pixels.next()?);
    pixels.all(|pixel| test(pixel) == first).then_some(first)
}
