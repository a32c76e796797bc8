//! Areas for a maze to fill: outlines, pictures and letters.

mod outline;
mod parts;

use std::sync::Arc;

pub use self::outline::Outline;
use self::parts::MaskParts;
use super::{Cell, Grid, Layout, Point, Shape, Size};

/// Letters still read at this share of their usual size.
const SMALLEST_LETTERS: f32 = 0.6;

/// The area that a maze fills. It is centred on the grid, as large as fits without stretching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask(Source);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Outline(Outline),
    Picture { size: Size, dark: Arc<[bool]>, kind: Kind },
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    LargestPart,
    Joined,
    Letters(Arc<Letters>),
}

/// What a picture of a line of text shows.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Letters {
    pub text: String,
    /// The column of pixels at which each letter ends.
    pub ends: Vec<u32>,
    /// At the usual size of maze.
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
        Self(Source::Picture { size, dark: dark.into(), kind: Kind::LargestPart })
    }

    pub(crate) fn from_letters(size: Size, dark: Vec<bool>, letters: Letters) -> Self {
        Self(Source::Picture { size, dark: dark.into(), kind: Kind::Letters(letters.into()) })
    }

    /// The same with corridors between its separate parts. Otherwise a maze fills only the largest.
    pub fn joined(mut self) -> Self {
        if let Source::Picture { kind: kind @ Kind::LargestPart, .. } = &mut self.0 {
            *kind = Kind::Joined;
        }
        self
    }

    pub(crate) fn is_joined(&self) -> bool {
        matches!(self.0, Source::Picture { kind: Kind::Joined | Kind::Letters(_), .. })
    }

    /// What `from_pixels` was given, if this came from there.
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
            Source::Picture { kind: Kind::Letters(letters), .. } => Some(letters),
            _ => None,
        }
    }

    pub(super) fn is_since_version_3(&self) -> bool {
        self.text().is_some() || self.outline() > Some(Outline::Tree)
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

    /// The least size for these letters, if `grid` is smaller.
    pub(super) fn least_size(&self, grid: Grid) -> Option<Size> {
        let least = self.scaled_letters(grid.shape(), SMALLEST_LETTERS)?;
        (grid.width() < least.width || grid.height() < least.height).then_some(least)
    }

    fn scaled_letters(&self, shape: Shape, share: f32) -> Option<Size> {
        // A stroke of triangles falls apart sooner than one of squares.
        let share = share * if shape == Shape::Triangle { 1.4 } else { 1.0 };
        let extent = self.proportions() * (share / self.letters()?.pixels_a_cell as f32);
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

    /// The cells of `grid` that the maze fills, and how many separate parts they were chosen from.
    pub(crate) fn cut(&self, grid: Grid) -> (Layout, usize) {
        let (extent, proportions) = (grid.extent(), self.proportions());
        let scale = match (grid.shape(), self.outline()) {
            (Shape::Circle, Some(outline)) => 2.0 * outline.radius() / extent.x,
            (Shape::Circle, _) if self.text().is_some() => proportions.length() / extent.x,
            _ => (proportions.x / extent.x).max(proportions.y / extent.y),
        };
        let place = |cell: Cell| (grid.centre(cell) - extent * 0.5) * scale;
        let parts = MaskParts::of(Layout::with_solid(grid, |cell| !self.contains(place(cell))));
        if !self.is_joined() {
            return (parts.largest(), parts.count());
        }
        let ends = self.letters().map_or(&[][..], |letters| &letters.ends);
        let letter_of =
            |cell| ends.partition_point(|&end| (end as f32) < place(cell).x + proportions.x / 2.0);
        (parts.joined(letter_of), 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_cells(picture: &str, change: fn(Mask) -> Mask) -> (Vec<u32>, usize) {
        let dark = picture.chars().filter(|&pixel| pixel != ' ').map(|pixel| pixel == '#');
        let size = Size::new(5, 3);
        let mask = change(Mask::from_pixels(size, dark.collect()));
        let (layout, parts) = mask.cut(Grid::new(Shape::Square, size).unwrap());
        (layout.open_cells().map(|cell| cell.0).collect(), parts)
    }

    #[test]
    fn only_the_largest_part_of_a_picture_is_kept() {
        assert_eq!(open_cells("#..## ..### #...#", |mask| mask), (vec![3, 4, 7, 8, 9, 14], 3));
    }

    #[test]
    fn or_else_its_parts_are_joined_by_the_shortest_ways() {
        assert_eq!(open_cells("#...# ..... #....", Mask::joined), (vec![0, 1, 2, 3, 4, 5, 10], 1));
    }
}
