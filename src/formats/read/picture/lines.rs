//! Finding evenly spaced lines in a straightened picture, along one axis.
//!
//! Walls begin at the same point of each cell, and end at another. If the axis is wound round a
//! circle once for each cell, those edges bunch together, and at other rates they spread out. This
//! is a Fourier transform, whose peak gives the number of cells.

use std::f32::consts::TAU;

use crate::{
    formats::read::plane::{Plane, quantile},
    maze::Point,
};

/// The smallest spacing of lines that is looked for, in pixels.
const FINEST_PITCH: f32 = 3.0;
/// The step from one rate to the next, in turns along the whole picture.
const STEP: f32 = 0.1;
/// How tightly the edges must bunch, on a scale from 0 for scattered edges to 1 for a perfect grid.
const LEAST_BUNCHING: f32 = 0.6;

/// Where ink begins and ends along the rows of a picture.
pub(super) struct Edges {
    /// For each column, the number of rows in which ink begins there.
    beginnings: Vec<f32>,
    /// For each column, the number of rows in which ink ends there.
    ends: Vec<f32>,
    /// The usual thickness of a wall, in pixels.
    pub wall_pixels: f32,
    /// The usual width of a corridor, in pixels.
    pub corridor_pixels: f32,
}

/// The grid lines along one axis.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    /// Where the first line lies, in pixels.
    pub first: f32,
    /// The distance from one line to the next, in pixels.
    pub pitch: f32,
    /// How many cells lie between the first line and the last.
    pub cells: usize,
}

/// The even spacing that the edges show.
pub(super) struct Spacing {
    /// How many times the pattern repeats along the picture.
    turns: f32,
    /// Where in a repeat the walls begin, as a share of it.
    begins: f32,
    /// How thick the walls are, as a share of a repeat.
    pub wall_share: f32,
    /// The length of one repeat, in pixels.
    pub pitch: f32,
}

impl Edges {
    pub fn of(ink: &Plane<bool>) -> Option<Self> {
        let (mut beginnings, mut ends) = (vec![0.0; ink.width + 1], vec![0.0; ink.width + 1]);
        let (mut walls, mut corridors) = (Vec::new(), Vec::new());
        for row in ink.rows() {
            let mut x = 0;
            for run in row.chunk_by(bool::eq) {
                let end = x + run.len();
                if run[0] {
                    beginnings[x] += 1.0;
                    ends[end] += 1.0;
                    walls.push(run.len() as f32);
                } else if x > 0 && end < row.len() {
                    corridors.push(run.len() as f32);
                }
                x = end;
            }
        }
        Some(Self {
            beginnings,
            ends,
            wall_pixels: quantile(walls, 0.3)?,
            corridor_pixels: quantile(corridors, 0.33)?,
        })
    }

    fn length(&self) -> f32 {
        (self.ends.len() - 1) as f32
    }

    /// Winds the axis round a circle `turns` times, and sums the beginnings and the ends as
    /// vectors. A long sum means that they bunch together.
    fn fourier_sums(&self, turns: f32) -> [Point; 2] {
        let (sine, cosine) = (TAU * turns / self.length()).sin_cos();
        let (mut at, mut sums) = (Point::new(1.0, 0.0), [Point::default(); 2]);
        for (&beginnings, &ends) in self.beginnings.iter().zip(&self.ends) {
            sums = [sums[0] + at * beginnings, sums[1] + at * ends];
            at = Point::new(at.x * cosine - at.y * sine, at.x * sine + at.y * cosine);
        }
        sums
    }

    /// The widest spacing at which the edges bunch well. A half or a third of the true spacing
    /// bunches them too, so the very best score may not be the right one.
    pub fn spacing(&self) -> Option<Spacing> {
        let finest = FINEST_PITCH.max(0.6 * self.wall_pixels).max(0.3 * self.corridor_pixels);
        let rates: Vec<_> = (17..(self.length() / finest / STEP) as usize)
            .map(|steps| steps as f32 * STEP)
            .collect();
        let total = 2.0 * self.ends.iter().sum::<f32>();
        let bunching = |&turns: &f32| {
            self.fourier_sums(turns).iter().map(|sum| sum.length()).sum::<f32>() / total
        };
        let scores: Vec<_> = rates.iter().map(bunching).collect();
        let least = LEAST_BUNCHING.max(0.88 * scores.iter().copied().fold(0.0, f32::max));
        let is_peak = |near: &[f32]| near[1] >= least.max(near[0]).max(near[2]);
        let turns = rates[scores.windows(3).position(is_peak)? + 1];
        let [begins, ends] = self.fourier_sums(turns).map(share_of_turn);
        // A hairline can measure slightly negative, and must not wrap round to a whole cell.
        let wall_share = (ends - begins + 0.15).rem_euclid(1.0) - 0.15;
        Some(Spacing { turns, begins, wall_share, pitch: self.length() / turns })
    }

    /// The grid lines that run along the middles of thin walls.
    pub fn wall_lines(&self, spacing: &Spacing) -> Option<Lines> {
        self.lines(spacing.turns, spacing.begins + spacing.wall_share / 2.0)
    }

    /// The grid lines between tiles, where one repeat of the spacing holds this many `tiles`.
    pub fn tile_lines(&self, spacing: &Spacing, tiles: f32) -> Option<Lines> {
        let [beginnings, ends] = self.fourier_sums(tiles * spacing.turns);
        self.lines(tiles * spacing.turns, share_of_turn(beginnings + ends))
    }

    /// The lines at this rate and offset. `None` unless there is one near each end of the picture.
    fn lines(&self, turns: f32, offset: f32) -> Option<Lines> {
        let (first, pitch) = (offset - offset.round(), self.length() / turns);
        let cells = (turns - first).round();
        let fits = first.abs().max((turns - first - cells).abs()) < 0.4 && cells >= 2.0;
        fits.then_some(Lines { first: first * pitch, pitch, cells: cells as usize })
    }
}

fn share_of_turn(sum: Point) -> f32 {
    sum.y.atan2(sum.x) / TAU
}
