//! Painting a maze's drawing as a PNG, in horizontal bands so that a large one needs little memory.

use std::{
    io::{self, Write},
    ops::Range,
};

use tiny_skia::{Color, FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::{
    ExportError, ExportOptions,
    drawing::{Footer, Frame, Layer, Medium, Paint, draw},
};
use crate::{
    formats::limits::MOST_PIXELS,
    maze::{Cell, Grid, Maze, Point, Progress},
};

const BAND_ROWS: u32 = 256;
/// The most pixels along a side. Many viewers refuse more, and coordinates stay exact below it.
const LONGEST_SIDE: u32 = 65_535;

/// Refuses a picture that would be too large, and says which cell size would fit.
pub(super) fn check_size(grid: Grid, options: &ExportOptions) -> Result<(), ExportError> {
    let fits = |&cell: &u32| {
        let (width, height) = Frame::picture_size(grid, cell);
        width.max(height) <= LONGEST_SIDE && width as usize * height as usize <= MOST_PIXELS
    };
    let wanted = options.cell_size.get();
    match (1..=wanted).rev().find(fits).unwrap_or(0) {
        most if most < wanted => Err(ExportError::CellSize { most }),
        _ => Ok(()),
    }
}

pub(super) fn write(
    maze: &Maze,
    route: Option<&[Cell]>,
    options: &ExportOptions,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let footer = Footer::of(maze, route, options);
    let (width, height) = footer.picture_size;
    let mut layers = draw(maze, route, Frame::of_picture(maze, options));
    layers.extend([footer.traced()].into_iter().chain(footer.rule));
    // The PNG is compressed into memory, where it is small, and only then written out, because the
    // encoder hides why a write failed.
    let mut compressed = Vec::new();
    let mut encoder = png::Encoder::new(&mut compressed, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Rows mostly repeat the one above, so no other filter is worth trying.
    encoder.set_filter(png::Filter::Up);
    let mut file = encoder.write_header().map_err(io::Error::other)?;
    let mut pixels = file.stream_writer_with_size(1 << 16).map_err(io::Error::other)?;

    let mut band =
        Pixmap::new(width, BAND_ROWS).ok_or(io::Error::from(io::ErrorKind::OutOfMemory))?;
    let cells_above =
        |row: u32| maze.grid().cell_count() as u64 * u64::from(row) / u64::from(height);
    for top in (0..height).step_by(BAND_ROWS as usize) {
        let rows = top..height.min(top + BAND_ROWS);
        band.fill(Color::WHITE);
        for layer in layers.iter() {
            paint(layer, &rows, &mut band);
        }
        let painted = band.pixels().iter().take(rows.len() * width as usize);
        let bytes: Vec<_> = painted.flat_map(|dot| [dot.red(), dot.green(), dot.blue()]).collect();
        pixels.write_all(&bytes)?;
        progress.advance(cells_above(rows.end) - cells_above(top))?;
    }
    pixels.finish().map_err(io::Error::other)?;
    file.finish().map_err(io::Error::other)?;
    Ok(out.write_all(&compressed)?)
}

/// The whole maze in the middle of a white square, with this many pixels a side.
pub(crate) fn thumbnail(maze: &Maze, side: u32) -> Option<Pixmap> {
    let (extent, room) = (maze.grid().extent(), side as f32);
    let cell = 0.9 * room / extent.x.max(extent.y);
    let origin = (Point::new(room, room) - extent * cell) * 0.5;
    let wall = if maze.style().has_tiles() { 0.0 } else { (cell / 7.0).max(0.7) };
    let layers = draw(maze, None, Frame { medium: Medium::Screen, origin, cell, wall });
    painted(layers, Point::new(room, room), 1.0)
}

/// Paints layers with smooth edges on a white picture of this `size`, all enlarged by `scale`.
pub(super) fn painted(
    layers: impl IntoIterator<Item = Layer>,
    size: Point,
    scale: f32,
) -> Option<Pixmap> {
    let mut picture =
        Pixmap::new((size.x * scale).round() as u32, (size.y * scale).round() as u32)?;
    picture.fill(Color::WHITE);
    for mut layer in layers {
        for point in layer.lines.iter_mut().flatten() {
            *point = *point * scale;
        }
        if let Paint::Stroke { width } = &mut layer.paint {
            *width *= scale;
        }
        paint(&Layer { is_crisp: false, ..layer }, &(0..picture.height()), &mut picture);
    }
    Some(picture)
}

/// Paints the part of a layer that touches these rows of the picture.
fn paint(layer: &Layer, rows: &Range<u32>, band: &mut Pixmap) {
    let reach = if let Paint::Stroke { width } = layer.paint { width } else { 0.0 };
    let (top, bottom) = (rows.start as f32 - reach, rows.end as f32 + reach);
    let mut path = PathBuilder::new();
    for line in &layer.lines {
        if line.iter().any(|point| point.y >= top) && line.iter().any(|point| point.y <= bottom) {
            path.move_to(line[0].x, line[0].y);
            for point in line[1..].iter() {
                path.line_to(point.x, point.y);
            }
        }
    }
    let Some(path) = path.finish() else { return };

    let mut brush = tiny_skia::Paint { anti_alias: !layer.is_crisp, ..Default::default() };
    let [red, green, blue] = layer.colour;
    brush.set_color_rgba8(red, green, blue, u8::MAX);
    let outline = match layer.paint {
        Paint::Fill => Some(path),
        // The stroke is turned into an outline, as a thin one would be drawn as an inexact
        // hairline.
        Paint::Stroke { width } => {
            let (line_cap, line_join) = if layer.is_crisp {
                (LineCap::Square, LineJoin::Miter)
            } else {
                (LineCap::Round, LineJoin::Round)
            };
            path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 1.0)
        }
    };
    if let Some(outline) = outline {
        let into_band = Transform::from_translate(0.0, -(rows.start as f32));
        band.fill_path(&outline, &brush, FillRule::Winding, into_band, None);
    }
}
