//! Outlines for a maze to fill.
//!
//! Codes name the built-in outlines, so their formulas must not change.

use std::sync::Arc;

use super::{Grid, Layout, Point, Shape, Size, UNREACHABLE, names::named_enum};

named_enum! {
    /// A built-in [`Mask`].
    pub enum Outline {
        /// A heart.
        Heart = "heart",
        /// A five-pointed star.
        Star = "star",
        /// A mouse's head, seen from the front.
        Mouse = "mouse",
        /// A fir tree.
        Tree = "tree",
    }
}

impl Outline {
    /// How far it reaches from the middle, which decides how large it can be in a circle.
    fn radius(self) -> f32 {
        match self {
            Self::Heart | Self::Star => 1.17,
            Self::Mouse | Self::Tree => 1.2,
        }
    }

    /// Whether a point of the square from -1 to 1 is inside.
    fn contains(self, point: Point) -> bool {
        // Every outline is symmetric, so only its right half is described.
        let Point { x, y } = Point::new(point.x.abs(), point.y);
        let in_disc = |centre_x, centre_y, radius| {
            Point::new(x, y).distance(Point::new(centre_x, centre_y)) <= radius
        };
        let in_wedge = |tip: f32, base: f32, half_width: f32| {
            (0.0..=1.0).contains(&((y - tip) / (base - tip)))
                && x <= half_width * (y - tip) / (base - tip)
        };
        match self {
            Self::Heart => {
                in_disc(0.52, -0.46, 0.48) || in_wedge(1.0, -0.16, 0.89) || in_disc(0.0, -0.1, 0.38)
            }
            Self::Star => (0..5).any(|arm| {
                let along = Point::heading(arm as f32 / 5.0);
                let offset = Point::new(x, y - 0.1);
                let (out, aside) =
                    (offset.dot(along), offset.dot(Point::new(along.y, -along.x)).abs());
                out >= 0.0 && aside <= (1.14 - out) * 0.42
            }),
            Self::Mouse => {
                let head = in_disc(0.0, 0.17, 0.62) || in_wedge(1.06, 0.58, 0.47);
                (head || in_disc(0.61, -0.52, 0.4)) && !in_disc(0.25, 0.2, 0.115)
            }
            Self::Tree => {
                let tiers = [(-1.08, -0.4, 0.52), (-0.8, 0.14, 0.76), (-0.42, 0.7, 1.0)];
                tiers.into_iter().any(|(tip, base, half_width)| in_wedge(tip, base, half_width))
                    || (x <= 0.2 && y > 0.0)
            }
        }
    }
}

/// The area that a maze fills. It is centred on the grid, as large as fits without stretching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask(Source);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Outline(Outline),
    Picture { size: Size, dark: Arc<[bool]> },
}

impl From<Outline> for Mask {
    fn from(outline: Outline) -> Self {
        Self(Source::Outline(outline))
    }
}

impl Mask {
    /// A mask from a picture's pixels, row by row. Missing pixels count as light.
    pub(crate) fn from_pixels(size: Size, dark: Vec<bool>) -> Self {
        Self(Source::Picture { size, dark: dark.into() })
    }

    /// What `from_pixels` was given, if this is a picture.
    pub(crate) fn pixels(&self) -> Option<(Size, &[bool])> {
        match &self.0 {
            Source::Outline(_) => None,
            Source::Picture { size, dark } => Some((*size, dark)),
        }
    }

    /// Which built-in outline this is, if any.
    pub fn outline(&self) -> Option<Outline> {
        match self.0 {
            Source::Outline(outline) => Some(outline),
            Source::Picture { .. } => None,
        }
    }

    /// Its width and height, in any unit.
    pub(super) fn proportions(&self) -> Point {
        match self.0 {
            Source::Outline(_) => Point::new(2.0, 2.0),
            Source::Picture { size, .. } => Point::new(size.width as f32, size.height as f32),
        }
    }

    /// Whether the point, measured from the middle in the unit of `proportions`, is inside.
    fn contains(&self, point: Point) -> bool {
        match &self.0 {
            Source::Outline(outline) => {
                point.x.abs().max(point.y.abs()) <= 1.0 && outline.contains(point)
            }
            Source::Picture { size, dark } => {
                let Point { x, y } = point + self.proportions() * 0.5;
                let index =
                    (y as usize).saturating_mul(size.width as usize).saturating_add(x as usize);
                (0.0..size.width as f32).contains(&x) && y >= 0.0 && dark.get(index) == Some(&true)
            }
        }
    }

    /// The largest connected part of the mask on `grid`, and how many parts there were.
    pub(crate) fn cut(&self, grid: Grid) -> (Layout, usize) {
        let (extent, proportions) = (grid.extent(), self.proportions());
        let scale = match self.outline().filter(|_| grid.shape() == Shape::Circle) {
            Some(outline) => 2.0 * outline.radius() / extent.x,
            None => (proportions.x / extent.x).max(proportions.y / extent.y),
        };
        let is_outside = |cell| !self.contains((grid.centre(cell) - extent * 0.5) * scale);
        let everything = Layout::with_solid(grid, is_outside).without_walls();

        let mut part_of = grid.table(UNREACHABLE);
        let mut part_sizes = Vec::new();
        for first in everything.open_cells() {
            let (mut stack, mut size) = (vec![first], 0_u32);
            while let Some(cell) = stack.pop() {
                if part_of[cell] == UNREACHABLE {
                    part_of[cell] = part_sizes.len() as u32;
                    size += 1;
                    stack.extend(
                        everything
                            .passages(cell)
                            .map(|(_, next)| next)
                            .filter(|&next| part_of[next] == UNREACHABLE),
                    );
                }
            }
            part_sizes.extend((size > 0).then_some(size));
        }
        let largest = (0..).zip(&part_sizes).max_by_key(|&(_, size)| size).map(|(part, _)| part);
        (Layout::with_solid(grid, |cell| Some(part_of[cell]) != largest), part_sizes.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_largest_part_of_a_picture_is_kept() {
        let dark =
            "#..## ..### #...#".chars().filter(|&pixel| pixel != ' ').map(|pixel| pixel == '#');
        let size = Size::new(5, 3);
        let (layout, parts) =
            Mask::from_pixels(size, dark.collect()).cut(Grid::new(Shape::Square, size).unwrap());
        assert_eq!(layout.open_cells().map(|cell| cell.0).collect::<Vec<_>>(), [3, 4, 7, 8, 9, 14]);
        assert_eq!(parts, 3);
    }
}
