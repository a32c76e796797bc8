//! A picture reduced to one byte a pixel (wall, ground or mark), and cropped to the maze.

use std::rc::Rc;

use crate::{
    formats::{
        colours::{self, Rgb},
        limits::picture_margin,
        mark::Mark,
        read::{
            ReadError,
            evidence::Hue,
            parsed::{Location, Marks},
            picture::{
                Picture, Placement,
                colour::{luminance, tint},
            },
        },
    },
    maze::{Cell, Point},
};

/// Walls differ from the ground by at least this much brightness, out of 255.
const LEAST_CONTRAST: u8 = 48;
/// A picture with more levels of brightness than this has been smoothed or photographed.
const MOST_FLAT_SHADES: usize = 8;

// The kinds of pixel. They are bytes and not an enum, since the PNG decoder de-interlaces bytes.
pub(super) const LIGHT: u8 = 0;
pub(super) const DARK: u8 = 1;
const FLOOR: u8 = 2;
const START: u8 = 3;
const GOAL: u8 = 4;
const CRUMB: u8 = 5;

/// Who drew a picture. Scurry's own exports use exact colours, which tell the kind of wall and show
/// the start, goals and crumbs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    OwnTiles,
    OwnThinWalls,
    Other,
}

/// A picture's pixels, sorted into kinds. The width, height and rows are those of the cropped part.
#[derive(Clone)]
pub(super) struct Bitmap {
    pub source: Source,
    pub width: usize,
    pub height: usize,
    /// Whether there was light ground on all four sides.
    pub had_margin: bool,
    /// Whether much of it is neither dark nor light, as in a photograph.
    pub is_shaded: bool,
    /// Whether much of it is of one pale shade, which may be walls that were taken for floor.
    pub has_pale_ink: bool,
    /// Whether it has only a few shades, and so no smoothing.
    pub is_flat: bool,
    /// Whether a small part of it is strongly coloured, and so may mark the ends.
    pub has_marks: bool,
    /// Whether some marks are neither green nor red, and so are not plainly a start or a goal.
    pub has_other_marks: bool,
    pixels: Rc<Vec<u8>>,
    /// Where the top left of the maze is in `pixels`.
    origin: usize,
    /// The width of the whole picture, which is the length of a row of `pixels`.
    stride: usize,
}

/// A brightness halfway between the luminance and the strongest channel. By luminance alone, a red
/// or blue marker would be dark enough to be a wall.
fn brightness(colour: Rgb) -> u8 {
    luminance(colour).midpoint(colour[0].max(colour[1]).max(colour[2]))
}

fn is_strong([red, green, blue]: Rgb) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) > 90
}

