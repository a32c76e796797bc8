//! Telling the ink in a picture from its paper, in even light and in uneven.

use image::{RgbImage, imageops};

use super::{Picture, colour::luminance};
use crate::{
    formats::read::{
        ReadError,
        parsed::ParsedMaze,
        plane::{Plane, centre, quantile},
    },
    maze::Point,
};

/// Ink is at least this dark, on a scale where paper is 0.
pub(super) const INK: u8 = 128;

// A picture is shrunk or enlarged so that its longer side lies between these, in pixels.
const LONGEST_SIDE: u32 = 2_000;
const SHORTEST_SIDE: u32 = 600;
/// A larger picture is left to the `exact` reader, since all its colours are held in memory here.
const MOST_PIXELS: u64 = 120_000_000;
/// Fainter marks than this, as a share of the paper's brightness, are never ink.
const FAINTEST: f32 = 0.12;

/// How many times darker everything is made, so that faint lines count as ink.
const FAINT_GAIN: u8 = 4;

/// A way to look for ink.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Light {
    /// Ink is darker than one threshold for the whole picture.
    Even,
    /// Ink is darker than the paper near it, as in a photograph. The number says how near, as a
    /// share of the picture's longer side.
    Uneven(f32),
    /// Ink is lighter than one threshold for the whole picture, as with white walls on black.
    Negative,
}

impl Light {
    pub const ALL: [Self; 4] =
        [Self::Even, Self::Uneven(0.015), Self::Negative, Self::Uneven(0.07)];
}

/// A picture, resized to suit the search for a maze, with the shade of each pixel.
pub(super) struct Scan {
    pub colours: RgbImage,
    shades: Plane<u8>,
    /// How many of the original's pixels lie along one pixel here.
    pub shrunk_by: f32,
    /// The mean shade of the dark pixels, and that of the light ones.
    tones: [f32; 2],
    /// Whether much of it is of one shade, as no photograph is.
    is_drawn: bool,
    /// Whether even faint lines count as ink.
    pub takes_faint_lines: bool,
}

impl Scan {
    /// `None` if the picture is too large to be held in memory.
    pub fn of(picture: &Picture) -> Result<Option<Self>, ReadError> {
        let size = picture.size()?;
        if u64::from(size.width) * u64::from(size.height) > MOST_PIXELS {
            return Ok(None);
        }
        let original = picture.pixels()?;
        let (width, height) = original.dimensions();
        let longer = width.max(height).max(1);
        let (shrunk, enlarged) = (longer.div_ceil(LONGEST_SIDE), SHORTEST_SIDE.div_ceil(longer));
        let colours = match shrunk {
            1 => RgbImage::from_fn(width * enlarged, height * enlarged, |x, y| {
                original[(x / enlarged, y / enlarged)]
            }),
            _ => imageops::thumbnail(&*original, width.div_ceil(shrunk), height.div_ceil(shrunk)),
        };
        let shades = Plane {
            width: colours.width() as usize,
            height: colours.height() as usize,
            values: colours.pixels().map(|pixel| luminance(pixel.0)).collect(),
        };
        let mut counts = [0.0; 256];
        for &shade in shades.values.iter() {
            counts[usize::from(shade)] += 1.0;
        }
        let commonest = counts.windows(5).map(|near| near.iter().sum()).fold(0.0, f64::max);
        Ok(Some(Self {
            shrunk_by: longer as f32 / shades.width.max(shades.height).max(1) as f32,
            tones: two_tones(&counts),
            is_drawn: commonest > 0.35 * shades.values.len() as f64,
            takes_faint_lines: false,
            colours,
            shades,
        }))
    }

    /// Whether this way of finding ink can be trusted with no grid to check it against. A
    /// photograph needs `Uneven`, and a drawing needs one of the others.
    pub fn suits(&self, light: Light) -> bool {
        matches!(light, Light::Uneven(_)) != self.is_drawn
    }

    /// The middle of one of the original's pixels, in the pixels of this resized copy.
    pub fn point_at(&self, [x, y]: [u32; 2]) -> Point {
        centre((x as usize, y as usize)) * (1.0 / self.shrunk_by)
    }

    /// Converts the maze's placement from the pixels of this resized copy to the original's.
    pub fn in_picture(&self, mut parsed: ParsedMaze) -> ParsedMaze {
        parsed.placement = parsed.placement.map(|placement| placement.enlarged(self.shrunk_by));
        parsed
    }

