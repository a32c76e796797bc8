//! Decoding a PNG of any colour type a row at a time, as it would look on white paper.

use std::io::Cursor;

use png::{ColorType, Decoder, InterlaceInfo, Reader, Transformations};

use super::colour::on_white;
use crate::{
    formats::{
        colours::Rgb,
        limits::MOST_PIXELS,
        read::{ReadError, parsed::checked_size},
    },
    maze::Size,
};

type Rows<'a> = Reader<Cursor<&'a [u8]>>;

pub(super) fn size(png: &[u8]) -> Result<Size, ReadError> {
    Ok(open(png)?.1)
}

/// Whether the PNG has the metadata in which a rotation tag is kept.
pub(super) fn has_exif(png: &[u8]) -> bool {
    open(png).is_ok_and(|(reader, _)| reader.info().exif_metadata.is_some())
}

/// Shows `see` every pixel, in no particular order.
pub(super) fn scan(png: &[u8], mut see: impl FnMut(Rgb)) -> Result<(), ReadError> {
    let (mut reader, _) = open(png)?;
    let colour_type = reader.output_color_type().0;
    while let Some(row) = reader.next_row().map_err(damaged)? {
        for colour in colours(row.data(), colour_type) {
            see(colour);
        }
    }
    Ok(())
}

/// Turns each pixel into one byte with `byte_for`. Returns the size, and the bytes row by row.
pub(super) fn map(png: &[u8], byte_for: impl Fn(Rgb) -> u8) -> Result<(Size, Vec<u8>), ReadError> {
    let (mut reader, size) = open(png)?;
    let colour_type = reader.output_color_type().0;
    let (width, area) = (size.width as usize, size.width as usize * size.height as usize);
    let mut bytes = if reader.info().interlaced { vec![0; area] } else { Vec::with_capacity(area) };
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        let converted = colours(row.data(), colour_type).map(&byte_for);
        match row.interlace() {
            InterlaceInfo::Null(_) => bytes.extend(converted),
            InterlaceInfo::Adam7(pass) => {
                let converted: Vec<_> = converted.collect();
                png::expand_interlaced_row(&mut bytes, width, &converted, pass, 8);
            }
        }
    }
    if bytes.len() == area { Ok((size, bytes)) } else { Err(damaged("its pixels are cut short")) }
}

fn open(png: &[u8]) -> Result<(Rows<'_>, Size), ReadError> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let size = checked_size(width as usize, height as usize, MOST_PIXELS)?;
    let reader = decoder.read_info().map_err(damaged)?;
    // An animation's first frame could be smaller than the picture.
    let frame = reader.info().frame_control.map(|frame| (frame.width, frame.height));
    if frame.is_some_and(|frame| frame != (width, height)) {
        return Err(damaged("its pixels are cut short"));
    }
    Ok((reader, size))
}

fn colours(row: &[u8], colour_type: ColorType) -> impl Iterator<Item = Rgb> {
    row.chunks_exact(colour_type.samples()).map(move |samples| match *samples {
        [grey, alpha] => on_white([grey; 3], alpha),
        [red, green, blue] => [red, green, blue],
        [red, green, blue, alpha] => on_white([red, green, blue], alpha),
        _ => [samples[0]; 3],
    })
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::BadPicture { cause: cause.to_string() }
}
