//! Reading mazes from pictures. Three readers are tried, from the strictest:
//!
//! 1. `exact` takes a clean picture of nothing but a square maze, at any size.
//! 2. `grid` finds a square maze among other things, or in a photograph, and checks every wall.
//! 3. `trace` lays fine tiles over walls of any shape.

mod cells;
mod colour;
mod exact;
mod grid;
mod grid_tiles;
mod grid_walls;
mod ink;
mod lines;
mod margin;
mod outline;
mod over;
mod placement;
mod png_rows;
mod region;
mod source;
mod svg;
mod trace;

pub(super) use self::source::Picture;
use self::{
    exact::Reading,
    ink::{Light, Scan},
    region::Region,
};
pub(crate) use self::{
    over::{PictureFormat, STRAIGHTENED_MARGIN, straightened, straightened_pixels, with_route},
    placement::Placement,
};
use super::{ReadError, parsed::ParsedMaze};
use crate::maze::Mask;

impl Picture<'_> {
    /// Reads the maze with the strictest reader that succeeds.
    pub fn read(&self) -> Result<ParsedMaze, ReadError> {
        let likely = match exact::read(self)? {
            Reading::Sure(parsed) => return Ok(parsed),
            Reading::Likely(parsed) => Some(parsed),
            Reading::None => None,
        };
        let Some(scan) = Scan::of(self)? else { return likely.ok_or(ReadError::NoGrid) };
        let likely_has_margin = likely.as_ref().is_some_and(margin::may_be_in);
        // `regions` collects those that gave no maze on a grid, for tracing. `doubtful` is the
        // first maze that may have the page round it read as floor.
        let (mut regions, mut doubtful) = (Vec::new(), None);
        for region in Light::ALL.into_iter().flat_map(|light| Region::all(&scan, light)) {
            let has_rival = doubtful.is_some() || likely_has_margin;
            match grid::read(&region).map(|parsed| scan.in_picture(parsed)) {
                Some(parsed) if margin::may_be_in(&parsed) => doubtful = doubtful.or(Some(parsed)),
                Some(parsed) if !has_rival || margin::is_maze_alone(&parsed) => return Ok(parsed),
                _ => regions.push(region),
            }
        }
        let traced = || {
            let traces = regions.iter().filter(|region| scan.suits(region.light));
            let best = traces.filter_map(trace::read).min_by_key(|&(doubts, _)| doubts);
            best.map(|(doubts, parsed)| (doubts, scan.in_picture(parsed)))
        };
        match doubtful.or(likely) {
            // The frame may be all that lay on the grid, so a confident tracing is preferred.
            Some(likely) if margin::is_framed(&likely) => Ok(traced()
                .filter(|(doubts, _)| doubts.is_sure())
                .map_or(likely, |(_, parsed)| parsed)),
            Some(likely) => Ok(likely),
            None => traced().map(|(_, parsed)| parsed).ok_or(ReadError::NoGrid),
        }
    }
}

pub(super) fn read_mask(bytes: &[u8]) -> Result<Mask, ReadError> {
    let picture = Picture::open(bytes)?.ok_or(ReadError::NotPicture)?;
    let (size, dark) = picture.map(|colour| u8::from(colour::luminance(colour) < 128))?;
    Ok(Mask::from_pixels(size, dark.into_iter().map(|dark| dark == 1).collect()))
}