impl Bitmap {
    /// Sorts a picture's pixels into kinds, or gives `None` if it has too little contrast. The
    /// picture is decoded twice, which takes less memory than keeping its colours.
    pub fn decode(picture: &Picture) -> Result<Option<Self>, ReadError> {
        let (mut counts, mut rocks, mut lines) = ([0_usize; 256], 0, 0);
        let (mut has_rules, mut has_other_marks, mut coloured) = (false, false, 0);
        picture.scan(|colour| {
            counts[usize::from(brightness(colour))] += 1;
            if is_strong(colour) {
                coloured += 1;
                has_other_marks |= matches!(Hue::of(tint(colour)), Hue::Blue | Hue::Yellow);
            }
            match colour {
                colours::ROCK => rocks += 1,
                colours::LINE => lines += 1,
                colours::RULE => has_rules = true,
                _ => {}
            }
        })?;
        // A photograph has these colours too, but among many others of the same brightness.
        let is_own = |colour, count: usize| 2 * count > counts[usize::from(brightness(colour))];
        let source = match (is_own(colours::ROCK, rocks), is_own(colours::LINE, lines)) {
            (true, _) if rocks > lines => Source::OwnTiles,
            (_, true) => Source::OwnThinWalls,
            _ => Source::Other,
        };
        // Scurry draws that line only under a maze with more than walls, which would be misread.
        if has_rules && source != Source::Other {
            return Err(ReadError::PicturedExtras);
        }
        let mut present = (0..=u8::MAX).filter(|&level| counts[usize::from(level)] > 0);
        let is_flat = present.clone().count() <= MOST_FLAT_SHADES;
        let (darkest, lightest) =
            present.next().zip(present.next_back()).ok_or(ReadError::NoWalls)?;
        if lightest - darkest < LEAST_CONTRAST {
            return Ok(None);
        }
        let area: usize = counts.iter().sum();
        let has_marks = coloured > 0 && coloured < area / 4;
        let third = (lightest - darkest) / 3;
        let middling: usize =
            counts[usize::from(darkest + third)..usize::from(lightest - third)].iter().sum();
        let threshold = darkest.midpoint(lightest);
        let dark: usize = counts[..=usize::from(threshold)].iter().sum();
        let pale_shades = usize::from(threshold) + 1..usize::from(lightest - LEAST_CONTRAST / 2);
        let has_pale_ink = counts
            .get(pale_shades)
            .unwrap_or_default()
            .iter()
            .any(|&count| count > dark / 50 + coloured);
        let (size, pixels) = picture.map(|colour| match colour {
            _ if source == Source::Other && coloured < area / 50 && is_strong(colour) => {
                match Hue::of(tint(colour)) {
                    Hue::Green => START,
                    Hue::Red => GOAL,
                    Hue::Blue | Hue::Yellow => FLOOR,
                }
            }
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
        let bitmap = Self::cropped(pixels, size.width as usize, source);
        Ok(bitmap.map(|bitmap| Self {
            is_shaded,
            has_pale_ink,
            is_flat,
            has_marks,
            has_other_marks,
            ..bitmap
        }))
    }

    /// Crops away the light margin. `None` if the whole picture is light.
    fn cropped(pixels: Vec<u8>, stride: usize, source: Source) -> Option<Self> {
        let is_drawn = |&pixel: &u8| pixel != LIGHT;
        let rows = pixels.chunks(stride);
        let left = rows.clone().filter_map(|row| row.iter().position(is_drawn)).min()?;
        let right = rows.clone().filter_map(|row| row.iter().rposition(is_drawn)).max()?;
        let top = pixels.iter().position(is_drawn)? / stride;
        let bottom = pixels.iter().rposition(is_drawn)? / stride;
        Some(Self {
            source,
            is_shaded: false,
            has_pale_ink: false,
            is_flat: false,
            has_marks: false,
            has_other_marks: false,
            width: right - left + 1,
            height: bottom - top + 1,
            had_margin: left > 0 && top > 0 && right + 1 < stride && bottom + 1 < rows.len(),
            origin: top * stride + left,
            stride,
            pixels: Rc::new(pixels),
        })
    }

    /// Undoes the cropping of empty rows and columns round a maze that fills a shape, such as a
    /// heart. `None` unless the picture is still as Scurry wrote it, with cells and walls of these
    /// sizes in pixels.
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

    /// Maps cells to the picture's pixels, for a grid that begins `inset` pixels from the cropped
    /// top left and has cells of `pitch` pixels across and down.
    pub fn placement(&self, inset: f64, pitch: [f64; 2]) -> Placement {
        let [left, top] = [self.origin % self.stride, self.origin / self.stride]
            .map(|at| (at as f64 + inset) as f32);
        Placement::SAME
            .measured(Point::new(left, top), Point::new(pitch[0] as f32, pitch[1] as f32))
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[self.origin + y * self.stride..][..self.width]
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.row(y)[x] == DARK
    }

    /// The starts, goals and crumbs in the picture. `cell_at` gives the cell that a pixel is in.
    pub fn marks(&self, cell_at: impl Fn(usize, usize) -> Cell) -> Marks {
        let mut marks = Marks::default();
        for y in (0..self.height).filter(|_| self.source != Source::Other || self.has_marks) {
            for (x, &pixel) in self.row(y).iter().enumerate() {
                let mark = match pixel {
                    START => Mark::Start,
                    GOAL => Mark::Goal,
                    CRUMB => Mark::Crumb,
                    _ => continue,
                };
                let index = self.origin + y * self.stride + x;
                let place =
                    Location { line: index / self.stride + 1, column: index % self.stride + 1 };
                marks.add(mark, cell_at(x, y), place);
            }
        }
        marks
    }
}
