//! Fitting a square grid to a picture's edges, which are where it changes between dark and light.

use std::ops::Range;

use super::{bitmap::Bitmap, survey::Survey};

/// Evenly spaced grid lines along one side of a picture, from its first pixel to its last.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub cells: usize,
    /// The distance from one line to the next, in pixels.
    pub pitch: f64,
    /// The thickness of each line, in pixels. It is 0 in a maze of tiles.
    pub thickness: f64,
    length: usize,
}

impl Axis {
    fn new(length: usize, thickness: usize, cells: usize) -> Self {
        let pitch = length.saturating_sub(thickness) as f64 / cells as f64;
        Self { cells, pitch, thickness: thickness as f64, length }
    }

    /// Whether every edge is on a line, or within `slack` pixels of one.
    pub fn explains(self, edges: &[usize], slack: f64) -> bool {
        edges.iter().all(|&edge| {
            let from_middle = edge as f64 - self.thickness / 2.0;
            let nearest = (from_middle / self.pitch).round() * self.pitch;
            (from_middle - nearest).abs() <= self.thickness / 2.0 + slack + 1e-6
        })
    }

    /// The pixels of a grid line, and `slack` more on each side.
    pub fn line(self, number: usize, slack: f64) -> Range<usize> {
        let start = number as f64 * self.pitch;
        self.pixels(start - slack, start + self.thickness + slack)
    }

    /// The pixels between two grid lines, less `slack` on each side.
    pub fn inside(self, cell: usize, slack: f64) -> Range<usize> {
        let start = cell as f64 * self.pitch;
        self.pixels(start + self.thickness + slack, start + self.pitch - slack)
    }

    pub fn middle(self, cell: usize) -> usize {
        (((cell as f64 + 0.5) * self.pitch + self.thickness / 2.0) as usize).min(self.length - 1)
    }

    pub fn cell_at(self, pixel: usize) -> usize {
        ((pixel as f64 + 0.5 - self.thickness / 2.0) / self.pitch) as usize
    }

    fn pixels(self, from: f64, to: f64) -> Range<usize> {
        let pixel = |at: f64| (at.round() as usize).min(self.length);
        pixel(from)..pixel(to)
    }
}

/// A square grid that might be the one a picture was drawn on.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub across: Axis,
    pub down: Axis,
}

impl Lattice {
    /// Every lattice with lines this thick and square cells that spans the picture, coarsest first.
    pub fn all(bitmap: &Bitmap, thickness: usize) -> impl Iterator<Item = Self> {
        (1..=bitmap.width.saturating_sub(thickness)).filter_map(move |columns| {
            let across = Axis::new(bitmap.width, thickness, columns);
            let rows = (bitmap.height.saturating_sub(thickness) as f64 / across.pitch).round();
            let down = Axis::new(bitmap.height, thickness, rows as usize);
            let is_square = (down.pitch - across.pitch).abs() <= across.pitch / 16.0;
            is_square.then_some(Self { across, down })
        })
    }

    /// Whether its lines fall on whole pixels.
    pub fn is_exact(self) -> bool {
        self.across.pitch.fract() == 0.0 && self.across.pitch == self.down.pitch
    }

    pub fn explains(self, survey: &Survey, slack: f64) -> bool {
        self.across.explains(&survey.column_edges, slack)
            && self.down.explains(&survey.row_edges, slack)
    }
}
