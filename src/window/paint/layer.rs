//! Places things in Bevy's 2D world: their position, depth, size and rotation. The maze's y points
//! down and Bevy's points up, so y is negated.

use bevy::prelude::*;

use crate::{maze::Point, window::motion::view::MazeView};

/// However far the view zooms out, a sprite is drawn as if a cell were at least this many logical
/// pixels wide.
const SMALLEST_PIXELS: f32 = 20.0;

/// The drawing order, from back to front. A variant's number is its z coordinate.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Backdrop = -2,
    Mat,
    Floor,
    Shade,
    FloorDetails,
    Original,
    Shadow,
    Trail,
    Markers,
    Footing,
    WallFaces,
    Wall,
    WallDetails,
    Pointers,
    Ghost,
    Treats,
    Cats,
    Confetti,
    Mouse,
    Held,
    Phantoms,
    PhantomMarks,
    DeckAbove,
    Guidance,
    Cover,
    Panel,
}

impl Layer {
    /// The transform that puts an entity at this point of the maze, on this layer.
    pub fn at(self, point: Point) -> Transform {
        Transform::from_xyz(point.x, -point.y, f32::from(self as i8))
    }

    /// The transform for a mesh on this layer whose vertices already hold their own positions.
    pub fn origin(self) -> Transform {
        self.at(Point::default())
    }
}

/// The scale that enlarges a sprite enough to be found when the view is zoomed far out.
pub fn magnification(view: &MazeView) -> Vec3 {
    Vec2::splat((SMALLEST_PIXELS / view.scale).max(1.0)).extend(1.0)
}

/// The rotation that points the top of a drawing along `heading`, a direction in the maze.
pub fn facing(heading: Point) -> Quat {
    Quat::from_rotation_z((-heading.x).atan2(-heading.y))
}
