//! A rectangle of values, such as pixels or tiles, and its connected parts.

use std::ops::{Index, IndexMut};

use crate::maze::Point;

/// A column and a row.
pub(super) type Spot = (usize, usize);

#[derive(Clone)]
pub(super) struct Plane<T> {
    pub width: usize,
    pub height: usize,
    /// The values, row by row from the top left.
    pub values: Vec<T>,
}

/// Which spots count as touching.
#[derive(Clone, Copy)]
pub(super) enum Touch {
    /// Only the four spots that share a side.
    Sides,
    /// All eight spots that share a side or a corner.
    Corners,
}

impl<T: Copy> Plane<T> {
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(Spot) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value((x, y))));
        }
        Self { width, height, values }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        let values = self.values.iter().map(|&value| change(value)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |(x, y)| self[(y, x)])
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width.max(1))
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The neighbours of a spot that lie within the plane.
    pub fn neighbours(&self, (x, y): Spot, touch: Touch) -> impl Iterator<Item = Spot> + use<T> {
        const STEPS: [(isize, isize); 8] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        let (width, height) = (self.width, self.height);
        let steps = STEPS[..if matches!(touch, Touch::Sides) { 4 } else { 8 }].iter();
        let spots =
            steps.map(move |step| (x.wrapping_add_signed(step.0), y.wrapping_add_signed(step.1)));
        spots.filter(move |&(x, y)| x < width && y < height)
    }

    pub fn is_on_edge(&self, (x, y): Spot) -> bool {
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height
    }
}

impl Plane<bool> {
    /// The connected groups of spots that are `true`, largest first.
    pub fn parts(mut self, touch: Touch) -> Vec<Vec<Spot>> {
        let mut parts = Vec::new();
        for first in self.spots() {
            if !std::mem::take(&mut self[first]) {
                continue;
            }
            let (mut part, mut done) = (vec![first], 0);
            while let Some(&spot) = part.get(done) {
                part.extend(
                    self.neighbours(spot, touch).filter(|&next| std::mem::take(&mut self[next])),
                );
                done += 1;
            }
            parts.push(part);
        }
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        parts
    }
}

impl<T> Index<Spot> for Plane<T> {
    type Output = T;

    fn index(&self, (x, y): Spot) -> &T {
        &self.values[y * self.width + x]
    }
}

impl<T> IndexMut<Spot> for Plane<T> {
    fn index_mut(&mut self, (x, y): Spot) -> &mut T {
        &mut self.values[y * self.width + x]
    }
}

/// The value that `share` of the values lie below, so 0.5 gives the median. `None` with no values.
pub(super) fn quantile<T: Copy + PartialOrd>(
    values: impl IntoIterator<Item = T>,
    share: f32,
) -> Option<T> {
    let mut values: Vec<_> = values.into_iter().collect();
    let place = (values.len().checked_sub(1)? as f32 * share).round() as usize;
    let order = |a: &T, b: &T| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal);
    let place = place.min(values.len() - 1);
    Some(*values.select_nth_unstable_by(place, order).1)
}

pub(super) fn centre((x, y): Spot) -> Point {
    Point::new(x as f32 + 0.5, y as f32 + 0.5)
}

pub(super) fn middle_of(spots: &[Spot]) -> Point {
    spots.iter().fold(Point::default(), |sum, &spot| sum + centre(spot))
        * (1.0 / spots.len() as f32)
}

pub(super) fn nearest(spots: impl Iterator<Item = Spot>, point: Point) -> Option<Spot> {
    spots.min_by(|&a, &b| centre(a).distance(point).total_cmp(&centre(b).distance(point)))
}
