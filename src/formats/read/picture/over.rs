//! Reusing the picture that a maze was read from: drawing a route on it, or straightening it to lie
//! under the maze in the game.

use std::{io::Cursor, path::Path};

use image::{
    ColorType, ImageDecoder, ImageFormat, Rgb, RgbImage, RgbaImage,
    buffer::ConvertBuffer,
    codecs::jpeg::{JpegDecoder, JpegEncoder},
    imageops,
};
use tiny_skia::{ColorU8, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Picture, Placement, colour::without_alpha};
use crate::{
    formats::read::{Import, ReadError},
    maze::{Cell, Grid, Maze, Point},
};

/// The margin round the maze in a straightened picture, in cells.
pub(crate) const STRAIGHTENED_MARGIN: f32 = 0.5;
/// The longer side of a straightened picture, in pixels. It is small enough for the picture to be
/// kept in a browser's storage.
const STRAIGHTENED_SIDE: f32 = 1_000.0;
/// No JPEG that Scurry makes for itself has a longer side, and WebGL2 may take no larger texture.
const LONGEST_OWN_SIDE: u32 = 2_048;
const ROUTE_COLOUR: [u8; 3] = [226, 32, 96];

/// A kind of picture that a route can be drawn in.
#[derive(Clone, Copy)]
pub(crate) struct PictureFormat(ImageFormat);

impl PictureFormat {
    pub fn of(path: &Path) -> Option<Self> {
        use ImageFormat::*;
        let format = ImageFormat::from_path(path).ok()?;
        matches!(format, Png | Jpeg | Gif | Bmp | WebP).then_some(Self(format))
    }
}

fn pixels_of(file: &[u8]) -> Result<RgbImage, ReadError> {
    Ok(Picture::open(file)?.ok_or(ReadError::NotPicture)?.pixels()?.into_owned())
}

/// The line along a route, in cells.
fn route_on_grid(import: &Import, route: &[Cell]) -> Vec<Point> {
    let mut line: Vec<_> = route.iter().map(|&cell| import.maze.grid().centre(cell)).collect();
    if import.is_traced() {
        ease(&mut line, &import.maze);
    }
    line
}

impl Import {
    /// The pixels that a route passes through, one for each of its cells, if the maze was read from a
    /// picture.
    pub fn route_pixels(&self, route: &[Cell]) -> Option<Vec<[u32; 2]>> {
        let placement = self.placement?;
        let pixels = route_on_grid(self, route).into_iter().map(|point| placement.apply(point));
        Some(pixels.map(|Point { x, y }| [x as u32, y as u32]).collect())
    }
}

/// Draws a route on `file`, the picture that `import` was read from, and returns the new file.
pub(crate) fn with_route(
    file: &[u8],
    (import, placement): (&Import, Placement),
    route: &[Cell],
    PictureFormat(format): PictureFormat,
) -> Result<Vec<u8>, ReadError> {
    let (maze, route) = (&import.maze, route_on_grid(import, route));
    // The width of the route's line, in cells.
    let width = if import.is_traced() {
        0.9
    } else if maze.style().has_tiles() {
        0.45
    } else {
        0.25
    };
    let pixels = pixels_of(file)?;
    let mut page = Pixmap::new(pixels.width(), pixels.height()).ok_or(ReadError::NoWalls)?;
    for (dot, &Rgb([red, green, blue])) in page.pixels_mut().iter_mut().zip(pixels.pixels()) {
        *dot = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    }
    drop(pixels);
    let mut paint = Paint::default();
    let [red, green, blue] = ROUTE_COLOUR;
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    // The route is drawn in short stretches, each at its own width, since the far side of a
    // photograph has smaller cells.
    for first in (0..route.len()).step_by(8) {
        let stretch = route[first..].iter().take(9).map(|&point| placement.apply(point));
        let mut path = PathBuilder::new();
        for Point { x, y } in stretch {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let width = (width * placement.scale_at(route[first])).max(1.0);
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            page.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }
    let mut written = Cursor::new(Vec::new());
    without_alpha(&page).ok_or(ReadError::NoWalls)?.write_to(&mut written, format)?;
    Ok(written.into_inner())
}

/// The shortest way over fine tiles is a staircase that scrapes each wall. This smooths it, and
/// moves it out into the corridor.
fn ease(route: &mut [Point], maze: &Maze) {
    const CLEARANCE: f32 = 2.0;
    let is_open = |point| maze.grid().cell_at(point).is_some_and(|cell| !maze.is_solid(cell));
    let near = (-2..=2_i8).flat_map(|y| (-2..=2_i8).map(move |x| Point::new(x.into(), y.into())));
    let inner = 1..route.len().saturating_sub(1);
    for index in std::iter::repeat_n(inner, 12).flatten() {
        let smooth = route[index].lerp(route[index - 1].lerp(route[index + 1], 0.5), 0.5);
        let tile = Point::new(smooth.x.floor() + 0.5, smooth.y.floor() + 0.5);
        let walls = near.clone().map(|step| tile + step).filter(|&middle| !is_open(middle));
        let push =
            |wall: Point| (smooth - wall).unit() * (CLEARANCE - smooth.distance(wall)).max(0.0);
        let moved = walls.fold(smooth, |point, wall| point + push(wall) * 0.15);
        if is_open(smooth) && is_open(moved) {
            route[index] = moved;
        }
    }
}

/// A JPEG of the part of the picture that the grid covers, as if seen from straight above.
pub(crate) fn straightened(
    file: &[u8],
    placement: Placement,
    grid: Grid,
) -> Result<Vec<u8>, ReadError> {
    let (pixels, margin) = (pixels_of(file)?, Point::new(STRAIGHTENED_MARGIN, STRAIGHTENED_MARGIN));
    let extent = grid.extent() + margin * 2.0;
    let scale = STRAIGHTENED_SIDE / extent.x.max(extent.y);
    let [width, height] = [extent.x, extent.y].map(|side| (side * scale).ceil() as u32);
    let colour = |x: u32, y: u32| {
        let at =
            placement.apply(Point::new(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / scale) - margin);
        let inside = |at: f32, side: u32| (at - 0.5).min(side as f32 - 1.0).max(0.0);
        imageops::interpolate_bilinear(
            &pixels,
            inside(at.x, pixels.width()),
            inside(at.y, pixels.height()),
        )
    };
    let flat = RgbImage::from_fn(width, height, |x, y| colour(x, y).unwrap_or(Rgb([u8::MAX; 3])));
    let mut written = Vec::new();
    flat.write_with_encoder(JpegEncoder::new_with_quality(&mut written, 70))?;
    Ok(written)
}

/// Decodes a JPEG that Scurry made, to lie under a maze or to ask where its ends are. `None` if it
/// is damaged, or larger than those are.
pub(crate) fn own_jpeg_pixels(jpeg: &[u8]) -> Option<RgbaImage> {
    let decoder = JpegDecoder::new(Cursor::new(jpeg)).ok()?;
    let (width, height) = decoder.dimensions();
    if decoder.color_type() != ColorType::Rgb8 || width.max(height) > LONGEST_OWN_SIDE {
        return None;
    }
    let mut pixels = RgbImage::new(width, height);
    decoder.read_image(&mut pixels).ok()?;
    Some(pixels.convert())
}
