//! A picture's pixels, whatever its format, as they would look on white paper.

use std::{borrow::Cow, io::Cursor};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

use super::{colour::on_white, png_rows, svg};
use crate::{
    formats::{
        colours::Rgb,
        limits::MOST_PIXELS,
        read::{ReadError, parsed::checked_size},
    },
    maze::Size,
};

/// A picture in any of the formats that can be read.
pub enum Picture<'a> {
    /// A PNG stays compressed, so that a very large one can be read a row at a time. One that may
    /// have a rotation tag does not.
    Png(&'a [u8]),
    Pixels(RgbImage),
}

impl<'a> Picture<'a> {
    /// `None` if the bytes are no kind of picture.
    pub fn open(bytes: &'a [u8]) -> Result<Option<Self>, ReadError> {
        use ImageFormat::*;
        Ok(match image::guess_format(bytes) {
            _ if bytes.starts_with(b"\x89PNG") && !png_rows::has_exif(bytes) => {
                Some(Self::Png(bytes))
            }
            _ if bytes.get(4..8) == Some(b"ftyp") => {
                return Err(ReadError::OtherPicture { kind: "HEIC or AVIF" });
            }
            Ok(Tiff) => return Err(ReadError::OtherPicture { kind: "TIFF" }),
            // Text can begin with `BM` too.
            Ok(Bmp) if !bytes.contains(&0) => None,
            Ok(format @ (Png | Jpeg | Gif | Bmp | WebP)) => {
                Some(Self::Pixels(decode(bytes, format)?))
            }
            _ => svg::draw(bytes)?.map(Self::Pixels),
        })
    }

    pub(super) fn size(&self) -> Result<Size, ReadError> {
        match self {
            Self::Png(png) => png_rows::size(png),
            Self::Pixels(pixels) => Ok(Size::new(pixels.width(), pixels.height())),
        }
    }

    pub(super) fn pixels(&self) -> Result<Cow<'_, RgbImage>, ReadError> {
        match self {
            Self::Png(png) => decode(png, ImageFormat::Png).map(Cow::Owned),
            Self::Pixels(pixels) => Ok(Cow::Borrowed(pixels)),
        }
    }

    /// Shows `see` every pixel, in no particular order.
    pub(super) fn scan(&self, mut see: impl FnMut(Rgb)) -> Result<(), ReadError> {
        match self {
            Self::Png(png) => png_rows::scan(png, see)?,
            Self::Pixels(pixels) => {
                for pixel in pixels.pixels() {
                    see(pixel.0);
                }
            }
        }
        Ok(())
    }

    /// Turns each pixel into one byte with `byte_for`. Returns the size, and the bytes row by row.
    pub(super) fn map(&self, byte_for: impl Fn(Rgb) -> u8) -> Result<(Size, Vec<u8>), ReadError> {
        match self {
            Self::Png(png) => png_rows::map(png, byte_for),
            Self::Pixels(pixels) => {
                Ok((self.size()?, pixels.pixels().map(|pixel| byte_for(pixel.0)).collect()))
            }
        }
    }
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        Self::BadPicture { cause: error.to_string().trim().into() }
    }
}

/// Decodes a picture onto white, and turns it the right way up as a phone's rotation tag says.
fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbImage, ReadError> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    checked_size(width as usize, height as usize, MOST_PIXELS)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    if !image.color().has_alpha() {
        return Ok(image.into_rgb8());
    }
    let image = image.into_rgba8();
    Ok(RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0;
        on_white([red, green, blue], alpha).into()
    }))
}
