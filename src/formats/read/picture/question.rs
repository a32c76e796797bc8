//! The question that a picture raises when it does not show its maze's ends: a copy to show, with
//! the walls that were read drawn over it, and the ends that seem likely.

use image::{RgbImage, codecs::jpeg::JpegEncoder, imageops};

use super::{placement::Placement, source::Picture};
use crate::{
    formats::read::{Note, ReadOptions, parsed::ParsedMaze},
    maze::{Point, Position, Side, Size},
};

/// The longer side of the copy that is shown, in pixels.
const SHOWN_SIDE: f32 = 1_400.0;
const WALL_COLOUR: [u8; 3] = [0, 140, 255];
/// Half the width at which a thin wall is drawn, in cells.
const HALF_WALL: f32 = 0.07;

pub(crate) struct Question {
    /// The copy to show, as a JPEG.
    pub jpeg: Vec<u8>,
    /// The size of the original picture, in whose pixels the ends are given.
    pub size: Size,
    /// Whether any walls were found to draw.
    pub has_walls: bool,
    /// The start and then the goal, as far as any is likely.
    pub likely_ends: Vec<Position>,
    pub notes: Vec<Note>,
}

impl Question {
    /// `None` unless `file` is a picture that can be shown.
    pub fn about(file: &[u8], options: &ReadOptions) -> Option<Self> {
        let picture = Picture::open(file).ok()??;
        let pixels = picture.pixels().ok()?;
        let size = Size::new(pixels.width(), pixels.height());
        let scale = SHOWN_SIDE / size.width.max(size.height) as f32;
        let [width, height] =
            [size.width, size.height].map(|side| (side as f32 * scale).ceil() as u32);
        let mut shown = if scale < 1.0 {
            imageops::thumbnail(&*pixels, width, height)
        } else {
            imageops::resize(&*pixels, width, height, imageops::FilterType::Nearest)
        };

        let (mut likely_ends, mut notes, mut has_walls) = (Vec::new(), Vec::new(), false);
        if let Ok(parsed) = picture.read(options)
            && let Some(placement) = parsed.placement
        {
            draw_walls(&mut shown, &parsed, placement.enlarged(scale));
            for cell in parsed.likely_ends() {
                let Point { x, y } = placement.apply(parsed.layout.grid().centre(cell));
                likely_ends.push(Position::new(
                    (x as u32).min(size.width - 1),
                    (y as u32).min(size.height - 1),
                ));
            }
            (notes, has_walls) = (parsed.notes, true);
        }
        let mut jpeg = Vec::new();
        shown.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 85)).ok()?;
        Some(Self { jpeg, size, has_walls, likely_ends, notes })
    }
}

/// Tints the pixels that were read as wall.
fn draw_walls(shown: &mut RgbImage, parsed: &ParsedMaze, placement: Placement) {
    let (layout, grid, to_grid) = (&parsed.layout, parsed.layout.grid(), placement.inverse());
    let is_floor = |point| grid.cell_at(point).is_some_and(|cell| !layout.is_solid(cell));
    let is_wall = |at: Point| {
        let Some(cell) = grid.cell_at(at) else { return false };
        if layout.is_solid(cell) {
            // The page round a traced maze is solid too, so only what borders the floor is shown.
            let steps = [
                (1.0, 0.0),
                (0.0, 1.0),
                (-1.0, 0.0),
                (0.0, -1.0),
                (1.0, 1.0),
                (-1.0, 1.0),
                (1.0, -1.0),
                (-1.0, -1.0),
            ];
            return steps.into_iter().any(|(x, y)| is_floor(at + Point::new(x, y)));
        }
        let (x, y) = (at.x.fract(), at.y.fract());
        let sides =
            [(Side::NORTH, y), (Side::EAST, 1.0 - x), (Side::SOUTH, 1.0 - y), (Side::WEST, x)];
        !parsed.style.has_tiles()
            && sides.into_iter().any(|(side, distance)| {
                distance < HALF_WALL
                    && !layout.open_sides(cell).contains(side)
                    && !parsed.doors.contains(&(cell, side))
            })
    };
    for (x, y, pixel) in shown.enumerate_pixels_mut() {
        if is_wall(to_grid.apply(Point::new(x as f32 + 0.5, y as f32 + 0.5))) {
            pixel.0 = [0, 1, 2].map(|channel| pixel[channel].midpoint(WALL_COLOUR[channel]));
        }
    }
}
