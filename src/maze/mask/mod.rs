//! Masks: the areas that a maze can fill in place of its whole grid. A mask is a built-in outline,
//! a picture or a line of text.

mod outline;
mod parts;

use std::sync::Arc;

pub use self::outline::Outline;
use self::parts::MaskParts;
use super::{Cell, Grid, Layout, Point, Shape, Size};

/// Letters can still be read at this share of their usual size.
const SMALLEST_LETTERS: f32 = 0.6;

/// The area that a maze fills. It is centred on the grid, as large as fits without stretching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask(Source);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Outline(Outline),
    Picture { size: Size, dark: Arc<[bool]>, letters: Option<Arc<Letters>> },
}

/// What a picture of a line of text shows.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Letters {
    pub text: String,
    /// The column of pixels at which each letter ends, from left to right.
    pub ends: Vec<u32>,
    /// How many pixels one cell spans, when the maze has its usual size.
    pub pixels_a_cell: u32,
}

impl From<Outline> for Mask {
    fn from(outline: Outline) -> Self {
        Self(Source::Outline(outline))
    }
}

impl Mask {
    /// A mask from a picture's pixels, row by row. Missing pixels count as light.
    pub(crate) fn from_pixels(size: Size, dark: Vec<bool>) -> Self {
        Self(Source::Picture { size, dark: dark.into(), letters: None })
    }

    /// A mask from the pixels of a line of text, row by row.
    pub(crate) fn from_letters(size: Size, dark: Vec<bool>, letters: Letters) -> Self {
        Self(Source::Picture { size, dark: dark.into(), letters: Some(letters.into()) })
    }

    /// The size and the pixels, if the mask is a picture that is not letters.
    pub(crate) fn pixels(&self) -> Option<(Size, &[bool])> {
        match &self.0 {
            Source::Picture { size, dark, .. } if self.text().is_none() => Some((*size, dark)),
            _ => None,
        }
    }

    /// Which built-in outline this is, if any.
    pub fn outline(&self) -> Option<Outline> {
        match self.0 {
            Source::Outline(outline) => Some(outline),
            Source::Picture { .. } => None,
        }
    }

    /// What it spells, if it is letters.
    pub fn text(&self) -> Option<&str> {
        self.letters().map(|letters| letters.text.as_str())
    }

    fn letters(&self) -> Option<&Letters> {
        match &self.0 {
            Source::Picture { letters, .. } => letters.as_deref(),
            Source::Outline(_) => None,
        }
    }

    /// Its width and height, in any unit.
    pub(super) fn proportions(&self) -> Point {
        match self.0 {
            Source::Outline(outline) => outline.proportions(),
            Source::Picture { size, .. } => Point::new(size.width as f32, size.height as f32),
        }
    }

    /// The usual size of a maze of these letters.
    pub(super) fn letter_size(&self, shape: Shape) -> Option<Size> {
        self.scaled_letters(shape, 1.0)
    }

    /// The least size at which the letters can be read, if this mask is letters and `grid` is
    /// smaller.
    pub(super) fn least_size(&self, grid: Grid) -> Option<Size> {
        let least = self.scaled_letters(grid.shape(), SMALLEST_LETTERS)?;
        (grid.width() < least.width || grid.height() < least.height).then_some(least)
    }

    /// The size of grid that shows the letters at `share` of their usual size, if this mask is
    /// letters.
    fn scaled_letters(&self, shape: Shape, share: f32) -> Option<Size> {
        // A stroke of triangles falls apart sooner than one of squares.
        let share = share * if shape == Shape::Triangle { 1.4 } else { 1.0 };
        let extent = self.proportions() * (share / self.letters()?.pixels_a_cell as f32);
        // A circle must be as wide as the text's diagonal, with a margin.
        let round = Point::new(extent.length() + 2.0, extent.length() + 2.0);
        Some(Grid::size_within(shape, if shape == Shape::Circle { round } else { extent }))
    }

    /// Whether the point, measured from the middle in the unit of `proportions`, is inside.
    fn contains(&self, point: Point) -> bool {
        match &self.0 {
            Source::Outline(outline) => {
                point.x.abs().max(point.y.abs()) <= 1.0 && outline.contains(point)
            }
            Source::Picture { size, dark, .. } => {
                let Point { x, y } = point + self.proportions() * 0.5;
                let index =
                    (y as usize).saturating_mul(size.width as usize).saturating_add(x as usize);
                (0.0..size.width as f32).contains(&x) && y >= 0.0 && dark.get(index) == Some(&true)
            }
        }
    }

    /// A layout of `grid` in which every cell outside the mask is solid. The separate parts of a
    /// picture are joined by corridors.
    pub(crate) fn cut(&self, grid: Grid) -> Layout {
        let (extent, proportions) = (grid.extent(), self.proportions());
        let scale = match (grid.shape(), self.outline()) {
            (Shape::Circle, Some(outline)) => 2.0 * outline.radius() / extent.x,
            (Shape::Circle, _) if self.text().is_some() => proportions.length() / extent.x,
            _ => (proportions.x / extent.x).max(proportions.y / extent.y),
        };
        let place = |cell: Cell| (grid.centre(cell) - extent * 0.5) * scale;
        let parts = MaskParts::of(Layout::with_solid(grid, |cell| !self.contains(place(cell))));
        // An outline is one shape, so any other part is a speck that the grid cut off. Specks must
        // stay left out, or the codes of such mazes would build different ones.
        if self.outline().is_some() {
            return parts.largest();
        }
        let ends = self.letters().map_or(&[][..], |letters| &letters.ends);
        let letter_of =
            |cell| ends.partition_point(|&end| (end as f32) < place(cell).x + proportions.x / 2.0);
        parts.joined(letter_of)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_a_picture_are_joined_by_the_shortest_ways() {
        let dark =
            "#...# ..... #....".chars().filter(|&pixel| pixel != ' ').map(|pixel| pixel == '#');
        let size = Size::new(5, 3);
        let layout =
            Mask::from_pixels(size, dark.collect()).cut(Grid::new(Shape::Square, size).unwrap());
        assert_eq!(Vec::from_iter(layout.open_cells().map(|cell| cell.0)), [0, 1, 2, 3, 4, 5, 10]);
    }
}
