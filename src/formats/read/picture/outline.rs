//! The outline of a maze among other ink, and its four corners.

use std::collections::BTreeMap;

use super::placement::cross;
use crate::{
    formats::read::plane::{Spot, centre},
    maze::Point,
};

/// A part that is smaller than this share of a group's span is lettering or a speck.
const SMALLEST_PART: f32 = 0.125;
/// Only this many of the largest parts are looked at.
const MOST_PARTS: usize = 400;

/// A convex polygon, clockwise.
#[derive(Clone, PartialEq)]
pub(super) struct Outline(Vec<Point>);

impl Outline {
    fn of_pixels(pixels: &[Spot]) -> Self {
        let mut rows = BTreeMap::new();
        for &(x, y) in pixels {
            let (left, right) = rows.entry(y).or_insert((x, x));
            (*left, *right) = (x.min(*left), x.max(*right));
        }
        let corners = rows.into_iter().flat_map(|(y, (left, right))| {
            [(left, y), (right + 1, y), (left, y + 1), (right + 1, y + 1)]
        });
        Self::convex_hull(corners.map(|(x, y)| Point::new(x as f32, y as f32)).collect())
    }

    /// The convex hull of the points, by Andrew's monotone chain.
    fn convex_hull(mut points: Vec<Point>) -> Self {
        points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let half = |points: &mut dyn Iterator<Item = &Point>| {
            let mut chain: Vec<Point> = Vec::new();
            for &next in points {
                while let [.., a, b] = chain[..]
                    && cross(b - a, next - b) <= 0.0
                {
                    chain.pop();
                }
                chain.push(next);
            }
            chain.pop();
            chain
        };
        Self([half(&mut points.iter()), half(&mut points.iter().rev())].concat())
    }

    /// An outline round each of the first `count` connected parts of the ink, together with the
    /// parts that interlock with it. A maze with two gaps is in two halves, which must be joined,
    /// while a title or a frame must be left out.
    pub fn of_groups(parts: &[Vec<Spot>], count: usize) -> Vec<Self> {
        let outlines: Vec<_> =
            parts.iter().take(MOST_PARTS).map(|part| Self::of_pixels(part)).collect();
        let mut groups: Vec<Self> = Vec::new();
        for first in outlines.iter().take(count) {
            let (mut group, mut others) =
                (first.clone(), outlines.iter().zip(parts).collect::<Vec<_>>());
            while let Some(index) =
                others.iter().position(|(outline, part)| group.interlocks(outline, part))
            {
                group = Self::convex_hull([&group.0[..], &others.swap_remove(index).0.0].concat());
            }
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        groups
    }

    /// Whether another part, with this outline and these pixels, is large and reaches inside.
    fn interlocks(&self, other: &Self, pixels: &[Spot]) -> bool {
        let sample = pixels.iter().step_by(pixels.len() / 100 + 1);
        let inside = sample.filter(|&&spot| self.contains(centre(spot)));
        other.span() >= SMALLEST_PART * self.span() && inside.take(2).count() == 2
    }

    pub fn contains(&self, point: Point) -> bool {
        self.sides().all(|(a, b)| cross(b - a, point - a) >= 0.0)
    }

    pub fn round_all(outlines: &[Self]) -> Self {
        Self::convex_hull(outlines.iter().flat_map(|outline| outline.0.iter().copied()).collect())
    }

    /// The outline of a whole picture.
    pub fn of_picture(width: usize, height: usize) -> Self {
        Self::of_pixels(&[(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)])
    }

    /// Whether the point is inside, or no further than `margin` beyond any side.
    pub fn is_near(&self, point: Point, margin: f32) -> bool {
        self.sides().all(|(a, b)| cross((b - a).unit(), point - a) >= -margin)
    }

    /// The middle of the box round it.
    pub fn middle(&self) -> Point {
        let [first, last] = self.bounds();
        first.lerp(last, 0.5)
    }

    /// Whether it is a circle, or the ellipse that a circle becomes in a photograph.
    pub fn is_round(&self) -> bool {
        let ([first, last], middle) = (self.bounds(), self.middle());
        let radius = |point: Point| {
            ((point.x - middle.x) / (last.x - first.x))
                .hypot((point.y - middle.y) / (last.y - first.y))
                * 2.0
        };
        self.sides().all(|(a, b)| {
            [a, a.lerp(b, 0.5)].iter().all(|&point| (0.92..1.08).contains(&radius(point)))
        })
    }

    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// The columns of a row of pixels that lie inside.
    pub fn columns_at(&self, y: usize) -> std::ops::Range<usize> {
        let y = y as f32 + 0.5;
        let crossing = self.sides().filter(|(a, b)| (a.y < y) != (b.y < y));
        let places = crossing.map(|(a, b)| a.lerp(b, (y - a.y) / (b.y - a.y)).x);
        let (left, right) =
            places.fold((f32::MAX, 0.0_f32), |(left, right), x| (left.min(x), right.max(x)));
        left.min(right) as usize..right.ceil() as usize
    }

    /// The top left and the bottom right of the box round it.
    pub fn bounds(&self) -> [Point; 2] {
        [f32::min, f32::max].map(|pick| {
            let corner =
                self.0.iter().copied().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)));
            corner.unwrap_or_default()
        })
    }

    /// The length of the diagonal of the box round it.
    pub fn span(&self) -> f32 {
        let [first, last] = self.bounds();
        first.distance(last)
    }

    /// The corners of a quadrilateral round the outline, clockwise from the top left. Sides are
    /// dropped, and their neighbours extended to meet, so that a corner is found even where the
    /// maze has its gap.
    pub fn corners(&self) -> Option<[Point; 4]> {
        let mut points = self.0.clone();
        while points.len() > 4 {
            let count = points.len();
            // Each round drops the side whose removal adds the least area.
            let without = |index: usize| {
                let [a, b, c, d] = [0, 1, 2, 3].map(|step| points[(index + step) % count]);
                let turn = Some(cross(b - a, d - c)).filter(|&turn| turn > 0.0)?;
                let meeting = b + (b - a) * (cross(c - b, d - c) / turn);
                Some((cross(meeting - b, c - b).abs(), index, meeting))
            };
            let (_, index, meeting) =
                (0..count).filter_map(without).min_by(|a, b| a.0.total_cmp(&b.0))?;
            points[(index + 1) % count] = meeting;
            points.remove((index + 2) % count);
        }
        let mut corners: [Point; 4] = points.try_into().ok()?;
        // The top left is the corner from which the sides run most nearly right and down.
        let rightward = |index: usize| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|step| corners[(index + step) % 4]);
            (b - a + c - d).unit().x + (d - a + c - b).unit().y
        };
        let first = (0..4).max_by(|&a, &b| rightward(a).total_cmp(&rightward(b)))?;
        corners.rotate_left(first);
        Some(corners)
    }
}
