//! Points and edges, in cells: x grows to the right and y grows down.

use std::ops::{Add, Mul, Sub};

/// A place in a maze, or the difference between two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The unit vector `turns` of a full turn clockwise from straight up.
    ///
    /// Sums the series by hand: `sin` and `cos` differ between platforms, and masks, which sample
    /// cell centres, must not.
    pub fn heading(turns: f32) -> Self {
        let angle = f64::from(turns - turns.round()) * std::f64::consts::TAU;
        let (mut sine, mut cosine, mut term) = (0.0, 0.0, 1.0);
        for power in (0..20).step_by(2) {
            cosine += term;
            term *= angle / f64::from(power + 1);
            sine += term;
            term *= -angle / f64::from(power + 2);
        }
        Self::new(sine as f32, -cosine as f32)
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The point `share` of the way to `other`, from 0 to 1.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The same direction at length 1; zero stays zero.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::MIN_POSITIVE))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// One side of a cell, running clockwise round the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edge {
    Line(Point, Point),
    /// Part of a circle. `from` and `to` are angles in turns, as for [`Point::heading`].
    Arc {
        centre: Point,
        radius: f32,
        from: f32,
        to: f32,
    },
}

impl Edge {
    /// The point `share` of the way along, from 0 to 1.
    pub fn at(self, share: f32) -> Point {
        match self {
            Self::Line(from, to) => from.lerp(to, share),
            Self::Arc { centre, radius, from, to } => {
                centre + Point::heading(from + (to - from) * share) * radius
            }
        }
    }

    pub fn shifted(self, by: Point) -> Self {
        match self {
            Self::Line(from, to) => Self::Line(from + by, to + by),
            Self::Arc { centre, radius, from, to } => {
                Self::Arc { centre: centre + by, radius, from, to }
            }
        }
    }

    /// Straight pieces that stay within about a three-hundredth of a cell of the edge.
    pub fn pieces(self) -> impl Iterator<Item = (Point, Point)> {
        let count = match self {
            Self::Line(..) => 1.0,
            Self::Arc { radius, from, to, .. } => ((to - from).abs() * 38.0 * radius.sqrt()).ceil(),
        };
        (0..count as u16)
            .map(f32::from)
            .map(move |piece| (self.at(piece / count), self.at((piece + 1.0) / count)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heading_agrees_with_the_platforms_trigonometry() {
        for step in -200..200 {
            let turns = step as f32 / 97.0;
            let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
            assert!(Point::heading(turns).distance(Point::new(sine, -cosine)) < 1e-5);
        }
    }
}
