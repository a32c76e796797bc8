//! Reading mazes from pictures. Three readers are tried, from the strictest:
//!
//! 1. `exact` takes a clean picture of nothing but a square maze, at any size.
//! 2. `grid` finds a square maze among other things, or in a photograph, and checks every wall.
//! 3. `trace` lays fine tiles over walls of any shape.
//!
//! `search` tries them in turn. None of them decides the ends: each reports what it saw as evidence.

mod cells;
mod colour;
mod exact;
mod faint_lines;
mod grid;
mod grid_tiles;
mod grid_walls;
mod ink;
mod lines;
mod margin;
mod outline;
mod outside;
mod over;
mod page;
mod placement;
mod png_rows;
mod question;
mod region;
mod search;
mod source;
mod svg;
mod svg_limits;
mod trace;
mod tracing;

pub(super) use self::source::Picture;
pub(crate) use self::{
    over::{PictureFormat, STRAIGHTENED_MARGIN, own_jpeg_pixels, straightened, with_route},
    placement::Placement,
    question::Question,
};
use super::ReadError;
use crate::maze::Mask;

pub(super) fn read_mask(bytes: &[u8]) -> Result<Mask, ReadError> {
    let picture = Picture::open(bytes)?.ok_or(ReadError::NotPicture)?;
    let (size, dark) = picture.map(|colour| u8::from(colour::luminance(colour) < 128))?;
    Ok(Mask::from_pixels(size, dark.into_iter().map(|dark| dark == 1).collect()))
}