    /// How much like ink each pixel is, from 0 for paper. From `INK` up it counts as ink.
    pub fn darkness(&self, light: Light) -> Plane<u8> {
        let [dark, pale] = self.tones;
        let between = |paper: f32, ink: f32| {
            let levels: Vec<_> = (0..=u8::MAX)
                .map(|shade| (256.0 * (f32::from(shade) - paper) / (ink - paper)) as u8)
                .collect();
            self.shades.map(|shade| levels[usize::from(shade)])
        };
        let darkness = match light {
            Light::Even => between(pale, dark),
            Light::Negative => between(dark, pale),
            Light::Uneven(share) => self.against_paper(share),
        };
        if self.takes_faint_lines {
            darkness.map(|dark| dark.saturating_mul(FAINT_GAIN))
        } else {
            darkness
        }
    }

    /// The darkness of each pixel compared with the paper near it, so that shadows are not ink.
    fn against_paper(&self, share: f32) -> Plane<u8> {
        // Spreading the light and then the dark (a morphological closing) wipes out lines, and
        // leaves shadows and desks as they are.
        let reach = (share * self.shades.width.max(self.shades.height) as f32) as usize;
        let paper = spread(spread(self.shades.clone(), reach, u8::max), reach, u8::min);
        let sample =
            |plane: &Plane<u8>| plane.values.iter().copied().step_by(7).collect::<Vec<_>>();
        let brightest = quantile(sample(&paper), 0.95).unwrap_or(0);
        // The loss is the share of the paper's brightness that a pixel lacks, out of 255.
        let mut loss = Plane::from_fn(paper.width, paper.height, |spot| match paper[spot] {
            paper if paper <= brightest / 5 => 0,
            paper => {
                (255 * u32::from(paper.saturating_sub(self.shades[spot])) / u32::from(paper)) as u8
            }
        });
        let on_paper = sample(&loss)
            .into_iter()
            .zip(sample(&paper))
            .filter(|&(_, paper)| paper > brightest / 2);
        let losses: Vec<_> = on_paper.map(|(loss, _)| f32::from(loss)).collect();
        // Rescale it, so that the paper's own grain is 0 and nearly half a strong line is `INK`.
        let grain = quantile(losses.iter().copied(), 0.35).unwrap_or(0.0);
        let inks = losses.into_iter().filter(|&loss| loss > grain + 255.0 * FAINTEST);
        let least_ink =
            (0.45 * (quantile(inks, 0.85).unwrap_or(255.0) - grain)).max(255.0 * FAINTEST);
        for loss in loss.values.iter_mut() {
            *loss = (f32::from(INK) * (f32::from(*loss) - grain) / least_ink) as u8;
        }
        loss
    }
}

/// The means of the two groups of shades that differ most (Otsu's method).
fn two_tones(counts: &[f64; 256]) -> [f32; 2] {
    let weigh = |shades: std::ops::Range<usize>| {
        let count: f64 = counts[shades.clone()].iter().sum();
        (count, shades.map(|shade| shade as f64 * counts[shade]).sum::<f64>() / count.max(1.0))
    };
    let splits = (1..256).map(|split| (weigh(0..split), weigh(split..256)));
    let apart =
        splits.map(|(dark, pale)| (dark.0 * pale.0 * (pale.1 - dark.1).powi(2), [dark.1, pale.1]));
    apart
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or([0.0, 255.0], |best| best.1.map(|tone| tone as f32))
}

/// Replaces each pixel with the maximum or minimum, as `pick` chooses, of all those within `reach`
/// across and down.
pub(super) fn spread(mut plane: Plane<u8>, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Plane<u8> {
    for _ in 0..2 {
        // Each pass trebles the reach.
        let mut done = 0;
        while done < reach {
            let (step, before) = ((2 * done + 1).min(reach - done), plane.clone());
            let rows: Vec<_> = before.rows().collect();
            for (y, row) in plane.values.chunks_mut(before.width.max(1)).enumerate() {
                let (above, below) =
                    (rows[y.saturating_sub(step)], rows[(y + step).min(rows.len() - 1)]);
                for ((own, &above), &below) in row.iter_mut().zip(above).zip(below) {
                    *own = pick(*own, pick(above, below));
                }
            }
            done += step;
        }
        plane = plane.transposed();
    }
    plane
}
