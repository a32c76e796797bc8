//! What walls are built of. `board/masonry.rs` draws these from above, and
//! `first_person/masonry.rs` from the mouse's height.

/// A kind of thing that a wall is a row of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Tins,
    Books,
    Hedge,
    Stones,
    Bricks,
    Ice,
    Dominoes,
    RidgeTiles,
}

/// The outline of one such thing from above. Lengths are in cells.
#[derive(Clone, Copy)]
pub struct Build {
    /// About how far apart they stand along a wall.
    pub pitch: f32,
    pub width: f32,
    /// The radius of its corners. At half of the width, it is round.
    pub rounding: f32,
}

impl Material {
    pub fn build(self) -> Build {
        let (pitch, width, rounding) = match self {
            Self::Tins => (1.0, 0.22, 0.07),
            Self::Books => (1.0, 0.19, 0.03),
            Self::Hedge => (0.2, 0.25, 0.125),
            Self::Stones => (0.33, 0.22, 0.085),
            Self::Bricks => (0.5, 0.19, 0.02),
            Self::Ice => (0.5, 0.2, 0.05),
            Self::Dominoes => (0.5, 0.2, 0.04),
            Self::RidgeTiles => (0.33, 0.2, 0.06),
        };
        Build { pitch, width, rounding }
    }
}
