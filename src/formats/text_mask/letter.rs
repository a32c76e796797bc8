//! One letter of a name maze, as the square cells that it covers.

use tiny_skia::{FillRule, PathBuilder, Transform};

use crate::{formats::lettering::Lettering, maze::Point};

/// A letter is painted with this many pixels along a cell, and can be moved by that fraction of one.
const FINE: usize = 4;

pub(super) struct Letter {
    pub character: char,
    /// Each cell's column, from the letter's left, and its row, from the baseline. A space has none.
    pub cells: Vec<[i32; 2]>,
}

impl Letter {
    /// The character in a font of `size` cells. A cell is part of it if the outline covers at least
    /// `least_cover` of the cell, so a lower share makes thin strokes bolder.
    pub fn of(character: char, lettering: &Lettering, size: u32, least_cover: f32) -> Self {
        let side = 2 * size as usize;
        let baseline = (size + size / 3) as usize;
        let pixels = painted(character, lettering, size, side, baseline).unwrap_or_default();
        // A stroke that straddles two cells comes out too thick or broken. So the letter is nudged to
        // wherever the fewest cells are half covered, much as a font is hinted for a coarse screen.
        let nudges = (0..FINE).flat_map(|x| (0..3).map(move |y| [x, y]));
        let blur =
            |covers: &Vec<f32>| covers.iter().map(|cover| cover.min(1.0 - cover)).sum::<f32>();
        let sharpest = nudges
            .map(|nudge| covers(&pixels, side, nudge))
            .min_by(|a, b| blur(a).total_cmp(&blur(b)));

        let mut cells = Vec::new();
        for (index, &cover) in sharpest.unwrap_or_default().iter().enumerate() {
            if cover >= least_cover {
                cells.push([(index % side) as i32, (index / side) as i32 - baseline as i32]);
            }
        }
        let left = cells.iter().map(|[x, _]| *x).min().unwrap_or(0);
        for [x, _] in &mut cells {
            *x -= left;
        }
        Self { character, cells }
    }

    pub fn width(&self) -> i32 {
        self.cells.iter().map(|[x, _]| x + 1).max().unwrap_or(0)
    }
}

/// Paints the character in the middle of a square of `side` cells, with a cell to spare for nudging.
fn painted(
    character: char,
    lettering: &Lettering,
    size: u32,
    side: usize,
    baseline: usize,
) -> Option<Vec<u8>> {
    let middle = Point::new((side * FINE / 2) as f32, (baseline * FINE + 1) as f32);
    let mut path = PathBuilder::new();
    for line in lettering.trace(&character.to_string(), middle, (size as usize * FINE) as f32) {
        path.move_to(line[0].x, line[0].y);
        for point in &line[1..] {
            path.line_to(point.x, point.y);
        }
        path.close();
    }
    let pixels = ((side + 1) * FINE) as u32;
    let mut ink = tiny_skia::Mask::new(pixels, pixels)?;
    ink.fill_path(&path.finish()?, FillRule::Winding, true, Transform::identity());
    Some(ink.data().to_vec())
}

/// How much of each cell is covered, from 0 to 1, when the cells begin `nudge` pixels in.
fn covers(pixels: &[u8], side: usize, [right, down]: [usize; 2]) -> Vec<f32> {
    let mut covers = vec![0.0; side * side];
    let rows = pixels.chunks((side + 1) * FINE).skip(down).take(side * FINE);
    for (y, row) in rows.enumerate() {
        for (x, &pixel) in
            row[right..][..side * FINE].iter().enumerate().filter(|(_, pixel)| **pixel > 0)
        {
            covers[y / FINE * side + x / FINE] += f32::from(pixel) / 255.0 / (FINE * FINE) as f32;
        }
    }
    covers
}
