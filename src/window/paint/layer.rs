//! Placing things in the world, whose y is the maze's, negated.

use bevy::prelude::*;

use crate::{maze::Point, window::motion::view::MazeView};

/// However far away the view is, things keep this many logical pixels.
const SMALLEST_PIXELS: f32 = 20.0;

/// From back to front.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Backdrop = -1,
    Floor,
    Shade,
    FloorDetails,
    Original,
    Shadow,
    Trail,
    Markers,
    Wall,
    WallDetails,
    Pointers,
    Ghost,
    Treats,
    Cats,
    Mouse,
    CatMoves,
    DeckAbove,
    Guidance,
    Cover,
    Props,
    Confetti,
    Panel,
}

impl Layer {
    pub fn at(self, point: Point) -> Transform {
        Transform::from_xyz(point.x, -point.y, f32::from(self as i8))
    }

    pub fn origin(self) -> Transform {
        self.at(Point::default())
    }
}

/// How much to enlarge a sprite so that it can still be found.
pub fn magnification(view: &MazeView) -> Vec3 {
    Vec2::splat((SMALLEST_PIXELS / view.scale).max(1.0)).extend(1.0)
}

/// The rotation that turns the top of a drawing this way.
pub fn facing(heading: Point) -> Quat {
    Quat::from_rotation_z((-heading.x).atan2(-heading.y))
}
