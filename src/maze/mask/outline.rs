//! The built-in outlines that a maze can fill. A maze's code only names its outline, so their
//! formulas must not change.

use crate::maze::{Point, named_enum};

/// Half the height of a triangle whose sides are 2.
const HALF_HEIGHT: f32 = 0.866_025_4;

named_enum! {
    /// A built-in [`Mask`](super::Mask).
    pub enum Outline {
        /// A heart.
        Heart = "heart",
        /// A five-pointed star.
        Star = "star",
        /// A mouse's head, seen from the front.
        Mouse = "mouse",
        /// A fir tree.
        Tree = "tree",
        /// A triangle that points up.
        Triangle = "triangle",
        /// A hexagon with a flat top.
        Hexagon = "hexagon",
        /// A disc with a hole.
        Ring = "ring",
    }
}

impl Outline {
    /// How far it reaches from the middle, which decides how large it can be in a circle.
    pub(super) fn radius(self) -> f32 {
        match self {
            Self::Heart | Self::Star => 1.17,
            Self::Mouse | Self::Tree => 1.2,
            Self::Triangle => 1.32,
            Self::Hexagon | Self::Ring => 1.0,
        }
    }

    /// Its width and height, in the unit of [`Self::contains`].
    pub(super) fn proportions(self) -> Point {
        let is_flat = matches!(self, Self::Triangle | Self::Hexagon);
        Point::new(2.0, if is_flat { 2.0 * HALF_HEIGHT } else { 2.0 })
    }

    /// Whether a point of the square from -1 to 1 is inside.
    pub(super) fn contains(self, point: Point) -> bool {
        // Every outline is symmetric, so only its right half is described.
        let Point { x, y } = Point::new(point.x.abs(), point.y);
        let in_disc = |centre_x, centre_y, radius| {
            Point::new(x, y).distance(Point::new(centre_x, centre_y)) <= radius
        };
        // A wedge is a triangle on the middle line, with its tip at height `tip` and its base at
        // height `base`.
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
            Self::Triangle => in_wedge(-HALF_HEIGHT, HALF_HEIGHT, 1.0),
            Self::Hexagon => y.abs() <= HALF_HEIGHT && x + y.abs() / (2.0 * HALF_HEIGHT) <= 1.0,
            Self::Ring => in_disc(0.0, 0.0, 1.0) && !in_disc(0.0, 0.0, 0.45),
        }
    }
}
