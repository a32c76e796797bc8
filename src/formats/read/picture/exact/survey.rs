//! Measuring a picture: where its walls begin and end, and how thick they are.

use super::bitmap::{Bitmap, DARK};

pub(super) struct Survey {
    /// Each x at which some row changes between dark and light, in order.
    pub column_edges: Vec<usize>,
    /// Each y at which some column changes between dark and light, in order.
    pub row_edges: Vec<usize>,
    pub dark: Runs,
    pub light: Runs,
}

/// How many unbroken runs of pixels, across or down, have each length.
pub(super) struct Runs(Vec<usize>);

impl Runs {
    pub fn shortest(&self) -> usize {
        self.0.iter().position(|&count| count > 0).unwrap_or(0)
    }

    pub fn commonest(&self) -> usize {
        (0..self.0.len()).rev().max_by_key(|&length| self.0[length]).unwrap_or(0)
    }

    pub fn count(&self) -> usize {
        self.0.iter().sum()
    }

    /// The share of the runs that are no longer than `length`.
    pub fn share_up_to(&self, length: usize) -> f64 {
        let short: usize = self.0.iter().take(length + 1).sum();
        short as f64 / self.count().max(1) as f64
    }
}

impl Survey {
    pub fn of(bitmap: &Bitmap) -> Self {
        let (width, height) = (bitmap.width, bitmap.height);
        let mut runs = [(); 2].map(|()| vec![0; width.max(height) + 1]);
        let mut count = |pixel, length: usize| runs[usize::from(pixel == DARK)][length] += 1;
        let differ = |first, second| (first == DARK) != (second == DARK);
        let (mut is_column_edge, mut is_row_edge) = (vec![false; width], vec![false; height]);
        // Where the run that each column is in began.
        let mut tops = vec![0; width];
        for (y, is_row_edge) in is_row_edge.iter_mut().enumerate() {
            let (row, above) = (bitmap.row(y), bitmap.row(y.saturating_sub(1)));
            let mut left = 0;
            for x in 0..width {
                if differ(row[left], row[x]) {
                    count(row[left], x - left);
                    (left, is_column_edge[x]) = (x, true);
                }
                if differ(above[x], row[x]) {
                    count(above[x], y - tops[x]);
                    (tops[x], *is_row_edge) = (y, true);
                }
            }
            count(row[left], width - left);
        }
        for (&pixel, top) in bitmap.row(height - 1).iter().zip(tops) {
            count(pixel, height - top);
        }

        let edges = |is_edge: Vec<bool>| (0..is_edge.len()).filter(|&at| is_edge[at]).collect();
        let [light, dark] = runs.map(Runs);
        Self { column_edges: edges(is_column_edge), row_edges: edges(is_row_edge), dark, light }
    }
}
