//! Reading clean pictures whose walls are whole tiles, of one pixel or more.

use super::{
    bitmap::{Bitmap, Source},
    lattice::Lattice,
    survey::Survey,
};
use crate::formats::read::{
    ReadError,
    parsed::{ParsedMaze, cell_near, square_grid},
};

/// How far an edge may stray, as a share of a tile, where enlarging has rounded its corners.
const SLACK: f64 = 0.35;
/// Enlarging by a fraction moves an edge by less than a pixel, however small the tiles.
const LEAST_SLACK: f64 = 0.99;
/// With tiles of fewer pixels than this, `LEAST_SLACK` would let a grid fit any picture.
const FINEST_INEXACT_PITCH: f64 = 2.2;
/// The least share of a side that is wall, if it counts as walled. Two sides may be open, as in a map.
const WALLED: f64 = 0.6;
/// The least share of the walls or of the corridors that is one tile across.
const NARROW: f64 = 0.02;

pub(super) fn read(bitmap: &Bitmap, survey: &Survey) -> Result<Option<ParsedMaze>, ReadError> {
    if bitmap.source == Source::Other && is_negative(survey) {
        return Ok(None);
    }
    let usual_run = survey.dark.commonest().min(survey.light.commonest()) as f64;
    let lattices = || Lattice::all(bitmap, 0);
    let exact = lattices().find(|lattice| lattice.is_exact() && lattice.explains(survey, 0.0));
    let is_near = |lattice: &Lattice| {
        let pitch = lattice.across.pitch;
        let slack = (pitch * SLACK).max(LEAST_SLACK);
        (usual_run - pitch).abs() <= (slack / 2.0).max(LEAST_SLACK)
            && lattice.explains(survey, slack)
    };
    let inexact = || {
        lattices().take_while(|lattice| lattice.across.pitch >= FINEST_INEXACT_PITCH).find(is_near)
    };
    // Single pixels fit every picture exactly, so they are the last resort.
    let lattice = exact.filter(|lattice| lattice.across.pitch > 1.0).or_else(inexact).or(exact);
    let lattice = lattice
        .filter(|&lattice| bitmap.source == Source::OwnTiles || is_maze(bitmap, survey, lattice));
    let Some(Lattice { across, down }) = lattice else { return Ok(None) };

    let grid = square_grid(across.cells, down.cells)?;
    let columns: Vec<_> = (0..across.cells).map(|x| across.middle(x)).collect();
    let rows = (0..down.cells).map(|y| down.middle(y));
    let mut tiles = rows.flat_map(|y| columns.iter().map(move |&x| bitmap.is_dark(x, y)));
    let marks = bitmap.marks(|x, y| cell_near(grid, across.cell_at(x), down.cell_at(y)));
    let placement = Some(bitmap.placement(0.0, [across.pitch, down.pitch]));
    Ok(Some(ParsedMaze {
        placement,
        ..ParsedMaze::of_tiles(grid, |_| tiles.next() == Some(true), marks)
    }))
}

/// Whether the picture has thin light lines inside a dark margin. Those are walls, but they would
/// be read as corridors.
fn is_negative(survey: &Survey) -> bool {
    let line = survey.light.commonest();
    let has_margin = |edges: &[usize]| edges.first().is_some_and(|&first| first > line);
    survey.dark.commonest() > 2 * line
        && has_margin(&survey.column_edges)
        && has_margin(&survey.row_edges)
}

/// Any picture at all fits a grid of single pixels, so it has to look like a maze as well.
fn is_maze(bitmap: &Bitmap, survey: &Survey, lattice: Lattice) -> bool {
    let is_walled = |length: usize, is_dark: &dyn Fn(usize) -> bool| {
        (0..length).filter(|&at| is_dark(at)).count() as f64 >= WALLED * length as f64
    };
    let walled_rows = [0, bitmap.height - 1]
        .into_iter()
        .filter(|&y| is_walled(bitmap.width, &|x| bitmap.is_dark(x, y)))
        .count();
    let walled_columns = [0, bitmap.width - 1]
        .into_iter()
        .filter(|&x| is_walled(bitmap.height, &|y| bitmap.is_dark(x, y)))
        .count();
    let tile = lattice.across.pitch.ceil() as usize;
    let has_narrow_corridors = survey.light.share_up_to(tile) >= NARROW;
    let has_narrow_walls = survey.dark.share_up_to(tile) >= NARROW;
    // Hairlines on a page have narrow walls too, but their corridors are wide.
    let is_drawing = tile == 1 && bitmap.had_margin && survey.light.commonest() > 2;
    // Tiles this fine, with their slack, would explain slanting lines as well.
    let is_slack = tile <= 4 && !lattice.explains(survey, 0.0);
    lattice.across.cells.min(lattice.down.cells) >= 3
        && walled_rows + walled_columns >= 2
        && (has_narrow_corridors || has_narrow_walls)
        && !is_drawing
        && !(is_slack && survey.light.share_up_to(3 * tile) < 0.25)
        && !(tile == 1 && bitmap.is_shaded)
}
