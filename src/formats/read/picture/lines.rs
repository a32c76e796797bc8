//! Finding evenly spaced lines in a straightened picture, along one axis.
//!
//! Walls begin at the same point of each cell, and end at another. Wound round a circle once for
//! each cell, those edges bunch together, and at any other rate they spread out.

use std::f32::consts::TAU;

use crate::{
    formats::read::plane::{Plane, quantile},
    maze::Point,
};

/// In pixels.
const FINEST_PITCH: f32 = 3.0;
/// The step from one rate to the next, in turns along the whole picture.
const STEP: f32 = 0.1;
/// From 0 for edges that are anywhere to 1 for a perfect grid.
const LEAST_BUNCHING: f32 = 0.6;

/// Where ink begins and ends along the rows of a picture.
pub(super) struct Edges {
    /// How often, at each column.
    beginnings: Vec<f32>,
    ends: Vec<f32>,
    /// How far it usually is across a wall, and across a corridor.
    pub wall: f32,
    pub corridor: f32,
}

/// In pixels.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub first: f32,
    pub pitch: f32,
    /// Between the first line and the last.
    pub cells: usize,
}

/// The even spacing that the edges show.
pub(super) struct Beat {
    turns: f32,
    /// Where walls begin, and how thick they are, as shares of a cell.
    begins: f32,
    pub thickness: f32,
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
            wall: quantile(walls, 0.3)?,
            corridor: quantile(corridors, 0.33)?,
        })
    }

    fn length(&self) -> f32 {
        (self.ends.len() - 1) as f32
    }

    /// The sums of the beginnings and of the ends, wound round at this rate.
    fn wound(&self, turns: f32) -> [Point; 2] {
        let (sine, cosine) = (TAU * turns / self.length()).sin_cos();
        let (mut at, mut sums) = (Point::new(1.0, 0.0), [Point::default(); 2]);
        for (&beginnings, &ends) in self.beginnings.iter().zip(&self.ends) {
            sums = [sums[0] + at * beginnings, sums[1] + at * ends];
            at = Point::new(at.x * cosine - at.y * sine, at.x * sine + at.y * cosine);
        }
        sums
    }

    /// The coarsest one. Its multiples bunch the edges too.
    pub fn beat(&self) -> Option<Beat> {
        let finest = FINEST_PITCH.max(0.6 * self.wall).max(0.3 * self.corridor);
        let rates: Vec<_> = (17..(self.length() / finest / STEP) as usize)
            .map(|steps| steps as f32 * STEP)
            .collect();
        let total = 2.0 * self.ends.iter().sum::<f32>();
        let bunching =
            |&turns: &f32| self.wound(turns).iter().map(|sum| sum.length()).sum::<f32>() / total;
        let scores: Vec<_> = rates.iter().map(bunching).collect();
        let least = LEAST_BUNCHING.max(0.88 * scores.iter().copied().fold(0.0, f32::max));
        let is_peak = |near: &[f32]| near[1] >= least.max(near[0]).max(near[2]);
        let turns = rates[scores.windows(3).position(is_peak)? + 1];
        let [begins, ends] = self.wound(turns).map(share_of_turn);
        let thickness = (ends - begins + 0.15).rem_euclid(1.0) - 0.15;
        Some(Beat { turns, begins, thickness, pitch: self.length() / turns })
    }

    /// Along the middles of thin walls.
    pub fn wall_lines(&self, beat: &Beat) -> Option<Lines> {
        self.lines(beat.turns, beat.begins + beat.thickness / 2.0)
    }

    /// Between tiles, of which one beat has this many.
    pub fn tile_lines(&self, beat: &Beat, tiles: f32) -> Option<Lines> {
        let [beginnings, ends] = self.wound(tiles * beat.turns);
        self.lines(tiles * beat.turns, share_of_turn(beginnings + ends))
    }

    /// `None` unless there is one near each end of the picture.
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
