//! Measuring the colours in a picture.

use image::RgbImage;
use tiny_skia::Pixmap;

use crate::{
    formats::{colours::Rgb, read::evidence::Hue},
    maze::Point,
};

pub(super) fn luminance([red, green, blue]: Rgb) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// How a partly transparent colour looks on white paper.
pub(super) fn on_white(colour: Rgb, alpha: u8) -> Rgb {
    colour.map(|channel| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8)
}

/// A colour's difference from grey, as a vector. Its angle is the hue, with red along x, and its
/// length is the strength, which is 255 for pure red.
pub(super) fn tint(colour: Rgb) -> Point {
    let [red, green, blue] = colour.map(f32::from);
    Point::new(red - (green + blue) / 2.0, (green - blue) * 0.866)
}

impl Hue {
    pub const ALL: [Self; 4] = [Self::Green, Self::Blue, Self::Red, Self::Yellow];

    pub fn of(tint: Point) -> Self {
        match tint.y.atan2(tint.x).to_degrees() {
            -45.0..18.0 => Self::Red,
            18.0..72.0 => Self::Yellow,
            72.0.. | ..-175.0 => Self::Green,
            _ => Self::Blue,
        }
    }
}

/// Converts an opaque page to an RGB image.
pub(super) fn without_alpha(page: &Pixmap) -> Option<RgbImage> {
    let bytes = page.pixels().iter().flat_map(|dot| [dot.red(), dot.green(), dot.blue()]);
    RgbImage::from_raw(page.width(), page.height(), bytes.collect())
}
