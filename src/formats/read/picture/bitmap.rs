//! A picture reduced to walls, ground and marks, and cut down to the maze.

use std::rc::Rc;

use super::pixels;
use crate::{
    formats::{
        colours::{self, Rgb},
        mark::Mark,
        picture_margin,
        read::{
            ReadError,
            parsed::{Marks, Place},
        },
    },
    maze::Cell,
};

/// Walls differ from the ground by at least this much brightness, out of 255.
const LEAST_CONTRAST: u8 = 48;

// What a pixel can be. These are bytes because the decoder puts interlaced bytes in order.
pub(super) const LIGHT: u8 = 0;
pub(super) const DARK: u8 = 1;
const FLOOR: u8 = 2;
const START: u8 = 3;
const GOAL: u8 = 4;
const CRUMB: u8 = 5;

/// Who drew a picture. Scurry's own say by their colours what they are, and have marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    OwnTiles,
    OwnThinWalls,
    Other,
}

#[derive(Clone)]
pub(super) struct Bitmap {
    pub source: Source,
    pub width: usize,
    pub height: usize,
    /// Whether there was light ground on all four sides.
    pub had_margin: bool,
    /// Whether much of it is neither dark nor light, as in a photograph.
    pub is_shaded: bool,
    pixels: Rc<Vec<u8>>,
    /// Where the top left of the maze is in `pixels`.
    origin: usize,
    stride: usize,
}

/// Lies between luminance and the strongest channel, so that a red or blue marker is not a wall.
fn brightness(colour: Rgb) -> u8 {
    pixels::luminance(colour).midpoint(colour[0].max(colour[1]).max(colour[2]))
}

impl Bitmap {
    /// Decodes twice, which takes less memory than keeping the colours.
    pub fn decode(png: &[u8]) -> Result<Self, ReadError> {
        let (mut counts, mut source) = ([0_usize; 256], Source::Other);
        let mut has_rules = false;
        pixels::scan(png, |colour| {
            counts[usize::from(brightness(colour))] += 1;
            match colour {
                colours::ROCK => source = Source::OwnTiles,
                colours::LINE => source = Source::OwnThinWalls,
                colours::RULE => has_rules = true,
                _ => {}
            }
        })?;
        if has_rules && source != Source::Other {
            return Err(ReadError::PicturedExtras);
        }
        let mut present = (0..=u8::MAX).filter(|&level| counts[usize::from(level)] > 0);
        let (darkest, lightest) = (present.next().zip(present.next_back()))
            .filter(|(darkest, lightest)| lightest - darkest >= LEAST_CONTRAST)
            .ok_or(ReadError::NoWalls)?;
        let third = (lightest - darkest) / 3;
        let middling: usize =
            counts[usize::from(darkest + third)..usize::from(lightest - third)].iter().sum();
        let threshold = darkest.midpoint(lightest);
        let (size, pixels) = pixels::map(png, |colour| match colour {
            _ if source == Source::Other => u8::from(brightness(colour) <= threshold),
            colours::LINE | colours::ROCK => DARK,
            colours::FLOOR | colours::ROUTE => FLOOR,
            colours::MOUSE => START,
            colours::CHEESE => GOAL,
            colours::CRUMB => CRUMB,
            // The floor is warmer than the paper, and stays so under the soft edge of a route.
            [red, _, blue] if red > blue.saturating_add(8) && brightness(colour) > threshold => {
                FLOOR
            }
            _ => u8::from(brightness(colour) <= threshold),
        })?;
        let is_shaded = middling > pixels.len() / 8;
        Self::cropped(pixels, size.width as usize, source, is_shaded).ok_or(ReadError::NoWalls)
    }

    fn cropped(pixels: Vec<u8>, stride: usize, source: Source, is_shaded: bool) -> Option<Self> {
        let is_drawn = |&pixel: &u8| pixel != LIGHT;
        let rows = pixels.chunks(stride);
        let left = rows.clone().filter_map(|row| row.iter().position(is_drawn)).min()?;
        let right = rows.clone().filter_map(|row| row.iter().rposition(is_drawn)).max()?;
        let top = pixels.iter().position(is_drawn)? / stride;
        let bottom = pixels.iter().rposition(is_drawn)? / stride;
        Some(Self {
            source,
            is_shaded,
            width: right - left + 1,
            height: bottom - top + 1,
            had_margin: left > 0 && top > 0 && right + 1 < stride && bottom + 1 < rows.len(),
            origin: top * stride + left,
            stride,
            pixels: Rc::new(pixels),
        })
    }

    /// The same with the bare rows and columns round a masked maze, if the picture is still as
    /// Scurry wrote it with cells and walls of these sizes.
    pub fn with_whole_grid(&self, cell: usize, wall: usize) -> Option<Self> {
        let margin = picture_margin(cell as u32) as usize;
        let first = margin.checked_sub(wall.div_ceil(2))?;
        let whole = |length: usize, drawn_from: usize, drawn: usize| {
            let (cells, skipped) =
                (length.checked_sub(2 * margin)?, drawn_from.checked_sub(first)?);
            (cells % cell == 0 && skipped % cell == 0 && skipped + drawn <= cells + wall)
                .then_some(cells + wall)
        };
        Some(Self {
            width: whole(self.stride, self.origin % self.stride, self.width)?,
            height: whole(self.pixels.len() / self.stride, self.origin / self.stride, self.height)?,
            origin: first * self.stride + first,
            ..self.clone()
        })
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[self.origin + y * self.stride..][..self.width]
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.row(y)[x] == DARK
    }

    /// The marks, given the cell that each pixel is in.
    pub fn marks(&self, cell_at: impl Fn(usize, usize) -> Cell) -> Marks {
        let mut marks = Marks::default();
        for y in (0..self.height).filter(|_| self.source != Source::Other) {
            for (x, &pixel) in self.row(y).iter().enumerate() {
                let mark = match pixel {
                    START => Mark::Start,
                    GOAL => Mark::Goal,
                    CRUMB => Mark::Crumb,
                    _ => continue,
                };
                let index = self.origin + y * self.stride + x;
                let place =
                    Place { line: index / self.stride + 1, column: index % self.stride + 1 };
                marks.add(mark, cell_at(x, y), place);
            }
        }
        marks
    }
}
