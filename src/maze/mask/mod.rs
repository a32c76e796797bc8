//! Masks: the areas that a maze can fill in place of its whole grid. A mask is a built-in outline,
//! a picture or some text.

mod outline;
mod parts;

use std::sync::Arc;

pub use self::outline::Outline;
use self::parts::MaskParts;
use super::{Cell, Grid, Layout, Point, Shape, Size};

/// Letters can still be read at this share of their usual size.
const SMALLEST_LETTERS: f32 = 0.8;

/// The area that a maze fills. It is centred on the grid, as large as fits without stretching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask(Source);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Outline(Outline),
    Picture { size: Size, dark: Arc<[bool]>, letters: Option<Arc<Letters>> },
}

/// What a picture of text shows. Each of its pixels is one cell, when the maze has its usual size.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Letters {
    pub text: String,
    /// How many lines the text is set in.
    pub lines: usize,
    /// For each dark pixel, the place of its letter along the route. That runs along the first line,
    /// back along the second, and so on.
    pub owners: Vec<u8>,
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

    /// A mask from the pixels of some text, row by row.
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
        // The letters are fitted to square cells, and a stroke of any others falls apart sooner.
        let share = share
            * match shape {
                Shape::Square => 1.0,
                Shape::Triangle => 1.6,
                _ => 1.25,
            };
        self.letters()?;
        let extent = self.proportions() * share;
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
            Source::Picture { dark, .. } => {
                self.pixel_at(point).is_some_and(|pixel| dark.get(pixel) == Some(&true))
            }
        }
    }

    /// The index of a picture's pixel at a point that is measured from the middle.
    fn pixel_at(&self, point: Point) -> Option<usize> {
        let Source::Picture { size, .. } = self.0 else { return None };
        let Point { x, y } = point + self.proportions() * 0.5;
        let index = (y as usize).saturating_mul(size.width as usize).saturating_add(x as usize);
        ((0.0..size.width as f32).contains(&x) && y >= 0.0).then_some(index)
    }

    /// Where a cell's centre lies on the mask, measured from the middle in the unit of `proportions`.
    fn place(&self, grid: Grid, cell: Cell) -> Point {
        let (extent, proportions) = (grid.floor_extent(), self.proportions());
        let scale = match (grid.shape(), self.outline()) {
            (Shape::Circle, Some(outline)) => 2.0 * outline.radius() / extent.x,
            (Shape::Circle, _) if self.text().is_some() => proportions.length() / extent.x,
            _ => (proportions.x / extent.x).max(proportions.y / extent.y),
        };
        (grid.centre(cell) - grid.origin(grid.floor(cell)) - extent * 0.5) * scale
    }

    /// The place along the route of the letter that this cell is in, if it is in one.
    pub(super) fn letter_in(&self, grid: Grid, cell: Cell) -> Option<u8> {
        let point = self.place(grid, cell);
        self.letters()?.owners.get(self.pixel_at(point)?).copied().filter(|_| self.contains(point))
    }

    /// The usual start and goal of a maze of letters: the outer edges of the first and the last letter
    /// along the route.
    pub(super) fn ends_of_letters(&self, grid: Grid) -> Option<(Cell, Cell)> {
        let cells = grid.cells().filter_map(|cell| Some((self.letter_in(grid, cell)?, cell)));
        let lean = |cell, rightward: f32| {
            (64.0 * rightward * grid.centre(cell).x + 8.0 * grid.centre(cell).y) as i64
        };
        let last_way = if self.letters()?.lines % 2 == 1 { 1.0 } else { -1.0 };
        let (_, start) = cells.clone().min_by_key(|&(letter, cell)| (letter, lean(cell, 1.0)))?;
        let (_, goal) = cells.max_by_key(|&(letter, cell)| (letter, lean(cell, last_way)))?;
        (start != goal).then_some((start, goal))
    }

    /// A layout of `grid` in which every cell outside the mask is solid. The separate parts of a
    /// picture are joined by corridors.
    pub(crate) fn cut(&self, grid: Grid) -> Layout {
        let parts =
            MaskParts::of(Layout::with_solid(grid, |cell| !self.contains(self.place(grid, cell))));
        // An outline is one shape, so any other part is a speck that the grid cut off. Specks must
        // stay left out, or the codes of such mazes would build different ones.
        if self.outline().is_some() {
            return parts.largest();
        }
        parts.joined(|cell| self.letter_in(grid, cell).map_or(0, usize::from))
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
