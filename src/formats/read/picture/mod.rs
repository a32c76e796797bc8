//! Mazes in PNG pictures: dark walls on a light ground, on a regular square grid.

mod bitmap;
mod lattice;
mod pixels;
mod survey;
mod thin_walls;
mod tiles;

pub(super) use self::pixels::is_png;
use self::{
    bitmap::{Bitmap, Source},
    survey::Survey,
};
use super::{ReadError, parsed::ParsedMaze};
use crate::maze::Mask;

pub(super) fn read(png: &[u8]) -> Result<ParsedMaze, ReadError> {
    let bitmap = Bitmap::decode(png)?;
    let survey = Survey::of(&bitmap);
    // Thin walls come first, since they could also be read as tiles with very wide corridors.
    if bitmap.source != Source::OwnTiles
        && let Some(parsed) = thin_walls::read(&bitmap, &survey)
    {
        return Ok(parsed);
    }
    tiles::read(&bitmap, &survey)
}

pub(super) fn read_mask(png: &[u8]) -> Result<Mask, ReadError> {
    let (size, dark) = pixels::map(png, |colour| u8::from(pixels::luminance(colour) < 128))?;
    Ok(Mask::from_pixels(size, dark.into_iter().map(|dark| dark == 1).collect()))
}
